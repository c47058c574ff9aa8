import { sixes } from "../dice.js";
import { poolRoll, type Happening, type Roll } from "../events.js";
import { has, sourceOf, withHp, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { Rule, Step } from "../rules.js";
import { TALENT_NAMES } from "./talent-names.js";

/** Core rulebook: hit points stop at zero. `happening` is reported with what was really lost. */
export function hurt(person: Person, damage: number, { kind, words, rolls, routine }: Happening, step: Step): Person {
  const lost = Math.max(0, Math.min(person.hp, damage));
  step.report(person, { kind, words, rolls, routine, hp: -lost });
  if (lost === 0) return person;
  if (lost === person.hp) step.report(person, { kind: "broken" });
  return withHp(person, person.hp - lost);
}

export interface Armor {
  readonly rating: number;
  readonly source: Word | undefined;
}

export const wornArmor = (person: Person): Armor => ({
  rating: person.stats.armor ?? 0,
  source: { key: "field.armor" },
});

/** From the Coriolis core rulebook. */
export const naturalArmor = (person: Person): Armor => ({
  rating: (has(person, "rugged") ? 3 : 0) + (has(person, "resistant") ? 6 : 0),
  source: sourceOf(person, "resistant", "rugged"),
});

/** Core rulebook: each six on the armor dice removes a point. No armor is rolled once nothing is left. */
export function soak(damage: number, armor: readonly Armor[], step: Step): { damage: number; rolls: Roll[] } {
  const rolls: Roll[] = [];
  for (const { rating, source } of armor) {
    if (damage === 0 || rating <= 0) continue;
    const faces = step.dice.roll(rating, 6);
    rolls.push({ ...poolRoll(faces, "armor"), source });
    damage = Math.max(0, damage - sixes(faces));
  }
  return { damage, rolls };
}

export interface Attack extends Pick<Happening, "kind" | "routine" | "words"> {
  readonly faces: readonly number[];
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
  { kind, routine, words, faces, weaponDamage = 1, armor = [], critical }: Attack,
  step: Step,
): Person {
  const hits = sixes(faces);
  const { damage, rolls } = soak(hits && hits - 1 + weaponDamage, armor, step);
  const after = hurt(person, damage, { kind, routine, words, rolls: [poolRoll(faces), ...rolls] }, step);
  return critical && damage - person.hp >= critical.rating ? critical.deal(after, step) : after;
}

export const damage: Rule = {
  traits: [
    { id: "rugged", names: TALENT_NAMES.rugged },
    { id: "resistant", names: TALENT_NAMES.resistant },
  ],
  badges: [{ id: "broken", hazard: "gettingUp", shown: (person) => person.hp <= 0 && !person.dead }],
};
