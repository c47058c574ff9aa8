import * as v from "valibot";
import type { Happening } from "../events.js";
import { healingStoppedBy } from "../own/kit.js";
import { has, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { counter, marker, ruleState } from "../state.js";
import { DAY, MINUTE } from "../time.js";
import { restartTimer } from "../timers.js";
import { attributeRoll, DIE } from "./checks.js";
import { systemShock } from "./consciousness.js";
import { isAlive, isAnthro, isRobot, knows } from "./persona.js";
import { openly } from "./reports.js";
import { harm } from "./scale.js";
import { timeLeft } from "./units.js";
import { wordFor } from "../texts.js";

declare module "../names.js" {
  interface Traits {
    onTheMove: true;
  }
}

const BLEEDING = "bleeding";
const COMA = "coma";
const RECOVERY = "recovery";

export const stabilised = marker("stabilised");
export const daysRested = counter("daysRested");
/** The maximum that malfunctions have left a robot, or null if it has had none. */
export const wornMaxHp = ruleState("wornMaxHp", v.nullable(v.number()), null);

/** The referee may have lowered the sheet's maximum too. */
export const maxHpOf = (person: Person): number => Math.min(person.maxHp, wornMaxHp.of(person) ?? Infinity);

/** The cause can give the surroundings away, so it has a line of its own. */
export function die(person: Person, cause: string, step: Step): Person {
  openly(step).report(person, { kind: "dies" });
  if (cause !== "damage") step.report(person, { kind: "perished", words: { cause: wordFor(`cause.${cause}`) } });
  return { ...person, dead: true };
}

/** EXP core rules: each time a robot reaches 0 its maximum drops a tenth, and the rest of the damage comes off that. */
function malfunction(person: Person, step: Step): Person {
  while (person.hp <= 0) {
    const max = Math.floor((maxHpOf(person) * 9) / 10);
    if (max <= 0) return die(person, "damage", step);
    openly(step).report(person, { kind: "malfunction", words: { max }, hp: max });
    person = wornMaxHp.set({ ...person, hp: person.hp + max }, max);
  }
  return person;
}

/** EXP core rules: what 0 hit points or less does to each kind of persona, whether by damage or by an edit of the sheet. */
function mortality(person: Person, step: Step): Person {
  if (person.hp > 0) return stabilised.set(person, false);
  if (isRobot(person)) return malfunction(person, step);
  return !isAnthro(person) || person.hp <= -person.maxHp / 2 ? die(person, "damage", step) : person;
}

function lose(person: Person, damage: number, happening: Happening, step: Step): Person {
  step.report(person, { ...happening, hp: 0 - damage });
  return mortality({ ...person, hp: person.hp - damage }, step);
}

export const breakRest = (person: Person, step: Step): Person =>
  daysRested.set(restartTimer(person, RECOVERY, step.at), 0);

/** All damage goes through here. `happening` is reported with it. */
export function hurt(person: Person, damage: number, happening: Happening, step: Step): Person {
  if (damage === 0) return lose(person, 0, happening, step);
  const after = lose(breakRest(stabilised.set(person, false), step), damage, happening, step);
  if (!after.dead && person.hp > 0 && after.hp <= 0)
    openly(step).report(person, { kind: after.hp ? "comatose" : "passedOut" });
  return systemShock(after, damage, step);
}

export const isBleeding = (person: Person): boolean => isAlive(person) && person.hp < 0 && !stabilised.of(person);

/** Seconds until the last hit point that she can spare has gone. */
export const bleedsOutIn = (person: Person, at: number): number =>
  isBleeding(person)
    ? timeLeft(person, BLEEDING, at) + (Math.ceil(person.hp + person.maxHp / 2) - 1) * MINUTE
    : Infinity;

const isResting = (person: Person) => !has(person, "onTheMove");

const heals = (person: Person) =>
  person.hp >= 0 &&
  person.hp < person.maxHp &&
  !healingStoppedBy(person) &&
  (isAnthro(person) ? isResting(person) : !isRobot(person));

/** EXP core rules: an anthro at rest regains 1 a day for a week, then 2. An alien regains 1, or 2 at rest. */
function heal(person: Person, step: Step): Person {
  const days = daysRested.of(person) + 1;
  const double = isAnthro(person) ? days > 7 : isResting(person);
  const hp = Math.min(double ? 2 : 1, person.maxHp - person.hp);
  openly(step).report(person, { kind: "recovered", hp, routine: RECOVERY });
  return daysRested.set({ ...person, hp: person.hp + hp }, days);
}

export const health: Rule = {
  states: [stabilised, daysRested, wornMaxHp],
  hazards: [
    {
      id: BLEEDING,
      harmful: true,
      mortal: true,
      evident: true,
      notice: mortality,
      every: (person) => (isBleeding(person) ? MINUTE : null),
      strike: (person, step) => lose(person, 1, { kind: "bled", routine: BLEEDING }, openly(step)),
    },
    {
      id: COMA,
      harmful: true,
      evident: true,
      every: (person) => (person.hp < 0 && stabilised.of(person) && knows(person, "con") ? DAY : null),
      strike: (person, step) =>
        attributeRoll(person, "con", DIE.normal, COMA, openly(step), COMA)
          ? person
          : lose(person, 1, { kind: "bled", routine: COMA }, openly(step)),
    },
    {
      id: RECOVERY,
      heals: true,
      evident: true,
      every: (person, options) => (options.naturalRecovery && heals(person) ? DAY : null),
      strike: heal,
      end: (person) => daysRested.set(person, 0),
    },
  ],
  actions: [
    {
      id: "stabilise",
      by: "gm",
      urgent: true,
      available: isBleeding,
      run: personal((person, step) => {
        openly(step).report(person, { kind: "madeStable" });
        return stabilised.set(person, true);
      }),
    },
    {
      id: "wound",
      by: "gm",
      fields: [harm("hps")],
      available: isAlive,
      run: personal((person, step, { hps }) => hurt(person, Number(hps), { kind: "wounded" }, openly(step))),
    },
    {
      id: "repair",
      by: "gm",
      available: (person) => isAlive(person) && wornMaxHp.of(person) !== null,
      run: personal((person, step) => {
        openly(step).report(person, { kind: "robotRepaired", words: { max: person.maxHp } });
        return wornMaxHp.set(person, null);
      }),
    },
  ],
  traits: [{ id: "onTheMove" }],
  badges: [{ id: "dead", evident: true, shown: (person) => person.dead }],
};
