import type { Happening } from "../events.js";
import { has, tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { DAY, MINUTE } from "../time.js";
import { restartTimer } from "../timers.js";
import { attributeRoll, DIE } from "./checks.js";
import { systemShock } from "./consciousness.js";
import { isAlive, isAnthro, isRobot, knows } from "./persona.js";
import { harm } from "./scale.js";
import { timeLeft } from "./units.js";

const BLEEDING = "bleeding";
const COMA = "coma";
const RECOVERY = "recovery";
const STABLE = "stable";
const DAYS_RESTED = "daysRested";
/** A tally: the maximum that malfunctions have left a robot. */
const WORN_TO = "wornTo";

/** The referee may have lowered the sheet's maximum too. */
export const maxHpOf = (person: Person): number => Math.min(person.maxHp, tally(person, WORN_TO) || Infinity);

export function die(person: Person, cause: string, step: Step): Person {
  step.report(person, { kind: "perished", words: { cause: { key: `cause.${cause}` } } });
  return { ...person, dead: true };
}

/** EXP core rules: each time a robot reaches 0 its maximum drops a tenth, and the rest of the damage comes off that. */
function malfunction(person: Person, step: Step): Person {
  while (person.hp <= 0) {
    const max = Math.floor((maxHpOf(person) * 9) / 10);
    if (max <= 0) return die(person, "damage", step);
    step.report(person, { kind: "malfunction", words: { max }, hp: max });
    person = withTally({ ...person, hp: person.hp + max }, WORN_TO, max);
  }
  return person;
}

/** EXP core rules. It also sees hit points that were changed on the sheet. */
function mortality(person: Person, step: Step): Person {
  if (person.hp > 0) return withTally(person, STABLE, 0);
  if (isRobot(person)) return malfunction(person, step);
  return !isAnthro(person) || person.hp <= -person.maxHp / 2 ? die(person, "damage", step) : person;
}

function lose(person: Person, damage: number, happening: Happening, step: Step): Person {
  step.report(person, { ...happening, hp: 0 - damage });
  return mortality({ ...person, hp: person.hp - damage }, step);
}

export const breakRest = (person: Person, step: Step): Person =>
  withTally(restartTimer(person, RECOVERY, step.at), DAYS_RESTED, 0);

/** All damage goes through here. `happening` is reported with it. */
export function hurt(person: Person, damage: number, happening: Happening, step: Step): Person {
  if (damage === 0) return lose(person, 0, happening, step);
  const after = lose(breakRest(withTally(person, STABLE, 0), step), damage, happening, step);
  if (!after.dead && person.hp > 0 && after.hp <= 0) step.report(person, { kind: after.hp ? "comatose" : "passedOut" });
  return systemShock(after, damage, step);
}

export const isBleeding = (person: Person): boolean => isAlive(person) && person.hp < 0 && !tally(person, STABLE);

/** Seconds until the last hit point that she can spare has gone. */
export const bleedsOutIn = (person: Person, at: number): number =>
  isBleeding(person)
    ? timeLeft(person, BLEEDING, at) + (Math.ceil(person.hp + person.maxHp / 2) - 1) * MINUTE
    : Infinity;

const isResting = (person: Person) => !has(person, "onTheMove");

const heals = (person: Person) =>
  person.hp >= 0 && person.hp < person.maxHp && (isAnthro(person) ? isResting(person) : !isRobot(person));

/** EXP core rules: an anthro at rest regains 1 a day for a week, then 2. An alien regains 1, or 2 at rest. */
function heal(person: Person, step: Step): Person {
  const days = tally(person, DAYS_RESTED) + 1;
  const double = isAnthro(person) ? days > 7 : isResting(person);
  const hp = Math.min(double ? 2 : 1, person.maxHp - person.hp);
  step.report(person, { kind: "recovered", hp, routine: RECOVERY });
  return withTally({ ...person, hp: person.hp + hp }, DAYS_RESTED, days);
}

export const health: Rule = {
  hazards: [
    {
      id: BLEEDING,
      harmful: true,
      notice: mortality,
      every: (person) => (isBleeding(person) ? MINUTE : null),
      strike: (person, step) => lose(person, 1, { kind: "bled", routine: BLEEDING }, step),
    },
    {
      id: COMA,
      harmful: true,
      every: (person) => (person.hp < 0 && tally(person, STABLE) && knows(person, "con") ? DAY : null),
      strike: (person, step) =>
        attributeRoll(person, "con", DIE.normal, COMA, step, COMA)
          ? person
          : lose(person, 1, { kind: "bled", routine: COMA }, step),
    },
    {
      id: RECOVERY,
      every: (person, options) => (options.naturalRecovery && heals(person) ? DAY : null),
      strike: heal,
      end: (person) => withTally(person, DAYS_RESTED, 0),
    },
  ],
  actions: [
    {
      id: "stabilise",
      by: "gm",
      urgent: true,
      available: isBleeding,
      run: personal((person, step) => {
        step.report(person, { kind: "madeStable" });
        return withTally(person, STABLE, 1);
      }),
    },
    {
      id: "wound",
      by: "gm",
      fields: [harm("hps")],
      available: isAlive,
      run: personal((person, step, { hps }) => hurt(person, Number(hps), { kind: "wounded" }, step)),
    },
    {
      id: "repair",
      by: "gm",
      available: (person) => isAlive(person) && tally(person, WORN_TO) > 0,
      run: personal((person, step) => {
        step.report(person, { kind: "robotRepaired", words: { max: person.maxHp } });
        return withTally(person, WORN_TO, 0);
      }),
    },
    {
      id: "revive",
      by: "gm",
      available: (person) => person.dead,
      run: personal((person, step) => {
        const hp = Math.max(1, person.hp);
        step.report(person, { kind: "broughtBack", hp: hp - person.hp });
        // Gone are the marks of whatever killed her: she meets her surroundings anew.
        const tallies = Object.fromEntries(Object.entries(person.tallies).filter(([id]) => id.startsWith("pstr")));
        return { ...person, dead: false, hp, tallies };
      }),
    },
  ],
  traits: [{ id: "onTheMove" }],
  badges: [{ id: "dead", shown: (person) => person.dead }],
};
