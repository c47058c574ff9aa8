// The first five slots of the hotbar (SOURCES.md, 15).
import { button, element } from "../apps/frame.js";
import { TextEditor } from "../text-editor.js";

const SLOTS = [1, 2, 3, 4, 5];

function drawSlot(slot) {
  const macro = game.macros.get(game.user.hotbar[slot]);
  return button(macro ? element("img", { src: macro.img, alt: "" }) : slot, () => void macro?.execute(), {
    title: macro?.name ?? "",
    ariaLabel: macro?.name ?? `Slot ${slot}`,
    ondragover: (event) => event.preventDefault(),
    ondrop: (event) => void Hooks.call("hotbarDrop", {}, TextEditor.implementation.getDragEventData(event), slot),
  });
}

export function drawHotbar() {
  const draw = () => document.querySelector("#hotbar").replaceChildren(...SLOTS.map(drawSlot));
  Hooks.on("updateUser", draw);
  draw();
}
