import { attempt, rollTest, successes } from "./skill-test.js";
import { hasOpenRoll, leaveOpen } from "../open-rolls.js";
import { has, tally, withSwitch, withTally, type Person } from "../person.js";
import { Refusal } from "../refusal.js";
import { flagCondition, personal, type Decision, type Rule, type Step } from "../rules.js";
import { MINUTE } from "../time.js";
import { withPerson } from "../world.js";
import { hurt } from "./damage.js";
import { dyingOf, fatalInjury, withoutInjury } from "./injuries.js";
import { poolOf } from "./skills.js";
import { airSupply, refill, THERMOSTATIC, VACUUM_SUIT } from "./suits.js";
import { TALENT_NAMES } from "./talent-names.js";

const TESTS = "vacuumTests";
const NEXT_SUIT_TRY = "nextSuitTry";

export const inVacuum = (person: Person): boolean => person.conditions.vacuum === true && !airSupply(person);

const collapse = (person: Person, step: Step, since: number) =>
  fatalInjury(hurt(person, person.hp, { kind: "vacuumCollapse" }, step), "vacuum", MINUTE, step, since);

/** Coriolis, Vacuum. Ruling: each test is a die worse than the last, without a floor. */
function endure(person: Person, step: Step): Person {
  // The broken can test no skill (core rulebook).
  if (person.hp <= 0) return collapse(person, step, step.at);
  const made = tally(person, TESTS);
  const roll = rollTest(person, force.id, poolOf(person, "force") - made, { modifier: -made }, step);
  const tested = withTally(person, TESTS, made + 1);
  if (successes(roll) > 0) return tested;
  return leaveOpen(tested, roll, step);
}

const force: Decision = {
  id: "vacuum",
  resolve: (world, person, roll, step) =>
    successes(roll) > 0 ? world : withPerson(world, collapse(person, step, step.at - (roll.waitedSeconds ?? 0))),
};

const suited = (person: Person) => refill(withSwitch(withSwitch(person, VACUUM_SUIT, true), THERMOSTATIC, true));

const dexterity: Decision = {
  id: "suitUp",
  resolve(world, person, roll, step) {
    const made = successes(roll) > 0;
    step.report(person, { kind: made ? "suited" : "notSuited" });
    return made ? withPerson(world, suited(person)) : world;
  },
};

export const vacuum: Rule = {
  conditions: [{ ...flagCondition("vacuum"), needs: ["strength", "force"], shield: airSupply }],
  hazards: [
    {
      id: "vacuum",
      harmful: true,
      perTurn: true,
      during: ["vacuum"],
      every: (person, options) =>
        inVacuum(person) && (person.hp > 0 || !dyingOf(person, "vacuum")) ? options.turnSeconds : null,
      holds: (person) => hasOpenRoll(person, force.id),
      onEntering: () => true,
      strike: endure,
      end: (person) => withTally(withTally(person, TESTS, 0), NEXT_SUIT_TRY, 0),
    },
  ],
  decisions: [force, dexterity],
  actions: [
    {
      id: "suitUp",
      by: "owner",
      urgent: true,
      available: (person) => inVacuum(person) && person.hp > 0 && !person.dead,
      // Ruling: one try a turn, after that turn's Force test.
      run(world, person, _input, step) {
        const tests = tally(person, TESTS);
        if (person.inCombat && tests === 0) throw new Refusal("forceFirst", { name: person.name });
        if (tests < tally(person, NEXT_SUIT_TRY)) throw new Refusal("suitTried", { name: person.name });
        const modifier = has(person, "exoSpecialist") ? 2 : 0;
        const trying = withTally(person, NEXT_SUIT_TRY, tests + 1);
        return attempt(world, trying, dexterity, poolOf(person, "dexterity") + modifier, { modifier }, step);
      },
    },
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
        step.report(person, { kind: inVacuum(person) ? "rescuedIntoSuit" : "rescued" });
        return withoutInjury(inVacuum(person) ? suited(person) : person, dyingOf(person, "vacuum")?.id ?? "");
      }),
    },
  ],
  traits: [{ id: "exoSpecialist", names: TALENT_NAMES.exoSpecialist }],
  badges: [{ id: "vacuum", hazard: "vacuum", shown: inVacuum }],
};
