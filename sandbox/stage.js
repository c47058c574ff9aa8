// The page around the clients: one server, and an iframe for each user's window.
import { Server } from "./server/server.js";

/** A window narrower than this is drawn at this size and scaled down, so that a whole sheet still fits. */
const SMALLEST = { width: 1340, height: 830 };

const query = new URLSearchParams(location.search);
const world = query.get("world") ?? "coriolis";
const generation = query.get("generation") ?? "13";
const names = (query.get("users") ?? "gm,player1").split(",").map((name) => name.trim());
const main = document.querySelector("main");
if (!["coriolis", "exp"].includes(world))
  throw new Error((main.textContent = `world must be coriolis or exp, not "${world}".`));
if (!["13", "14"].includes(generation))
  throw new Error((main.textContent = `generation must be 13 or 14, not "${generation}".`));

const fit = new ResizeObserver((entries) => {
  for (const { target, contentRect: box } of entries) {
    const scale = Math.min(1, box.width / SMALLEST.width, box.height / SMALLEST.height) || 1;
    target.firstChild.style.cssText = `width:${box.width / scale}px;height:${box.height / scale}px;transform:scale(${scale})`;
  }
});

const frameOf = (name) => main.querySelector(`iframe[name="${CSS.escape(name)}"]`);

window.sandbox = {
  world,
  generation: Number(generation),
  query,
  server: new Server([...new Set(names)], window.savedWorld),
  /** What went wrong in any client's hooks or lookups. A test fails on these. */
  errors: [],
  /** What each user's browser has stored. */
  browsers: {},
  /** Set once the first GM has begun to furnish the demo. */
  furnishing: query.has("empty") || window.savedWorld ? Promise.resolve() : null,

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
  /** Gives one window the whole page, or with no name shows them all. */
  show(name) {
    for (const pane of main.children) pane.hidden = Boolean(name) && pane.firstChild.name !== name;
    for (const button of document.querySelectorAll("#views button")) button.ariaPressed = button.value === (name ?? "");
  },
};

for (const name of ["", ...names.map((user) => sandbox.join(user))]) {
  const button = Object.assign(document.createElement("button"), { value: name, textContent: name || "Side by side" });
  button.addEventListener("click", () => sandbox.show(name));
  document.querySelector("#views").append(button);
}
sandbox.show();
