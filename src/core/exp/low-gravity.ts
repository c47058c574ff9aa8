import * as v from "valibot";
import { labelOf, wholeNumber, type Values } from "../fields.js";
import { has, stat, type Person } from "../person.js";
import { TIME_UNITS } from "../quantity.js";
import { personal, type Hazard, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import type { TextIn } from "../texts.js";
import { DAY, HOUR } from "../time.js";
import { startTimer, stopTimer } from "../timers.js";
import { canRoll, roll, rollUnder, save } from "./checks.js";
import { NAUSEA, SPIN } from "./consciousness.js";
import { adjusted, adjustingDD } from "./encumbrance.js";
import { die } from "./health.js";
import { gravityOf, isAlive, isRobot, knows, lasting, pointsLost, pstrGained } from "./persona.js";
import { openly } from "./reports.js";
import { exact, measure, MONTH, round, YEAR } from "./scale.js";
import { announce, hasTimer } from "./units.js";

declare module "../names.js" {
  interface Conditions {
    adjustingDD: number;
    adjustingDays: number;
  }
  interface Traits {
    exerciseProgramme: true;
  }
}

const PROGRAMME = "exerciseProgramme";

/** The gravity that she was last checked for sickness in, or any greater one since. */
export const gravityFelt = ruleState("gravityFelt", v.number(), 1);

const isLight = (person: Person) => gravityOf(person) < 1 && !isRobot(person);

/** Each low gravity roll is passed with a chance equal to the gravity. */
const isSpared = (person: Person, check: TextIn<"check">, step: Step, routine?: TextIn<"hazard">) =>
  rollUnder(person, check, 100, round(100 * gravityOf(person)), step, routine);

/** Rulings: a psionic save at an intensity of 1d20. */
export function resistsNausea(person: Person, step: Step): boolean {
  if (!canRoll(person, "mstr", NAUSEA, step)) return true;
  const { total: intensity, rolls } = roll(step, 1, 20);
  step.report(person, { kind: "queasy", words: { intensity }, rolls });
  return save(person, "mstr", intensity, NAUSEA, step);
}

/** Ruling: checked on arriving in low gravity, and again when that falls by a tenth of a G. */
function arrive(person: Person, step: Step): Person {
  const [felt, gravity] = [gravityFelt.of(person), isLight(person) ? gravityOf(person) : 1];
  if (gravity >= felt) return gravityFelt.set(person, gravity);
  if (felt < 1 && exact(felt - gravity) < 0.1) return person;
  const arrived = adjusted.set(gravityFelt.set(person, gravity), false);
  if (step.entryForgiven || hasTimer(person, NAUSEA)) return arrived;
  if (isSpared(person, "balance", step) || resistsNausea(person, step)) return arrived;
  const { total: hours, rolls } = roll(step, 2, 12);
  step.report(person, { kind: "gravitySick", words: { hours }, rolls });
  return startTimer(arrived, NAUSEA, step.at, hours * HOUR);
}

export const atHome = (person: Person, conditions: Values): Person =>
  gravityFelt.set(person, Math.min(1, gravityOf({ conditions })));

type Wasting = "con" | "pstr";

const lost = (person: Person, id: Wasting) => pointsLost[id].of(person);
const unwasted = (person: Person, id: Wasting) => stat(person, id) + (id === "pstr" ? pstrGained.of(person) : 0);

function shift(person: Person, id: Wasting, points: number, step: Step): Person {
  const changed = pointsLost[id].set(person, lost(person, id) - points);
  if (!knows(person, id)) return changed;
  const value = lasting(changed, id);
  step.report(person, { kind: points < 0 ? "wasted" : "regained", words: { field: labelOf({ id }), value } });
  return value < 1 ? die(changed, "wasting", step) : changed;
}

/** A point may go after each `lossSeconds`, which for PSTR must be an unbroken stay. It comes back after `regainSeconds` at 1 G or more. */
const wasting = (id: Wasting, lossSeconds: number, regainSeconds: number, cap: (base: number) => number): Hazard[] => [
  {
    id: `${id}Loss` as const,
    harmful: true,
    carriesOver: id === "con",
    every: (person) =>
      isLight(person) && knows(person, id) && lost(person, id) < cap(unwasted(person, id)) ? lossSeconds : null,
    strike(person, step) {
      const routine = `${id}Loss` as const;
      if (id === "pstr" && has(person, PROGRAMME)) step.report(person, { kind: "exercised", routine });
      else if (!isSpared(person, routine, step, routine)) return shift(person, id, -1, step);
      return person;
    },
  },
  {
    id: `${id}Regain` as const,
    every: (person) => (lost(person, id) > 0 && !isLight(person) ? regainSeconds : null),
    strike: (person, step) => shift(person, id, 1, step),
  },
];

const DAYS = Object.fromEntries(Object.entries(TIME_UNITS).map(([name, seconds]) => [name, seconds / DAY]));

const isLow = ({ gravity = 1 }: Values) => Number(gravity) < 1;

export const lowGravity: Rule = {
  tellsOf: ["gravity"],
  states: [gravityFelt, adjusted],
  // The text leaves both to the referee.
  conditions: [
    { ...wholeNumber("adjustingDD", 0, 100), tunes: ["gravity"], matters: isLow, severity: Number },
    { ...measure("adjustingDays", YEAR / DAY, DAYS), tunes: ["gravity"], matters: isLow, severity: Number },
  ],
  hazards: [
    { id: NAUSEA, evident: true, notice: arrive, strike: announce("sicknessOver") },
    {
      id: "adjusting",
      every: (person) => (adjustingDD(person) && round((person.conditions.adjustingDays ?? 0) * DAY)) || null,
      strike: (person, step) => adjusted.set(announce("adjusted")(person, step), true),
    },
    // Rulings: at most 3 CON is lost, and half of PSTR.
    ...wasting("con", MONTH, DAY, () => 3),
    ...wasting("pstr", 2 * MONTH, MONTH, (pstr) => Math.floor(pstr / 2)),
  ],
  actions: [
    {
      id: "endSickness",
      by: "gm",
      available: (person) => isAlive(person) && (hasTimer(person, NAUSEA) || hasTimer(person, SPIN)),
      run: personal((person, step) =>
        announce("sicknessOver")(stopTimer(stopTimer(person, NAUSEA), SPIN), openly(step)),
      ),
    },
  ],
  traits: [{ id: PROGRAMME }],
  badges: [{ id: "nauseous", hazard: NAUSEA, evident: true, shown: (person) => hasTimer(person, NAUSEA) }],
};
