import { hasOpenRoll, leaveOpen } from "../open-rolls.js";
import { withSwitch, type Person } from "../person.js";
import { TICK_FIELDS, type TestAction } from "../pool.js";
import { Refusal } from "../refusal.js";
import { flagCondition, personal, type Rule, type Step } from "../rules.js";
import { counter } from "../state.js";
import { MINUTE } from "../time.js";
import { withPerson } from "../world.js";
import { hurt } from "./damage.js";
import { dyingOf, fatalInjury, withoutInjury } from "./injuries.js";
import { talentParts } from "./item-modifiers.js";
import { attempt, canAct, comesToNothing, rollTest, successes, type SkillTest } from "./skill-test.js";
import { poolOf, situation } from "./skills.js";
import { airSupply, refill, THERMOSTATIC, VACUUM_SUIT } from "./suits.js";
import { TALENT_NAMES } from "./talent-names.js";

declare module "../names.js" {
  interface Conditions {
    vacuum: boolean;
  }
  interface Traits {
    exoSpecialist: true;
  }
}

/** The Force tests made since they were last protected. */
export const vacuumTests = counter("vacuumTests");
/** How many of those it takes before they may try for a suit again. */
export const nextSuitTry = counter("nextSuitTry");

export const inVacuum = (person: Person): boolean => person.conditions.vacuum === true && !airSupply(person);

function collapse(person: Person, step: Step, since: number): Person {
  const broken = hurt(person, person.hp, { kind: "vacuumCollapse", concerns: [person.uuid] }, step);
  return fatalInjury(broken, "vacuum", MINUTE, step, since);
}

/** Coriolis, Vacuum. Ruling: each test is a die worse than the last, without a floor. */
function endure(person: Person, step: Step): Person {
  // The broken can test no skill (core rulebook).
  if (person.hp <= 0) return collapse(person, step, step.at);
  const made = vacuumTests.of(person);
  const roll = rollTest(person, force, { pool: poolOf(person, "force", situation("vacuum", -made)) }, step);
  const tested = vacuumTests.set(person, made + 1);
  if (successes(roll) > 0) return tested;
  return leaveOpen(tested, roll, step);
}

const force: SkillTest = {
  id: "vacuum",
  skill: "force",
  resolve(world, person, roll, step) {
    if (successes(roll) > 0) return world;
    if (!inVacuum(person)) return comesToNothing(world, person, roll, step);
    return withPerson(world, collapse(person, step, step.at - (roll.waitedSeconds ?? 0)));
  },
};

const suited = (person: Person) => refill(withSwitch(withSwitch(person, VACUUM_SUIT, true), THERMOSTATIC, true));

const dexterity: SkillTest = {
  id: "suitUp",
  skill: "dexterity",
  resolve(world, person, roll, step) {
    if (!canAct(person)) return comesToNothing(world, person, roll, step);
    const made = successes(roll) > 0;
    step.report(person, { kind: made ? "suited" : "notSuited", concerns: [person.uuid] });
    return made ? withPerson(world, suited(person)) : world;
  },
};

/** Ruling: one try a turn, after that turn's Force test. */
const suitUp: TestAction = {
  id: "suitUp",
  by: "owner",
  urgent: true,
  fields: TICK_FIELDS,
  available: (person) => inVacuum(person) && canAct(person),
  pool: (_world, person) => poolOf(person, "dexterity", ...talentParts(person, "exoSpecialist", 2)),
  run(world, person, input, step) {
    const tests = vacuumTests.of(person);
    const owesTest = (person.inCombat && tests === 0) || hasOpenRoll(person, force.id);
    if (owesTest) throw new Refusal("forceFirst", { name: person.name });
    if (tests < nextSuitTry.of(person)) throw new Refusal("suitTried", { name: person.name });
    const pool = suitUp.pool(world, person, input);
    return attempt(world, nextSuitTry.set(person, tests + 1), dexterity, { pool, input }, step);
  },
};

export const vacuum: Rule = {
  conditions: [{ ...flagCondition("vacuum"), needs: ["strength", "force"], shield: airSupply }],
  hazards: [
    {
      id: "vacuum",
      harmful: true,
      perTurn: true,
      every: (person, options) =>
        inVacuum(person) && (person.hp > 0 || !dyingOf(person, "vacuum")) ? options.turnSeconds : null,
      holds: (person) => hasOpenRoll(person, force.id),
      onEntering: () => true,
      strike: endure,
      end: (person) => nextSuitTry.set(vacuumTests.set(person, 0), 0),
    },
  ],
  states: [vacuumTests, nextSuitTry],
  decisions: [force, dexterity],
  actions: [
    suitUp,
    {
      id: "unsuit",
      by: "owner",
      available: (person) => !person.dead && person.switches.includes(VACUUM_SUIT),
      run: personal((person) => withSwitch(withSwitch(person, VACUUM_SUIT, false), THERMOSTATIC, false)),
    },
    {
      id: "rescue",
      by: "gm",
      urgent: true,
      available: (person) => !person.dead && dyingOf(person, "vacuum") !== undefined,
      // The GM's word stands in for the two steps: air, then first aid.
      run: personal((person, step) => {
        step.report(person, { kind: inVacuum(person) ? "rescuedIntoSuit" : "rescued", concerns: [person.uuid] });
        return withoutInjury(inVacuum(person) ? suited(person) : person, dyingOf(person, "vacuum")?.id ?? "");
      }),
    },
  ],
  traits: [{ id: "exoSpecialist", names: TALENT_NAMES.exoSpecialist }],
  badges: [{ id: "vacuum", hazard: "vacuum", shown: inVacuum }],
};
