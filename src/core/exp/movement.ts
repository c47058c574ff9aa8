import { has, type Person } from "../person.js";
import { isAble, isConscious } from "./consciousness.js";
import { isAdrift } from "./drift.js";
import { BANDS, burdenOf, hasBurden } from "./encumbrance.js";
import { attribute, depthAround, gravityOf, isAnthro, isAtHomeInWater, knows } from "./persona.js";
import { isSurprised } from "./readiness.js";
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
  if (depthAround(person) > 0) {
    const swim = isAtHomeInWater(person) ? rate : has(person, "swimmer") && rate / 5;
    return { wade: hexes(attribute(person, "pstr") / 6), ...(swim && { swim: hexes(swim) }) };
  }
  if (gravity === 0) return { handholds: hexes(rate / 4), pushOff: rate };
  const faster = sprint > 1 && isAnthro(person) && { [band === "free" ? "bolt" : "run"]: hexes(rate * sprint) };
  return { walk: hexes(rate), ...faster };
}

/** Why the terrain lets her make no move, if it does not. It names its text, `reason.<id>`. */
export function whyNoMove(person: Person): "tooHeavy" | "overloaded" | "sick" | "adrift" | "surprised" | undefined {
  if (gravityOf(person) >= 3) return "tooHeavy";
  if (isAdrift(person)) return "adrift";
  // Others may be carrying her.
  if (!isConscious(person)) return undefined;
  if (hasBurden(person) && burdenOf(person).band === "liftOnly") return "overloaded";
  if (!isAble(person)) return "sick";
  return isSurprised(person) ? "surprised" : undefined;
}

/** The most hexes that she can go in a unit by her own steps or strokes, where the terrain has a say in that. */
export function terrainRate(person: Person): number | undefined {
  if ((gravityOf(person) === 1 && depthAround(person) === 0) || !hasBurden(person) || !knows(person, "dex"))
    return undefined;
  const { pushOff: _, ...gaits } = movementOf(person);
  return Math.max(0, ...Object.values(gaits));
}
