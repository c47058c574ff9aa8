// Stands in for Foundry's region configuration: add, open and delete behaviours, or delete the region.
import { button, element, icon } from "../apps/frame.js";
import { DocumentSheetV2 } from "../apps/v2.js";

const labelOf = (type) => game.i18n.localize(`TYPES.RegionBehavior.${type}`);

function behaviourRow(behaviour) {
  const name = element(
    "span",
    {},
    icon(CONFIG.RegionBehavior.typeIcons[behaviour.type]),
    " ",
    behaviour.name || labelOf(behaviour.type),
  );
  return element(
    "div",
    { className: "setting" },
    name,
    button("Configure", () => behaviour.sheet.render(true)),
    button(behaviour.disabled ? "Enable" : "Disable", () => behaviour.update({ disabled: !behaviour.disabled })),
    button("Delete", () => behaviour.delete()),
  );
}

class RegionConfig extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { classes: ["region-config"], position: { width: 440 } };

  async _renderHTML() {
    const { document: region } = this;
    const add = async (type) => {
      const [behaviour] = await region.createEmbeddedDocuments("RegionBehavior", [{ type, name: labelOf(type) }]);
      await behaviour.sheet.render(true);
    };
    return [
      ...region.behaviors.map(behaviourRow),
      ...Object.keys(CONFIG.RegionBehavior.dataModels).map((type) =>
        button(`Add behaviour: ${labelOf(type)}`, () => add(type)),
      ),
      button("Delete region", () => region.delete()),
    ];
  }

  _replaceHTML(nodes, content) {
    content.replaceChildren(...nodes);
  }
}

export const configureRegion = (region) =>
  (Object.values(region.apps).find((app) => app instanceof RegionConfig) ?? RegionConfig.forDocument(region)).render(
    true,
  );
