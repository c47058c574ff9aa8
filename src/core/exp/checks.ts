import type { Roll } from "../events.js";
import { labelOf } from "../fields.js";
import { stat, type Person } from "../person.js";
import type { Step } from "../rules.js";
import { attribute, knows, type Attribute } from "./persona.js";
import { wordFor, type TextIn } from "../texts.js";

/** From the core rules of EXP. */
export const DIE = { easy: 10, normal: 20, hard: 30, tough: 50, impossible: 100, bizarre: 1_000 } as const;

export function roll(
  step: Step,
  count: number,
  sides: number,
  label?: Roll["label"],
): { total: number; rolls: Roll[] } {
  const { total, shown } = step.dice.sum(count, sides);
  return { total, rolls: [{ ...shown, label }] };
}

/** One die, which passes on `target` or less. `check` names what it is for, `check.<check>`. */
export function rollUnder(
  person: Person,
  check: TextIn<"check">,
  sides: number,
  target: number,
  step: Step,
  routine?: TextIn<"hazard">,
): boolean {
  const { total, rolls } = roll(step, 1, sides);
  const passed = total <= target;
  const kind = passed ? "rollPassed" : target < 1 ? "rollHopeless" : "rollFailed";
  const words = { check: wordFor(`check.${check}`), target };
  step.report(person, { kind, words, rolls, routine: passed ? routine : undefined });
  return passed;
}

/** The clock cannot stop to ask for a stat, so the card names it, and that roll is left to the referee. */
export function canRoll(
  person: Person,
  id: Attribute,
  check: TextIn<"check">,
  step: Step,
  routine?: TextIn<"hazard">,
): boolean {
  if (knows(person, id)) return true;
  const words = { check: wordFor(`check.${check}`), field: labelOf({ id }) };
  if (!step.entryForgiven) step.report(person, { kind: "notRolled", words, routine });
  return false;
}

const score = (person: Person, id: Attribute) => attribute(person, id) + stat(person, "level");

/** EXP core rules: attribute plus level or less, and the highest face always fails. */
export const attributeRoll = (
  person: Person,
  id: Attribute,
  sides: number,
  check: TextIn<"check">,
  step: Step,
  routine?: TextIn<"hazard">,
): boolean => rollUnder(person, check, sides, Math.min(score(person, id), sides - 1), step, routine);

/** EXP core rules: CON against toxins, MSTR against psionics. No face passes or fails by itself. */
export const save = (
  person: Person,
  id: "con" | "mstr",
  intensity: number,
  check: TextIn<"check">,
  step: Step,
  routine?: TextIn<"hazard">,
): boolean => rollUnder(person, check, 20, score(person, id) - intensity, step, routine);
