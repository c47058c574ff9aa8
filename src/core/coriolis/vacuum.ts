import * as v from "valibot";
import { leaveOpen } from "../open-rolls.js";
import type { Person } from "../person.js";
import { flagCondition, type Rule, type Step } from "../rules.js";
import { counter, ruleState } from "../state.js";
import { MINUTE } from "../time.js";
import { withPerson } from "../world.js";
import { hurt } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { comesToNothing, rollTest, successes, type SkillTest } from "./skill-test.js";
import { poolOf, situation } from "./skills.js";
import { airSupply } from "./suits.js";

declare module "../names.js" {
  interface Conditions {
    vacuum: boolean;
  }
}

/** The Force tests made since they were last protected. */
export const vacuumTests = counter("vacuumTests");
/** How many of those it takes before they may try for a suit again. */
export const nextSuitTry = counter("nextSuitTry");
/** For someone who carries no suit: whether they have asked for one, or the GM has said that one is nearby. */
export const suitSearch = ruleState("suitSearch", v.picklist(["no", "asked", "nearby"]), "no");

export const inVacuum = (person: Person): boolean => person.conditions.vacuum === true && !airSupply(person);

function collapse(person: Person, step: Step, since: number): Person {
  const broken = hurt(
    person,
    person.hp,
    { kind: step.options.secret ? "passedOut" : "vacuumCollapse", concerns: [person.uuid] },
    step,
  );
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
  matters: (_world, person) => inVacuum(person),
  resolve(world, person, roll, step) {
    if (successes(roll) > 0) return world;
    if (!inVacuum(person)) return comesToNothing(world, person, roll, step);
    return withPerson(world, collapse(person, step, step.at - (roll.waitedSeconds ?? 0)));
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
      opened: ({ kind }) => kind === force.id,
      onEntering: () => true,
      strike: endure,
      end: (person) => suitSearch.set(nextSuitTry.set(vacuumTests.set(person, 0), 0), "no"),
    },
  ],
  states: [vacuumTests, nextSuitTry, suitSearch],
  decisions: [force],
  badges: [{ id: "vacuum", hazard: "vacuum", shown: inVacuum }],
};
