// Stands in for Foundry's token HUD: the elevation of the controlled token, and whether players see it.
// Modules add their buttons to its columns (SOURCES.md, 12).
import { button, element } from "../apps/frame.js";

const hud = element("div", { id: "token-hud" });
let drawn = "";

export function drawTokenHud() {
  const token = canvas.tokens.controlled.at(-1)?.document;
  const standing = token?.parent.tokens.has(token.id);
  const key = standing ? JSON.stringify([token.uuid, token.name, token.elevation, token.hidden]) : "";
  if (key === drawn) return;
  drawn = key;
  if (!standing) return hud.remove();
  const input = element("input", { type: "number", step: "any", value: token.elevation });
  input.onchange = () => token.update({ elevation: Number(input.value) });
  hud.replaceChildren(
    element("strong", {}, token.name),
    element("label", {}, `Elevation (${token.parent.grid.units}) `, input),
    game.user.isGM
      ? button("Hidden", () => token.update({ hidden: !token.hidden }), { ariaPressed: token.hidden })
      : "",
    element("div", { className: "col left" }),
    element("div", { className: "col right" }),
  );
  if (!hud.isConnected) document.querySelector("#board").after(hud);
  Hooks.callAll("renderTokenHUD", { object: token.object, document: token }, hud, token.toObject(), {});
}
