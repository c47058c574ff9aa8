// Stand-ins for other modules in a GM's world: a calendar that ticks, and one that refuses writes.
import { button, element } from "../apps/frame.js";

const { sandbox } = parent;
const SPEEDS = { Stop: 0, "1×": 1, "60×": 60 };
/** The real seconds between a calendar's writes (SOURCES.md, 14). */
const PACES = { 1: "1 s", 10: "10 s", 60: "1 min" };
const REFUSABLE = ["Actor", "Item", "ActiveEffect", "Token", "ChatMessage"];
const USUALLY_REFUSED = ["Actor", "Item", "ActiveEffect"];

let gathered = 0;

/** Time is gathered in the active GM's first window, unless the game is paused, and written at the calendar's pace. */
function tick() {
  const { calendarSpeed: speed, calendarPace: pace } = sandbox;
  if (!speed || game.paused || !game.user.isActiveGM || window.name.includes("#") || ++gathered < pace) return;
  // The calendar that writes every ten seconds measures them, and its timer is never on time.
  const jitter = pace === 10 ? Math.random() / 2 - 0.25 : 0;
  sandbox.lastTick = game.time.advance(speed * (gathered + jitter));
  gathered = 0;
}

/** What real packages do to a world, each switched on by `&neighbour=NAME` (SOURCES.md, 16). */
const HABITS = {
  seasons() {
    const { calendar } = game.time;
    const core = calendar.timeToComponents;
    calendar.timeToComponents = (seconds) => {
      const { dayOfMonth, month, ...components } = core(seconds);
      return { ...components, month: month + 1, day: dayOfMonth + 1 };
    };
  },
  calendaria: () => Hooks.once("ready", () => setTimeout(() => (CONFIG.time.roundTime = 6))),
  helpers() {
    for (const name of ["for", "in", "range", "percent", "label", "text"]) Handlebars.registerHelper(name, () => "");
  },
};

/** Moves a window into a page of its own, which has its own classes and its own focus. */
export async function detach(app) {
  const frame = element("iframe", { name: "detached", srcdoc: "<!doctype html>" });
  frame.style.cssText = "position:fixed;inset:0;z-index:9999;width:100%;height:100%;background:#222";
  await new Promise((loaded) => document.body.append(Object.assign(frame, { onload: loaded })));
  const { head, body } = frame.contentDocument;
  head.append(...[...document.querySelectorAll("style, link")].map((sheet) => sheet.cloneNode(true)));
  Object.assign(body, { className: document.body.className }).append(app.element);
}

export function startNeighbours() {
  for (const name of sandbox.query.getAll("neighbour")) HABITS[name]();
  window.sandbox.detach = detach;
  setInterval(tick, 1_000);
  parent.addEventListener("calendar", () => (gathered = 0));
  for (const type of REFUSABLE) {
    for (const action of ["Create", "Update", "Delete"])
      Hooks.on(`pre${action}${type}`, () => !sandbox.refusing.includes(type));
  }
}

export function calendarControls() {
  const controls = element("div", { id: "calendar", role: "group", ariaLabel: "Calendar" });
  const pace = element(
    "select",
    {
      title: "Real time between its writes",
      onchange: () => sandbox.setCalendar(sandbox.calendarSpeed, Number(pace.value)),
    },
    ...Object.entries(PACES).map(([value, label]) => element("option", { value }, label)),
  );
  const draw = () =>
    controls.replaceChildren(
      element("span", {}, "Calendar"),
      Object.assign(pace, { value: sandbox.calendarPace }),
      ...Object.entries(SPEEDS).map(([label, speed]) =>
        button(label, () => sandbox.setCalendar(speed, sandbox.calendarPace), {
          ariaPressed: speed === sandbox.calendarSpeed,
        }),
      ),
    );
  parent.addEventListener("calendar", draw);
  draw();
  return controls;
}

export function refusalSwitch() {
  const input = element("input", { type: "checkbox", checked: sandbox.refusing.length > 0 });
  input.onchange = () => (sandbox.refusing = input.checked ? USUALLY_REFUSED : []);
  return element("label", { className: "setting" }, "Another module refuses writes to actors", input);
}
