// A game system with nothing but hit points, and ApplicationV2 sheets.
import { element } from "../client/apps/frame.js";
import { ActorSheetV2, ItemSheetV2 } from "../client/apps/v2.js";

export const manifest = { id: "plain", primaryTokenAttribute: "health" };
export const model = { Actor: { character: { health: { value: 10, max: 10 } } }, Item: { gear: { equipped: true } } };
export const styles = [];

function field(document, label, path) {
  const value = foundry.utils.getProperty(document, path);
  const input = element("input", { name: path, value, type: typeof value === "number" ? "number" : "text" });
  input.onchange = () => document.update({ [path]: input.type === "number" ? input.valueAsNumber : input.value });
  return element("label", { className: "setting" }, label, input);
}

const plainSheet = (Base, fields) =>
  class PlainSheet extends Base {
    static DEFAULT_OPTIONS = { position: { width: 340 } };

    async _renderHTML() {
      const items = this.document.items?.map((item) =>
        element("button", { type: "button", onclick: () => item.sheet.render(true) }, item.name),
      );
      return [...Object.entries(fields).map(([label, path]) => field(this.document, label, path)), ...(items ?? [])];
    }

    _replaceHTML(nodes, content) {
      content.replaceChildren(...nodes);
    }
  };

export function init() {
  const { registerSheet } = foundry.applications.apps.DocumentSheetConfig;
  const health = { Name: "name", Health: "system.health.value", Maximum: "system.health.max" };
  registerSheet(Actor, manifest.id, plainSheet(ActorSheetV2, health), { types: ["character"] });
  registerSheet(Item, manifest.id, plainSheet(ItemSheetV2, { Name: "name" }));
}
