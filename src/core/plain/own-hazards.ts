import { isBlank, readField, wholeNumber, type Values } from "../fields.js";
import { byId } from "../names.js";
import { afflict } from "../own/effects.js";
import { isHarmless, rollHarm } from "../own/harm.js";
import { strikeLine, type Clause, type HazardKit, type Strike } from "../own/kit.js";
import { about, readRecord, required } from "../own/reading.js";
import type { Person } from "../person.js";
import { tidy } from "../quantity.js";
import { Refusal } from "../refusal.js";
import type { Stat, Step } from "../rules.js";
import { unchecked } from "../texts.js";
import { exhaust, hurt, LAST_LEVEL } from "./health.js";

const BONUS = wholeNumber("saveBonus", -1_000, 1_000);

const hasSave = ({ against }: Values) => !isBlank(against);

const isNumber = (typed: string) => /^[+-]?\s*[\d.,]+$/.test(tidy(typed));

/** A number, or else a path on the sheet or a name that the host has for one. It is kept as text. */
function readBonus(input: unknown): string {
  const typed = typeof input === "number" ? String(input) : String(readField({ id: "saveBonus", kind: "text" }, input));
  if (isNumber(typed)) return String(readField(BONUS, typed.replace(/\s/g, "")));
  if (!/^@?\p{L}[\p{L}\p{N}_. -]*$/u.test(typed)) throw new Refusal("notABonus", about("saveBonus", typed));
  return typed;
}

/** The contract's `save: { against, bonus, half }` is three fields of the form. */
function spell({ save, ...given }: Readonly<Record<string, unknown>>) {
  const { against, bonus, half } = isBlank(save) ? {} : readRecord(save, ["against", "bonus", "half"], "save");
  const flat = isBlank(save) ? given : { ...given, against: required("against", against), saveBonus: bonus, half };
  return isBlank(flat.saveBonus) ? flat : { ...flat, saveBonus: readBonus(flat.saveBonus) };
}

const statAt = (path: string): Stat => ({ ...BONUS, id: unchecked(`at ${path}`), whole: false, sheetOnly: true, path });

/** A d20 plus the bonus passes on the number to beat, or more. Someone whose sheet lacks the bonus has none. */
function saves(person: Person, strike: Strike, step: Step): boolean {
  const source = String(strike.saveBonus);
  const bonus = isNumber(source) ? Number(source) : byId(person.stats, statAt(source).id);
  const { total, shown } = step.dice.sum(1, 20);
  const against = Number(strike.against);
  const passed = total + (bonus ?? 0) >= against;
  step.report(person, {
    kind: bonus === undefined ? (passed ? "savedBare" : "notSavedBare") : passed ? "saved" : "notSaved",
    words: { modifier: bonus ?? 0, total: total + (bonus ?? 0), against, source },
    rolls: [shown],
    routine: "resisting",
    concerns: [person.uuid],
  });
  return passed;
}

function strike(person: Person, given: Strike, step: Step): Person {
  const isSaved = hasSave(given) && saves(person, given, step);
  if (isSaved && (!given.half || isHarmless(given))) {
    step.report(person, strikeLine("ownAvoided", given));
    return person;
  }
  if (!isHarmless(given)) {
    const { points, rolls } = rollHarm(given, step);
    const line = { ...strikeLine(isSaved ? "ownHalved" : "ownHarm", given), rolls };
    person = hurt(person, isSaved ? Math.floor(points / 2) : points, line, step);
  } else if (given.exhaustion) step.report(person, strikeLine("ownHarm", given));
  if (isSaved) return person;
  return afflict(given.exhaustion ? exhaust(person, Number(given.exhaustion), step) : person, given, step);
}

function describe(settings: Values, hasDamage: boolean): Clause[] {
  const { against = 0, saveBonus = "0", half, exhaustion } = settings;
  const source = String(saveBonus);
  const words = {
    against: Number(against),
    ...(isNumber(source) ? { modifier: Number(source) } : { modifier: `+ ${source}` }),
  };
  return [
    ...(exhaustion ? [{ key: "exhaustion", words: { levels: Number(exhaustion) } } as const] : []),
    ...(hasSave(settings) ? [{ key: half && hasDamage ? "saveHalves" : "saveAvoids", words } as const] : []),
  ];
}

export const hazardKit: HazardKit = {
  fields: [
    { ...wholeNumber("against", 1, 100), optional: true },
    { id: "saveBonus", kind: "text", initial: "0", isPath: true, matters: hasSave },
    { id: "half", kind: "flag", initial: false, ofDamage: true, matters: hasSave },
    { ...wholeNumber("exhaustion", 1, LAST_LEVEL), optional: true, harms: true, stat: "exhaustion" },
  ],
  protections: [],
  examples: [],
  typical: { hp: 20, stats: { exhaustion: 0 } },
  sumsOnly: true,
  spell,
  needs: () => [],
  hasTest: hasSave,
  reads: ({ saveBonus = "0" }) => (isNumber(String(saveBonus)) ? [] : [statAt(String(saveBonus))]),
  strike,
  // In a combat the table may count each strike on someone who is down.
  foregone: (person, given) =>
    person.hp <= 0 && !person.inCombat && !(given.exhaustion && "exhaustion" in person.stats),
  describe,
};
