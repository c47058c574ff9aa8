import { has, type Person } from "../person.js";
import { isAble } from "./consciousness.js";
import { BANDS, burdenOf } from "./encumbrance.js";
import { attribute, gravityOf, isAnthro, isAtHomeInWater, isSubmerged } from "./persona.js";
import { lookUp, round } from "./scale.js";

// prettier-ignore
const MOVE_RATE = [[1, 1], [3, 2], [6, 3], [9, 4], [12, 5], [15, 6]] as const;

export type Gait = "walk" | "run" | "bolt" | "wade" | "swim" | "handholds" | "pushOff";

/** EXP core rules, in hexes a unit. */
export function moveRate(person: Person): number {
  const dex = attribute(person, "dex");
  return dex > 16 ? dex - 10 : lookUp(MOVE_RATE, dex);
}

/** Whatever her stats. */
export const isImmobile = (person: Person): boolean => gravityOf(person) >= 3 || !isAble(person);

/** Hexes a unit, for each way in which she can move here. There is none when she can only lift. */
export function movementOf(person: Person): Partial<Record<Gait, number>> {
  const gravity = gravityOf(person);
  const { band } = burdenOf(person);
  const { pace, sprint } = BANDS[band];
  if (isImmobile(person) || pace === 0) return {};
  // Ruling: never less than a hex.
  const hexes = (rate: number) => Math.max(1, round(rate * pace));
  const rate = moveRate(person);
  if (isSubmerged(person)) {
    const swim = isAtHomeInWater(person) ? rate : has(person, "swimmer") && rate / 5;
    return { wade: hexes(attribute(person, "pstr") / 6), ...(swim && { swim: hexes(swim) }) };
  }
  if (gravity === 0) return { handholds: hexes(rate / 4), pushOff: rate };
  const faster = sprint > 1 && isAnthro(person) && { [band === "free" ? "bolt" : "run"]: hexes(rate * sprint) };
  return { walk: hexes(rate), ...faster };
}
