// A look-alike for the parts of dnd5e 5.3.3 that the module meets. Each comment names the file there (SOURCES.md, 17).
import { ActorSheetV2, DocumentSheetV2 } from "../client/apps/v2.js";
import { Actor } from "../client/documents/actors.js";
import { createStatusEffects } from "../client/generation.js";
import { plainSheet } from "./plain.js";

const ABILITIES = ["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
const idOf = (ability) => ability.slice(0, 3).toLowerCase();
const PROFICIENCY = 2;

const hp = { value: 10, max: 10, temp: null, tempmax: 0 };
const creature = {
  abilities: Object.fromEntries(ABILITIES.map((name) => [idOf(name), { value: 10, proficient: 0 }])),
  attributes: { hp, exhaustion: 0 },
};
const carried = { quantity: 1, equipped: false };

// system.json. A group has no hit points: data/actor/group.mjs.
export const manifest = { id: "dnd5e", primaryTokenAttribute: "attributes.hp" };
export const model = {
  Actor: { character: creature, npc: creature, vehicle: { attributes: { hp } }, group: { attributes: {} } },
  Item: { equipment: carried, consumable: carried, feat: {} },
};

// config.mjs: `conditionTypes` and `statusEffects`, which replace Foundry's own list.
const STATUSES = {
  dead: "skull",
  blinded: "eye-slash",
  burning: "fire",
  dehydration: "droplet-slash",
  exhaustion: "bed",
  frightened: "ghost",
  malnutrition: "bowl-food",
  poisoned: "flask",
  suffocation: "lungs",
};

/** dnd5e.mjs gives each status an effect with a fixed id. */
const fixedId = (status) => `dnd5e${status}`.padEnd(16, "0").slice(0, 16);

class Actor5e extends Actor {
  /** data/actor/templates: attributes.mjs for hit points and exhaustion, common.mjs for saves. */
  prepareDerivedData() {
    const { attributes: { hp: points } = {}, attributes, abilities = {} } = this.system;
    if (!points) return;
    points.effectiveMax = Math.max(0, points.max + points.tempmax);
    points.value = Math.min(points.value, points.effectiveMax);
    if ("exhaustion" in attributes)
      attributes.exhaustion = this.effects.get(fixedId("exhaustion"))?.flags.dnd5e.exhaustionLevel ?? 0;
    for (const ability of Object.values(abilities))
      ability.save = { value: Math.floor(ability.value / 2) - 5 + ability.proficient * PROFICIENCY };
  }

  /** attributes.mjs: the old hit points go into the options, which all actors of one operation share. They stop at 0. */
  _preUpdate(changes, options) {
    const points = changes.system?.attributes?.hp;
    if (points?.value < 0) points.value = 0;
    if (this.system.attributes?.hp) options.dnd5e = { hp: { ...this.system.attributes.hp } };
  }

  _onUpdate(changed, options, userId) {
    const { hp: points, exhaustion } = changed.system?.attributes ?? {};
    if (points) this.#showChange(options.dnd5e.hp);
    if (exhaustion !== undefined && userId === game.userId) void this.#fitExhaustion(exhaustion);
  }

  /** attributes.mjs: the number that floats over the token, from which a concentration check is also worked out. */
  #showChange(old) {
    const now = this.system.attributes.hp;
    const total = now.value - old.value + (now.temp - old.temp);
    if (total) (window.floated ??= []).push([this.name, total]);
  }

  /** documents/actor/actor.mjs: the effect follows the number, in a write that nobody waits for. */
  async #fitExhaustion(exhaustionLevel) {
    const effect = this.effects.get(fixedId("exhaustion"));
    const flags = { dnd5e: { exhaustionLevel } };
    if (exhaustionLevel < 1) return effect?.delete();
    if (effect) return effect.update({ flags });
    const data = (await ActiveEffect.fromStatusEffect("exhaustion")).toObject();
    return this.createEmbeddedDocuments("ActiveEffect", [{ ...data, flags }], { keepId: true });
  }

  #pointTokensAt(actor) {
    const tokens = canvas.scene?.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === this.id) ?? [];
    return canvas.scene?.updateEmbeddedDocuments(
      "Token",
      tokens.map(({ id }) => ({ _id: id, actorId: actor.id, name: actor.name })),
    );
  }

  /** actor.mjs: a new actor with the form's numbers and items, and with this one's flags and owners. */
  async transformInto(form) {
    const { type, name, ownership, flags, system } = this.toObject();
    const { originalActor = this.id, previousActorIds = [] } = flags.dnd5e ?? {};
    const taken = form.toObject();
    taken.system.attributes.exhaustion = system.attributes.exhaustion;
    const dnd5e = { originalActor, isPolymorphed: true, previousActorIds: [...previousActorIds, this.id] };
    const data = { ...taken, type, ownership, name: `${name} (${form.name})`, flags: { ...flags, dnd5e } };
    if (this.isToken) await this.#transformToken(data);
    else await this.#pointTokensAt(await Actor.create(data));
  }

  /** actor.mjs: an unlinked token saves what it was, and its actor is overwritten. */
  async #transformToken({ name, system, flags }) {
    const { token } = this;
    const previous = { previousActorData: token.toObject().delta, previousTokenData: { name: token.name } };
    await token.update({ name, flags: { dnd5e: token.flags.dnd5e?.previousActorData ? {} : previous } });
    await token.actor.update({ name, system, flags });
  }

  /** actor.mjs: a new token is made from what was saved, and then the old one is deleted. */
  async #revertToken() {
    const { token } = this;
    const { previousActorData: delta, previousTokenData } = token.flags.dnd5e;
    const { flags, ...data } = token.toObject();
    await token.parent.createEmbeddedDocuments("Token", [
      { ...data, ...previousTokenData, delta, flags: { ...flags, dnd5e: {} } },
    ]);
    await token.delete();
  }

  /** actor.mjs: a GM's window deletes the forms. A player's cannot, and takes two of their flags off. */
  async revertOriginalForm() {
    Hooks.callAll("dnd5e.revertOriginalForm", this, {});
    if (this.isToken) return this.#revertToken();
    const { originalActor, previousActorIds } = this.flags.dnd5e;
    await this.#pointTokensAt(game.actors.get(originalActor));
    for (const form of [...previousActorIds.slice(1), this.id].map((id) => game.actors.get(id))) {
      if (game.user.isGM) await form.delete();
      else for (const flag of ["isPolymorphed", "previousActorIds"]) await form.unsetFlag("dnd5e", flag);
    }
  }
}

export function init() {
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.time.roundTime = 6;
  CONFIG.DND5E = { abilities: Object.fromEntries(ABILITIES.map((label) => [idOf(label), { label }])) };
  CONFIG.statusEffects = createStatusEffects(STATUSES, (id) => ({ _id: fixedId(id) }));
  const { registerSheet } = foundry.applications.apps.DocumentSheetConfig;
  const numbers = {
    Name: "name",
    "Hit points": "system.attributes.hp.value",
    Temporary: "system.attributes.hp.temp",
    Exhaustion: "system.attributes.exhaustion",
  };
  registerSheet(Actor, manifest.id, plainSheet(ActorSheetV2, numbers), { types: Object.keys(model.Actor) });
  // applications/item/item-sheet.mjs: it is no ItemSheetV2.
  registerSheet(Item, manifest.id, plainSheet(DocumentSheetV2, { Name: "name", Quantity: "system.quantity" }));
}
