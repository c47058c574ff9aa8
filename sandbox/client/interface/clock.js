// Stands in for a calendar module: it moves world time from outside.
import { button, element } from "../apps/frame.js";
import { calendarControls } from "./neighbours.js";

const STEPS = { "−1 h": -3600, "+1 min": 60, "+1 h": 3600, "+12 h": 43200, "+1 day": 86400 };

export function drawClock() {
  const face = element("time");
  const show = () => {
    const { day, dayOfMonth, month, hour, minute, second } = game.time.components;
    const name = game.time.calendar.months?.values[month].name;
    const date = name ? `${dayOfMonth + 1} ${game.i18n.localize(name)}` : `Day ${day + 1}`;
    const time = [hour, minute, second].map((part) => String(part).padStart(2, "0")).join(":");
    face.textContent = `${date}, ${time}${game.paused ? ", paused" : ""}`;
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
