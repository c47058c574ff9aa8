// Stands in for a calendar module: it moves world time from outside.
import { button, element } from "../apps/frame.js";
import { calendarControls } from "./neighbours.js";

const STEPS = { "−1 h": -3600, "+1 min": 60, "+1 h": 3600, "+12 h": 43200, "+1 day": 86400 };

export function drawClock() {
  const face = element("time");
  const show = () => {
    const time = game.time.worldTime;
    face.textContent = `Day ${Math.floor(time / 86400) + 1}, ${new Date((time % 86400) * 1000).toISOString().slice(11, 19)}${game.paused ? ", paused" : ""}`;
  };
  const steps = game.user.isGM
    ? Object.entries(STEPS).map(([label, seconds]) => button(label, () => game.time.advance(seconds)))
    : [];
  document.querySelector("#clock").append(element("strong", {}, game.user.name), face, ...steps);
  if (game.user.isGM) document.querySelector("#sidebar").prepend(calendarControls());
  Hooks.on("updateWorldTime", show);
  Hooks.on("pauseGame", show);
  show();
}
