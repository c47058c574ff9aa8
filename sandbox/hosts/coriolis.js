// A look-alike of the Coriolis system: the real one's data and sheet structure, with none of its code or art.
import { ActorSheet, ItemSheet } from "../client/apps/v1-forms.js";
import { randomID } from "../common/objects.js";
import { CoriolisActor } from "./coriolis-data.js";
import { listenForPrayers, rollWeapon } from "./coriolis-rolls.js";

export { model } from "./coriolis-data.js";
export const base = "/hosts/";
export const manifest = { id: "yzecoriolis", primaryTokenAttribute: "health", styles: ["coriolis.css"] };

const BARS = {
  hitPoints: ["Hit points", "hp"],
  mindPoints: ["Mind points", "mind"],
  radiation: ["Radiation", "radiation"],
  experience: ["Experience", "xp"],
  reputation: ["Reputation", "rep"],
};

const tabs = (navSelector, contentSelector, initial) => [{ navSelector, contentSelector, initial }];

function listenToItems(form, actor) {
  const itemOf = ({ currentTarget }) => actor.items.get(currentTarget.closest("[data-item-id]").dataset.itemId);
  form.find(".item-edit").on("click", (event) => itemOf(event).sheet.render(true));
  form.find(".rollable[data-rolltype=weapon]").on("click", (event) => rollWeapon(itemOf(event)));
  form.find(".item-delete").on("click", (event) => itemOf(event).delete());
  form
    .find(".item-toggle")
    .on("click", (event) => itemOf(event).update({ "system.equipped": !itemOf(event).system.equipped }));
  // The quantity is stored as it was typed: a string.
  form
    .find(".gear-quantity-input")
    .on("change", (event) => itemOf(event).update({ "system.quantity": event.target.value }));
}

class yzecoriolisActorSheet extends ActorSheet {
  static get defaultOptions() {
    return {
      ...super.defaultOptions,
      classes: ["yzecoriolis", "sheet", "actor", "character"],
      template: "hosts/coriolis-actor.hbs",
      width: 1000,
      height: 800,
      tabs: tabs(".navigation", ".sheet-panels", "stats"),
    };
  }

  getData() {
    const { name, system, items } = this.actor;
    const bars = Object.entries(BARS).map(([key, [label, style]]) => {
      const { value, max } = system[key];
      return { key, label, style, value, max, boxes: Array.from({ length: max }, (_, index) => index < value) };
    });
    const listed = (...types) =>
      items
        .filter(({ type }) => types.includes(type))
        .map((item) => ({ ...item.toObject(), carried: "equipped" in item.system, rolls: item.type === "weapon" }));
    const lists = { injuries: listed("injury"), talents: listed("talent"), gear: listed("gear", "armor", "weapon") };
    return { name, system, bars, ...lists };
  }

  activateListeners(form) {
    super.activateListeners(form);
    if (!this.isEditable) return;
    listenToItems(form, this.actor);
    // A filled box writes its index and an empty one the next, within the bar's maximum.
    form.find(".bar-segment").on("click", ({ currentTarget: { dataset } }) => {
      const [index, current, max] = [dataset.index, dataset.current, dataset.max].map(Number);
      void this.actor.update({ [dataset.name]: Math.min(max, index < current ? index : index + 1) });
    });
  }
}

class yzecoriolisShipSheet extends ActorSheet {
  static get defaultOptions() {
    return {
      ...super.defaultOptions,
      classes: ["yzecoriolis", "sheet", "actor", "ship"],
      template: "hosts/coriolis-ship.hbs",
      width: 640,
      height: 520,
      tabs: tabs(".navigation", ".sheet-panels", "crew"),
    };
  }

  getData() {
    const { id, name, system, items } = this.actor;
    const crew = game.actors.filter((actor) => actor.system.bio?.crewPosition.shipId === id);
    return { name, system, crew, items: items.filter(({ type }) => type !== "energyPointToken") };
  }

  activateListeners(form) {
    super.activateListeners(form);
    if (this.isEditable) listenToItems(form, this.actor);
  }
}

/** How much of an item's window is taken to be above its body, whatever the header really holds. */
const ABOVE_BODY = 192;

class yzecoriolisItemSheet extends ItemSheet {
  static get defaultOptions() {
    return {
      ...super.defaultOptions,
      classes: ["yzecoriolis", "sheet", "item"],
      template: "hosts/coriolis-item.hbs",
      width: 770,
      height: 770,
      tabs: tabs(".sheet-tabs", ".sheet-body", "description"),
    };
  }

  getData() {
    const { name, system, type } = this.item;
    return { name, system, isInjury: type === "injury", hasFeatures: "special" in system };
  }

  setPosition(position) {
    const placed = super.setPosition(position);
    this.element.find(".sheet-body").height(placed.height - ABOVE_BODY);
    return placed;
  }

  activateListeners(form) {
    super.activateListeners(form);
    if (!this.isEditable) return;
    form.find(".feature-create").on("click", () => this.item.update({ [`system.special.si_${randomID(9)}`]: "" }));
    form.find(".feature-delete").on("click", ({ target }) => this.#deleteFeature(target.closest("li").dataset.itemId));
  }

  /** Two updates, between which the item has no features at all. */
  async #deleteFeature(key) {
    const { [key]: _deleted, ...kept } = this.item.system.special;
    await this.item.update({ "system.special": null }, { render: false });
    await this.item.update({ "system.special": kept });
  }
}

export function init() {
  const { registerSheet } = foundry.applications.apps.DocumentSheetConfig;
  CONFIG.Actor.documentClass = CoriolisActor;
  listenForPrayers();
  registerSheet(Actor, manifest.id, yzecoriolisActorSheet, { types: ["character", "npc"] });
  registerSheet(Actor, manifest.id, yzecoriolisShipSheet, { types: ["ship"] });
  registerSheet(Item, manifest.id, yzecoriolisItemSheet);
}
