import { changedBy, soak, type Armor } from "../armor.js";
import type { Roller } from "../dice.js";
import type { Happening } from "../events.js";
import { has, sourceOf, withHp, type Person } from "../person.js";
import { diceIn } from "../pool.js";
import type { Rule, Step } from "../rules.js";
import { wordFor } from "../texts.js";
import { vehicleOf, type World } from "../world.js";
import { itemParts } from "./item-modifiers.js";
import { TALENT_NAMES } from "./talent-names.js";

declare module "../names.js" {
  interface Stats {
    armor: number;
  }
  interface Traits {
    rugged: true;
    resistant: true;
  }
}

/** Core rulebook: hit points stop at zero. `happening` is reported with what was really lost. */
export function hurt(person: Person, damage: number, happening: Happening, step: Step): Person {
  const lost = Math.max(0, Math.min(person.hp, damage));
  // Written out, because a spread would cost more than the rest of a strike.
  const { kind, words, rolls, routine, concerns } = happening;
  step.report(person, { kind, words, rolls, routine, concerns, hp: 0 - lost });
  if (lost === 0) return person;
  if (lost === person.hp)
    step.report(person, { kind: "broken", concerns: concerns?.length ? concerns : [person.uuid] });
  return withHp(person, person.hp - lost);
}

/** Their suit, and what their items add, such as an implant. Each is rolled under its own name. */
export function wornArmor(person: Person): Armor[] {
  const parts = itemParts(person, "armor").filter(({ leftOut }) => !leftOut);
  const layers = [
    { rating: person.stats.armor ?? 0, source: wordFor("field.armor") },
    ...parts.filter(({ dice }) => dice > 0).map(({ dice, label }) => ({ rating: dice, source: label })),
  ];
  const penalty = diceIn(parts.filter(({ dice }) => dice < 0));
  return penalty ? changedBy(layers, penalty) : layers;
}

/** Ruling: the armor of the vehicle that they are in is rolled before their own. */
export const armorAround = (world: World, person: Person): Armor[] => [
  { rating: vehicleOf(world, person.uuid)?.armor ?? 0, source: { key: "vehicle.armor" } },
  ...wornArmor(person),
];

const NO_ARMOR: Armor = { rating: 0, source: undefined };

/** From the Coriolis core rulebook. */
export function naturalArmor(person: Person): Armor {
  const source = sourceOf(person, "resistant", "rugged");
  if (source === undefined) return NO_ARMOR;
  return { rating: (has(person, "rugged") ? 3 : 0) + (has(person, "resistant") ? 6 : 0), source };
}

export const damageOf = (sixes: number, weaponDamage: number): number =>
  sixes === 0 ? 0 : Math.max(0, weaponDamage + sixes - 1);

export interface Attack extends Pick<Happening, "kind" | "routine" | "words" | "concerns"> {
  readonly roll: ReturnType<Roller["pool"]>;
  /** What the first six deals; each further six adds one. */
  readonly weaponDamage?: number;
  readonly armor?: readonly Armor[];
  readonly critical?: { readonly rating: number; deal(person: Person, step: Step): Person };
}

/**
 * Core rulebook. Each six is damage, and each six on the armor dice removes one. What is left over after the
 * victim is broken may reach the Crit Rating.
 */
export function attack(
  person: Person,
  { kind, routine, words, concerns, roll, weaponDamage = 1, armor = [], critical }: Attack,
  step: Step,
): Person {
  const { damage, rolls } = soak(damageOf(roll.sixes, weaponDamage), armor, step);
  const shown = rolls.length > 0 ? [roll.shown, ...rolls] : [roll.shown];
  const after = hurt(person, damage, { kind, routine, words, concerns, rolls: shown }, step);
  return critical && damage - person.hp >= critical.rating ? critical.deal(after, step) : after;
}

export const damage: Rule = {
  traits: [
    { id: "rugged", names: TALENT_NAMES.rugged },
    { id: "resistant", names: TALENT_NAMES.resistant },
  ],
  badges: [{ id: "broken", hazard: "gettingUp", evident: true, shown: (person) => person.hp <= 0 && !person.dead }],
};
