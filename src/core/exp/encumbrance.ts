import { sourceOf, stat, type Person } from "../person.js";
import { marker } from "../state.js";
import { attribute, gravityOf, isAtHomeInWater, isSubmerged, knows } from "./persona.js";
import { exact } from "./scale.js";

/** Table 18.1 (EXP core rules), in kg, from PSTR 1. */
// prettier-ignore
const ALLOWANCE = [4.5, 5.6, 6.81, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 28, 31, 34, 39, 45, 52, 60, 69, 79, 90, 102, 115, 115, 132, 151, 175];

/** Tables 18.3 to 18.5 (EXP core rules), and the to-hit penalty of Table 19.2. */
export const BANDS = {
  free: { pace: 1, sprint: 2, difficulty: -1, initiative: 1, toHit: -50 },
  unencumbered: { pace: 1, sprint: 1.5, difficulty: 0, initiative: 0, toHit: -100 },
  encumbered: { pace: 1, sprint: 1, difficulty: 2, initiative: -2, toHit: -200 },
  overEncumbered: { pace: 0.5, sprint: 1, difficulty: 4, initiative: -4, toHit: -300 },
  liftOnly: { pace: 0, sprint: 1, difficulty: null, initiative: -6, toHit: -500 },
} as const;

export type Band = keyof typeof BANDS;

export interface Burden {
  readonly allowanceKg: number;
  readonly loadKg: number;
  readonly band: Band;
}

/** What a body or a vehicle gains, or in low gravity loses. For a vehicle that comes off its cargo. */
export const addedWate = (kg: number, gravity: number): number => exact(kg * (gravity - 1));

function bandOf(loadKg: number, allowanceKg: number, equipped: boolean, gravity: number): Band {
  const share = exact(loadKg / allowanceKg);
  if (share > 2.5) return "liftOnly";
  if (share > 1.5) return "overEncumbered";
  // The low gravity example is still unencumbered at exactly a quarter.
  if (gravity < 1 ? share > 0.25 : share >= 0.25) return "encumbered";
  return equipped ? "unencumbered" : "free";
}

/** Rulings: added body wate is load, and lost body wate is allowance. */
export function burdenOf(person: Person, equipmentKg = stat(person, "load"), pstr = attribute(person, "pstr")): Burden {
  const gravity = gravityOf(person);
  const added = gravity === 1 ? 0 : addedWate(stat(person, "wate"), gravity);
  const base = (ALLOWANCE[Math.min(Math.floor(pstr), ALLOWANCE.length) - 1] ?? 0) * stat(person, "allowanceFactor");
  const allowanceKg = exact(base + Math.max(0, -added));
  const loadKg = exact(equipmentKg * gravity + Math.max(0, added));
  return { allowanceKg, loadKg, band: bandOf(loadKg, allowanceKg, equipmentKg * gravity > 0, gravity) };
}

export const hasBurden = (person: Person): boolean =>
  knows(person, "pstr") && (gravityOf(person) === 1 || knows(person, "wate"));

/** She has got used to the low gravity that she is in. */
export const adjusted = marker("adjusted");

/** The referee's penalty for low gravity, until she has got used to it. */
export const adjustingDD = (person: Person): number =>
  gravityOf(person) < 1 && !adjusted.of(person) ? (person.conditions.adjustingDD ?? 0) : 0;

/** Ruling: with no gravity, load neither helps nor hinders. */
const effectsOf = (person: Person) => BANDS[gravityOf(person) === 0 ? "unencumbered" : burdenOf(person).band];

export const initiativeOf = (person: Person): number => effectsOf(person).initiative;

/** Added to the DD of a physical performance roll. Null where none is possible. */
export function difficultyOf(person: Person): number | null {
  const { difficulty } = effectsOf(person);
  const water = isSubmerged(person) && !isAtHomeInWater(person) ? 7 : 0;
  const suit = sourceOf(person, "vacuumSuit", "pressureGear") ? (person.stats.suitDD ?? 0) : 0;
  return difficulty === null ? null : difficulty + water + suit + adjustingDD(person);
}
