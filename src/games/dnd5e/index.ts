// The host for the dnd5e system. It has no game of its own, so its worlds run whichever the GM chooses.
import { MODULE_ID } from "../../app/module-id.js";
import { readOne } from "../../app/reading/read-snapshot.js";
import { BELOW_ZERO } from "../../app/world/person.js";
import { orRefusal } from "../../core/refusal.js";
import { findPerson } from "../../core/world.js";
import { dataAt, flagsOf, read, textAt, typeOf } from "../../foundry/documents.js";
import { genericHost } from "../../foundry/generic-host.js";
import type { FoundryHost } from "../../foundry/plugins.js";
import { table } from "../../foundry/table.js";

const PATHS = {
  hp: "system.attributes.hp.value",
  maxHp: "system.attributes.hp.effectiveMax",
  tempHp: "system.attributes.hp.temp",
  exhaustion: "system.attributes.exhaustion",
};

/** A hazard keeps the English name, which reads the same in every window. */
const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const isCharacter = (actor: Actor.Implementation) => typeOf(actor) === "character";

const isInForm = (actor: Actor.Implementation) => read(actor, "flags.dnd5e.isPolymorphed") === true;

/** The ids of the actors that it has come from, one transformation after another. */
const lineageOf = (actor: Actor.Implementation) => (read(actor, "flags.dnd5e.previousActorIds") ?? []) as string[];

/** An unlinked token is transformed in place. A form that a player has left stays in the sidebar, and keeps this flag. */
const originalOf = (actor: Actor.Implementation) =>
  actor.isToken ? undefined : game.actors.get(textAt(actor, "flags.dnd5e.originalActor"));

/**
 * The system turns an unlinked token back by making a new one from what it saved at the transformation. It is about to
 * read that, so all that has befallen them since goes in, apart from the form's hit points.
 */
function keepStory(actor: Actor.Implementation): void {
  const saved =
    actor.token && (read(actor.token, "flags.dnd5e.previousActorData") as { effects?: object[] } | undefined);
  const { [BELOW_ZERO]: _ofForm, ...flags } = flagsOf(actor);
  if (!saved || !Object.keys(flags).length) return;
  const { effects, ...source } = actor.toObject();
  // A form that is marked dead at 0 hit points is left behind.
  const isDead = orRefusal(() => findPerson(readOne(table, actor.uuid).world, actor.uuid)?.dead) === true;
  const stays = (effect: object) =>
    read(effect, "flags.dnd5e.exhaustionLevel") !== undefined ||
    (isDead && (read(effect, "statuses") as string[]).includes(CONFIG.specialStatusEffects.DEFEATED));
  foundry.utils.mergeObject(saved, {
    flags: { [MODULE_ID]: flags },
    [PATHS.exhaustion]: read(source, PATHS.exhaustion),
    effects: [...(saved.effects ?? []).filter((each) => !stays(each)), ...effects.filter(stays)],
  });
}

export const dnd5e: FoundryHost = {
  ...genericHost,
  system: "dnd5e",
  paths: () => PATHS,
  numberAt(actor, path) {
    // The system works out the level of exhaustion from an effect, which it writes only after the number.
    const value = read(actor, path === PATHS.exhaustion ? `_source.${path}` : path);
    return value === null && path === PATHS.tempHp ? 0 : value;
  },
  bonuses: () =>
    Object.entries(ABILITIES).map(([id, name]) => ({
      id,
      name,
      label: textAt(dataAt(CONFIG, "DND5E.abilities"), `${id}.label`) || name,
      path: `system.abilities.${id}.save.value`,
    })),
  isPerson: (actor) => isCharacter(actor) || typeOf(actor) === "npc",
  // Players also own their summons, and the sidebar's actors that those are made from.
  isPlayer: (actor) => isCharacter(actor) && !read(actor, "flags.dnd5e.summon"),
  mayProtect: (item) => !["class", "subclass", "facility"].includes(typeOf(item)),
  originalOf,
  isInForm,
  formOf: (actor) =>
    game.actors
      .filter((each) => originalOf(each) === actor && isInForm(each))
      .toSorted((a, b) => lineageOf(a).length - lineageOf(b).length)
      .at(-1),
  keptPaths: [PATHS.exhaustion],
  derivedStatuses: ["exhaustion"],
  // It keeps an actor's old hit points in the options of the update, for its floating numbers and concentration checks.
  writesAlone: true,
  install: () => void Hooks.on("dnd5e.revertOriginalForm", keepStory),
};
