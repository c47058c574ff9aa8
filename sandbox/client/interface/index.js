import { drawSceneControls } from "./canvas.js";
import { drawChat } from "./chat.js";
import { drawClock } from "./clock.js";
import { drawSidebar } from "./sidebar.js";

let queued = false;

function redraw() {
  queued = false;
  canvas.draw();
  drawSidebar();
}

export function drawInterface() {
  drawChat();
  drawClock();
  drawSceneControls();
  redraw();
  Hooks.on("sandboxChanged", () => {
    if (!queued) setTimeout(redraw);
    queued = true;
  });
}
