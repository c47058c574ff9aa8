// The page around the clients: one server, and an iframe for each user's window.
import served from "./served.js";
import { Server } from "./server/server.js";

/** A smaller window is drawn at this size and scaled down. Alone, it is about the least that Foundry asks for. */
const SMALLEST = { alone: { width: 1024, height: 700 }, beside: { width: 1340, height: 830 } };

const query = new URLSearchParams(location.search);
const world = query.get("world") ?? "coriolis";
const generation = query.get("generation") ?? "13";
const names = (query.get("users") ?? "gm,player1").split(",").map((name) => name.trim());
/** A furnished world has a player for each character, whether or not they are connected. */
const isFurnished = query.has("campaign") || !(query.has("empty") || window.savedWorld);
const numbers = ["exp", "dnd5e"].includes(world) ? [1, 2, 3] : [1, 2, 3, 4, 5];
const players = isFurnished ? numbers.map((number) => `player${number}`) : [];
const main = document.querySelector("main");

function refuse(message) {
  main.textContent = message;
  throw new Error(message);
}

if (!["coriolis", "exp", "dnd5e", "system"].includes(world))
  refuse(`world must be coriolis, exp, dnd5e or system, not "${world}".`);
if (world === "system" && !served.system) refuse("world=system needs a game system: npm start -- --system DIR.");
if (query.has("campaign") && world !== "coriolis" && (world !== "system" || served.system !== "yzecoriolis"))
  refuse("campaign needs Coriolis: the look-alike, or the real system.");
if (!["13", "14"].includes(generation)) refuse(`generation must be 13 or 14, not "${generation}".`);
for (const id of query.getAll("addon"))
  if (!served.addons.includes(id)) refuse(`The add-on "${id}" is not served: npm start -- --addon DIR.`);

const fit = new ResizeObserver((entries) => {
  for (const { target, contentRect: box } of entries) {
    if (target.hidden) continue;
    const least = main.querySelector(":scope > [hidden]") ? SMALLEST.alone : SMALLEST.beside;
    const scale = Math.min(1, box.width / least.width, box.height / least.height) || 1;
    target.firstChild.style.cssText = `width:${box.width / scale}px;height:${box.height / scale}px;transform:scale(${scale})`;
  }
});

const frameOf = (name) => main.querySelector(`iframe[name="${CSS.escape(name)}"]`);

/** Only a new, empty world greets its GM. */
const isGreeted = !window.savedWorld && (query.has("greeted") || !query.has("empty"));
const startingSettings = { ...window.startingSettings, ...(isGreeted && { "harsh-horizon.greeted": true }) };

window.sandbox = {
  world,
  generation: Number(generation),
  query,
  served,
  server: new Server([...new Set([...names, ...players])], window.savedWorld, startingSettings),
  /** What went wrong in any client's hooks or lookups. A test fails on these. */
  errors: [],
  /** What went wrong in a real game system's own code. */
  systemErrors: [],
  /** What each user's browser has stored. */
  browsers: {},
  /** Game seconds that the calendar adds each real second. */
  calendarSpeed: 0,
  /** Real seconds between its writes: 1, 10 or 60. */
  calendarPace: 1,
  lastTick: null,
  /** The kinds of document whose writes another module refuses. */
  refusing: [],
  /** Set once the first GM has begun to furnish the demo. */
  furnishing: query.has("empty") || window.savedWorld ? Promise.resolve() : null,

  /** Resolves once no tick at the old speed is on its way. */
  async setCalendar(speed, pace = 1) {
    this.calendarSpeed = speed;
    this.calendarPace = pace;
    dispatchEvent(new Event("calendar"));
    await this.lastTick;
  },
  /** Opens a window for a user. Their second is named `gm#2`. */
  join(user) {
    const name = frameOf(user) ? `${user}#2` : user;
    const pane = document.createElement("div");
    pane.append(Object.assign(document.createElement("iframe"), { name, title: name, src: "game.html" }));
    main.append(pane);
    fit.observe(pane);
    return name;
  },
  leave(name) {
    this.server.disconnect(name);
    frameOf(name).parentElement.remove();
  },
  /** Puts the name of a player's character on the button for their window. */
  label(user, character) {
    const button = document.querySelector(`#views button[value="${CSS.escape(user)}"]`);
    if (button) button.textContent = character;
  },
  /** Gives one window the whole page, opening it if need be, or with no name shows them all. */
  show(name) {
    if (name && !frameOf(name)) this.join(name);
    for (const pane of main.children) pane.hidden = Boolean(name) && pane.firstChild.name !== name;
    for (const button of document.querySelectorAll("#views button")) button.ariaPressed = button.value === (name ?? "");
  },
};

const windows = names.map((user) => sandbox.join(user));
for (const name of new Set([...windows, ...players, ""])) {
  const button = Object.assign(document.createElement("button"), {
    value: name,
    textContent: { "": "Side by side", gm: "GM" }[name] ?? name,
  });
  button.addEventListener("click", () => sandbox.show(name));
  document.querySelector("#views").append(button);
}
// A visitor starts in the GM's window. Whoever asks for certain users, or for an empty world, sees them all.
sandbox.show(query.has("users") || query.has("empty") ? "" : windows[0]);
