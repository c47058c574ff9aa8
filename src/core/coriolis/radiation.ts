import { poolRoll } from "../events.js";
import { wholeNumber } from "../fields.js";
import { sourceOf, stat, withStats, type Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { flagCondition, personal, type Meter, type Options, type Rule, type Step } from "../rules.js";
import { counter } from "../state.js";
import { DAY, HOUR, MINUTE } from "../time.js";
import { shelterTrait } from "../vehicle.js";
import { attack, type Attack } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { VACUUM_SUIT } from "./tanks.js";

declare module "../names.js" {
  interface Conditions {
    radiation: "none" | "weak" | "strong" | "extreme";
    throughSuits: boolean;
  }
  interface Stats {
    radiation: number;
  }
  interface Traits {
    radiationShield: true;
  }
}

const LEVELS = ["none", "weak", "strong", "extreme"];
const SECONDS_PER_POINT: Readonly<Record<string, number>> = { weak: DAY, strong: HOUR, extreme: MINUTE };
const CRIT_RATING = 1;
const HANDFUL = 100;

export const permanentPoints = counter("permanentRadiation");

export interface Dose {
  readonly total: number;
  readonly permanent: number;
}

export function doseOf(person: Person): Dose {
  const permanent = permanentPoints.of(person);
  return { total: Math.max(stat(person, "radiation"), permanent), permanent };
}

const withTotal = (person: Person, radiation: number): Person => withStats(person, { radiation });

/** Ruling: a suit protects, unless the place says that its radiation gets through suits. */
const shield = (person: Person) =>
  sourceOf(person, shelterTrait("radiation"), "radiationShield") ??
  (person.conditions.throughSuits ? undefined : sourceOf(person, VACUUM_SUIT));

function secondsPerPoint(person: Person): number | null {
  const seconds = SECONDS_PER_POINT[person.conditions.radiation ?? "none"];
  return seconds === undefined || shield(person) ? null : seconds;
}

/** A huge pool is rolled by the handful, until more sixes could change nothing. */
function rollPool(size: number, enoughSixes: number, step: Step): Attack["roll"] {
  const faces: number[] = [];
  let sixes = 0;
  for (let left = size; left > 0 && sixes < enoughSixes; left -= HANDFUL) {
    const handful = step.dice.pool(Math.min(left, HANDFUL));
    sixes += handful.sixes;
    faces.push(...handful.shown.faces);
  }
  return { sixes, shown: poolRoll(faces) };
}

/** Coriolis, Radiation. Ruling: the new point and the permanent ones are all in the pool. */
export function gainPoint(person: Person, step: Step): Person {
  const total = doseOf(person).total + 1;
  const roll = rollPool(total, Math.max(0, person.hp) + CRIT_RATING, step);
  const critical = step.options.hazardInjuries
    ? { rating: CRIT_RATING, deal: (victim: Person) => fatalInjury(victim, "radiation", DAY, step) }
    : undefined;
  return attack(
    withTotal(person, total),
    { kind: "irradiated", routine: "radiation", words: { total }, roll, critical },
    step,
  );
}

/** Ruling: a six uses up the day. */
function healPoint(person: Person, step: Step): Person {
  const { total, permanent } = doseOf(person);
  const { sixes, shown } = step.dice.pool(1);
  const rolls = [shown];
  if (sixes > 0) {
    step.report(person, { kind: "pointPermanent", words: { permanent: permanent + 1 }, rolls });
    return permanentPoints.set(person, permanent + 1);
  }
  step.report(person, { kind: "pointHealed", routine: "radiationHealing", words: { total: total - 1 }, rolls });
  return withTotal(person, total - 1);
}

const pastHurting = (person: Person, options: Options) =>
  person.hp <= 0 && (!options.hazardInjuries || dyingOf(person, "radiation") !== undefined);

const dose: Meter = {
  id: "dose",
  icon: "fa-radiation",
  worse: "higher",
  stat: "radiation",
  of: (person) => doseOf(person).total,
  reading: (person) => ({ key: "panel.dose", words: { ...doseOf(person) } }),
};

export const radiation: Rule = {
  meters: [dose],
  conditions: [
    { id: "radiation", kind: "choice", options: LEVELS, severity: (level) => LEVELS.indexOf(String(level)), shield },
    {
      ...flagCondition("throughSuits"),
      tunes: ["radiation"],
      ofSource: true,
      matters: ({ radiation = "none" }) => radiation !== "none",
    },
  ],
  hazards: [
    {
      id: "radiationHealing",
      every: (person) => (stat(person, "radiation") > permanentPoints.of(person) ? DAY : null),
      holds: (person) => secondsPerPoint(person) !== null,
      strike: healPoint,
    },
    {
      id: "radiation",
      harmful: true,
      carriesOver: true,
      every: secondsPerPoint,
      strike: gainPoint,
      foregone: pastHurting,
      skip(person, points, step) {
        const total = doseOf(person).total + points;
        step.report(person, { kind: "irradiatedUnrolled", routine: "radiation", words: { points, total } });
        return withTotal(person, total);
      },
    },
  ],
  actions: [
    { id: "takePoint", by: "gm", available: (person) => !person.dead, run: personal(gainPoint) },
    {
      id: "setDose",
      by: "gm",
      fields: [wholeNumber("totalPoints", 0, 1e9), wholeNumber("permanentPoints", 0, 1e9, 0)],
      prefill: (person) => ({ totalPoints: doseOf(person).total, permanentPoints: doseOf(person).permanent }),
      run: personal((person, step, input) => {
        const permanent = Number(input.permanentPoints);
        const total = Number(input.totalPoints);
        if (permanent > total) throw new Refusal("morePermanentThanTotal", { permanent, total });
        step.report(person, { kind: "doseSet", words: { total, permanent } });
        return permanentPoints.set(withTotal(person, total), permanent);
      }),
    },
  ],
  states: [permanentPoints],
  traits: [{ id: "radiationShield" }],
  badges: [{ id: "irradiated", hazard: "radiation", shown: (person) => secondsPerPoint(person) !== null }],
};
