import { labelOf, wholeNumber } from "../fields.js";
import { LIMITS } from "../limits.js";
import type { OpenRoll, Person } from "../person.js";
import type { TestAction } from "../pool.js";
import { DICE_UNITS } from "../quantity.js";
import type { Word } from "../refusal.js";
import { personal, type Rule, type Step } from "../rules.js";
import { counter, marker } from "../state.js";
import { findPerson, personIn, withPerson, type World } from "../world.js";
import { attack, naturalArmor, wornArmor, type Attack } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { attempt, canAct, comesToNothing, sidesOf, successes, type SkillTest } from "./skill-test.js";
import { poolOf, TEST_FIELDS, typedModifier } from "./skills.js";
import { cabin } from "./suits.js";

declare module "../names.js" {
  interface Conditions {
    flames: number;
  }
}

/** The dice of the last turn's fire. */
export const fireDice = counter("fireDice");
export const alight = marker("alight");
/** The dice of a weapon that has set them alight. They do not grow. */
const weaponDice = counter("weaponFireDice");

/** Ruling: nothing burns in vacuum or under water, except in a sealed cabin. */
function airless(person: Person): Word | undefined {
  const id = (["vacuum", "underwater"] as const).find((each) => person.conditions[each]);
  return id && !cabin(person) ? labelOf({ id }) : undefined;
}

const flames = (person: Person) => person.conditions.flames ?? 0;
const burns = (person: Person) => (flames(person) > 0 || alight.of(person)) && !airless(person);
const stillAlight = (person: Person) => alight.of(person) && !person.dead;

/** Core rulebook: the GM's dice, then one more each turn. Any damage sets the clothes alight, and the rolls follow. */
function burn(person: Person, step: Step): Person {
  const grown = flames(person) || fireDice.of(person) ? Math.max(flames(person), fireDice.of(person) + 1) : 0;
  const dice = Math.min(Math.max(grown, weaponDice.of(person), 1), LIMITS.diceInRoll);
  const critical = { rating: 1, deal: (victim: Person) => fatalInjury(victim, "fire", step.options.turnSeconds, step) };
  const armor = [...wornArmor(person), naturalArmor(person)];
  const fire: Attack = { kind: "burned", routine: "flames", roll: step.dice.pool(dice), armor, critical };
  const after = attack(fireDice.set(person, weaponDice.of(person) ? grown : dice), fire, step);
  const unharmed = after.hp === person.hp && after.injuries === person.injuries;
  if (unharmed || alight.of(after)) return after;
  step.report(person, { kind: "alight" });
  return alight.set(after, true);
}

export function setAlight(person: Person, dice: number, step: Step, concerns: readonly string[]): Person {
  if (airless(person)) return person;
  step.report(person, { kind: "alight", concerns });
  return weaponDice.set(alight.set(person, true), Math.max(dice, weaponDice.of(person)));
}

function douse(person: Person, step: Step, concerns?: readonly string[]): Person {
  step.report(person, { kind: "doused", concerns });
  return weaponDice.set(alight.set(person, false), 0);
}

/** The one whose flames the helper can still put out. */
function victimOf(world: World, helper: Person, { details }: OpenRoll): Person | undefined {
  const victim = findPerson(world, String(details.victim));
  return victim && stillAlight(victim) && canAct(helper) ? victim : undefined;
}

const smothering: SkillTest = {
  id: "smother",
  skill: "dexterity",
  matters: (world, helper, roll) => victimOf(world, helper, roll) !== undefined,
  resolve(world, helper, roll, step) {
    const victim = victimOf(world, helper, roll);
    if (!victim) return comesToNothing(world, helper, roll, step);
    return successes(roll) > 0 ? withPerson(world, douse(victim, step, sidesOf(helper, roll))) : world;
  },
};

const smother: TestAction = {
  id: "smother",
  by: { ownerOf: "helper" },
  evident: true,
  urgent: true,
  fields: [{ id: "helper", kind: "person" }, ...TEST_FIELDS],
  available: stillAlight,
  pool: (world, _victim, input) => poolOf(personIn(world, String(input.helper)), "dexterity", typedModifier(input)),
  run(world, victim, input, step) {
    const pool = smother.pool(world, victim, input);
    const given = { pool, input, details: { victim: victim.uuid }, others: [victim.uuid] };
    return attempt(world, personIn(world, String(input.helper)), smothering, given, step);
  },
};

export const fire: Rule = {
  conditions: [{ ...wholeNumber("flames", 0, 100), units: DICE_UNITS, severity: Number, shield: airless }],
  hazards: [
    {
      id: "flames",
      harmful: true,
      perTurn: true,
      inPassing: true,
      bearing: ["vacuum", "underwater"],
      notice: (person, step) => (alight.of(person) && airless(person) ? douse(person, step) : person),
      every: (person, options) => (burns(person) ? options.turnSeconds : null),
      strike: burn,
      foregone: (person) => person.hp <= 0 && dyingOf(person, "fire") !== undefined,
      end: (person) => fireDice.set(person, 0),
    },
  ],
  states: [fireDice, alight, weaponDice],
  decisions: [smothering],
  actions: [
    smother,
    { id: "douse", by: "gm", available: stillAlight, run: personal((person, step) => douse(person, step)) },
  ],
  badges: [{ id: "burning", hazard: "flames", shown: burns }],
};
