// A look-alike of the Coriolis system: the real one's data and sheet structure, with none of its code or art.
import { ActorSheet, ItemSheet } from "../client/apps/v1.js";
import { Actor } from "../client/documents/actors.js";

export const manifest = { id: "yzecoriolis", primaryTokenAttribute: "health" };
export const styles = ["/hosts/coriolis.css"];

const track = (value, max) => ({ value, min: 0, max });
const tracks = (names) => Object.fromEntries(names.split(" ").map((name) => [name, track(0, 5)]));
const person = {
  hitPoints: track(10, 10),
  mindPoints: track(10, 10),
  radiation: track(0, 10),
  experience: track(0, 10),
  reputation: track(0, 10),
  attributes: tracks("strength agility wits empathy"),
  skills: tracks("dexterity force meleecombat survival medicurgy pilot technology"),
  bio: { concept: "", icon: "" },
  movementRate: 10,
  birr: 0,
};
const gear = { description: "", quantity: 1, equipped: false };

export const model = {
  Actor: { character: person, npc: person, ship: { hullPoints: track(10, 10) } },
  Item: {
    gear,
    weapon: gear,
    armor: { ...gear, armorRating: 0, special: {} },
    talent: { description: "" },
    injury: { description: "", fatal: false, timeLimit: "", healTime: "" },
  },
};

class CoriolisActor extends Actor {
  static defaults = { ...Actor.defaults, prototypeToken: { actorLink: true } };

  /** The maximum is derived, and only the prepared value is clamped to it. Characters' attributes are capped. */
  prepareData() {
    super.prepareData();
    if (this.type !== "character" && this.type !== "npc") return;
    const { attributes, skills, hitPoints, mindPoints } = this.system;
    if (this.type === "character")
      for (const each of Object.values({ ...attributes, ...skills })) each.value = Math.min(each.value, each.max);
    hitPoints.max = attributes.strength.value + attributes.agility.value;
    mindPoints.max = attributes.wits.value + attributes.empathy.value;
    for (const points of [hitPoints, mindPoints]) if (points.value > points.max) points.value = points.max;
  }
}

const template = async (name) => Handlebars.compile(await (await fetch(`/hosts/${name}.hbs`)).text());
const [actorTemplate, itemTemplate] = await Promise.all(["coriolis-actor", "coriolis-item"].map(template));

const BARS = {
  hitPoints: ["Hit points", "hp"],
  mindPoints: ["Mind points", "mind"],
  radiation: ["Radiation", "radiation"],
  experience: ["Experience", "xp"],
  reputation: ["Reputation", "rep"],
};

class yzecoriolisActorSheet extends ActorSheet {
  static defaultOptions = {
    classes: ["yzecoriolis", "sheet", "actor", "character"],
    width: 1000,
    height: 800,
    tabs: [{ navSelector: ".navigation", contentSelector: ".sheet-panels", initial: "stats" }],
  };

  renderInner() {
    const { name, system, items } = this.actor;
    const bars = Object.entries(BARS).map(([key, [label, style]]) => {
      const { value, max } = system[key];
      return { key, label, style, value, max, boxes: Array.from({ length: max }, (_, index) => index < value) };
    });
    const listed = (...types) => items.filter(({ type }) => types.includes(type)).map((item) => item.toObject());
    return actorTemplate({
      name,
      system,
      bars,
      injuries: listed("injury"),
      talents: listed("talent"),
      gear: listed("gear", "armor", "weapon"),
    });
  }

  activateListeners(form) {
    super.activateListeners(form);
    if (!this.isEditable) return;
    const itemOf = ({ currentTarget }) => this.actor.items.get(currentTarget.closest("[data-item-id]").dataset.itemId);
    form.find(".item-edit").on("click", (event) => itemOf(event).sheet.render(true));
    form.find(".item-delete").on("click", (event) => itemOf(event).delete());
    form
      .find(".item-toggle")
      .on("click", (event) => itemOf(event).update({ "system.equipped": !itemOf(event).system.equipped }));
    // A filled box writes its index and an empty one the next, within the bar's maximum.
    form.find(".bar-segment").on("click", ({ currentTarget: { dataset } }) => {
      const [index, current, max] = [dataset.index, dataset.current, dataset.max].map(Number);
      void this.actor.update({ [dataset.name]: Math.min(max, index < current ? index : index + 1) });
    });
  }
}

class yzecoriolisItemSheet extends ItemSheet {
  static defaultOptions = { classes: ["yzecoriolis", "sheet", "item"], width: 520, height: 480, tabs: [] };

  renderInner() {
    return itemTemplate({ ...this.document.toObject(), isInjury: this.document.type === "injury" });
  }
}

class yzecoriolisShipSheet extends ActorSheet {
  static defaultOptions = { ...yzecoriolisItemSheet.defaultOptions, classes: ["yzecoriolis", "sheet", "ship"] };

  renderInner() {
    return itemTemplate(this.document.toObject());
  }
}

export function init() {
  const { registerSheet } = foundry.applications.apps.DocumentSheetConfig;
  CONFIG.Actor.documentClass = CoriolisActor;
  registerSheet(Actor, manifest.id, yzecoriolisActorSheet, { types: ["character", "npc"] });
  registerSheet(Actor, manifest.id, yzecoriolisShipSheet, { types: ["ship"] });
  registerSheet(Item, manifest.id, yzecoriolisItemSheet);
}
