// A game system with nothing but hit points, and ApplicationV2 sheets.
import { element } from "../client/apps/frame.js";
import { valueOf } from "../client/apps/v1-forms.js";
import { ActorSheetV2, ItemSheetV2 } from "../client/apps/v2.js";
import { fields, TypeDataModel } from "../client/data-model.js";

export const manifest = { id: "plain", primaryTokenAttribute: "health" };
export const model = { Actor: { character: { health: { value: 10, max: 10 } } }, Item: { gear: { equipped: true } } };

function field(document, label, path) {
  const value = foundry.utils.getProperty(document, path);
  const input = element("input", { name: path, value, type: path === "name" ? "text" : "number" });
  input.onchange = () => document.update({ [path]: valueOf(input) });
  return element("label", { className: "setting" }, label, input);
}

export const plainSheet = (Base, paths) =>
  class PlainSheet extends Base {
    static DEFAULT_OPTIONS = { position: { width: 340 } };

    async _renderHTML() {
      const items = this.document.items?.map((item) =>
        element("button", { type: "button", onclick: () => item.sheet.render(true) }, item.name),
      );
      return [...Object.entries(paths).map(([label, path]) => field(this.document, label, path)), ...(items ?? [])];
    }

    _replaceHTML(nodes, content) {
      content.replaceChildren(...nodes);
    }
  };

/** Stores no hit points below 0, as dnd5e's data model does. */
class ClampedCharacter extends TypeDataModel {
  static defineSchema() {
    const points = () => new fields.NumberField({ min: 0, initial: 10 });
    return { health: new fields.SchemaField({ value: points(), max: points() }) };
  }
}

/** `&clamp` in the address stops hit points at 0, and `&round=6` gives a round of combat 6 seconds. */
export function init() {
  if (sandbox.query.has("clamp")) CONFIG.Actor.dataModels.character = ClampedCharacter;
  CONFIG.time.roundTime = Number(sandbox.query.get("round"));
  const { registerSheet } = foundry.applications.apps.DocumentSheetConfig;
  const health = { Name: "name", Health: "system.health.value", Maximum: "system.health.max" };
  registerSheet(Actor, manifest.id, plainSheet(ActorSheetV2, health), { types: ["character"] });
  registerSheet(Item, manifest.id, plainSheet(ItemSheetV2, { Name: "name" }));
}
