import { drawSceneControls } from "./canvas.js";
import { drawChat } from "./chat.js";
import { drawClock } from "./clock.js";
import { drawHotbar } from "./hotbar.js";
import { startNeighbours } from "./neighbours.js";
import { drawSidebar } from "./sidebar.js";

let queued = false;

function redraw() {
  queued = false;
  canvas.draw();
  drawSidebar();
}

export function drawInterface() {
  startNeighbours();
  drawClock();
  drawHotbar();
  drawSceneControls();
  redraw();
  drawChat();
  // Everyone is taken to a scene that becomes active.
  const follow = (_scene, { active }) => active && (canvas.chosen = null);
  Hooks.on("createScene", (scene) => follow(scene, scene));
  Hooks.on("updateScene", follow);
  Hooks.on("sandboxChanged", () => {
    if (!queued) setTimeout(redraw);
    queued = true;
  });
}
