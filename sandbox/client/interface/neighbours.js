// Stand-ins for other modules in a GM's world: a calendar that ticks, and one that refuses writes.
import { button, element } from "../apps/frame.js";

const { sandbox } = parent;
const SPEEDS = { Stop: 0, "1×": 1, "60×": 60 };
const REFUSABLE = ["Actor", "Item", "ActiveEffect", "Token", "ChatMessage"];
const USUALLY_REFUSED = ["Actor", "Item", "ActiveEffect"];

/** One step each real second, from the active GM's first window, unless the game is paused. */
function tick() {
  if (sandbox.calendarSpeed && !game.paused && game.user.isActiveGM && !window.name.includes("#"))
    sandbox.lastTick = game.time.advance(sandbox.calendarSpeed);
}

export function startNeighbours() {
  setInterval(tick, 1_000);
  for (const type of REFUSABLE) {
    for (const action of ["Create", "Update", "Delete"])
      Hooks.on(`pre${action}${type}`, () => !sandbox.refusing.includes(type));
  }
}

export function calendarControls() {
  const controls = element("div", { id: "calendar", role: "group", ariaLabel: "Calendar" });
  const draw = () =>
    controls.replaceChildren(
      element("span", {}, "Calendar"),
      ...Object.entries(SPEEDS).map(([label, speed]) =>
        button(label, () => sandbox.setCalendar(speed), { ariaPressed: speed === sandbox.calendarSpeed }),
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
