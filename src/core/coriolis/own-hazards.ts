import { soak } from "../armor.js";
import { labelOf, wholeNumber, type Values } from "../fields.js";
import { leaveOpen } from "../open-rolls.js";
import { afflict } from "../own/effects.js";
import { isHarmless, rollHarm } from "../own/harm.js";
import { ruleId } from "../own/ids.js";
import { strikeLine, type Clause, type HazardKit, type Strike } from "../own/kit.js";
import { simpleRule, type SimpleHazard } from "../own/simple.js";
import type { Person } from "../person.js";
import { DICE_UNITS } from "../quantity.js";
import type { Rule, Step } from "../rules.js";
import { HOUR, MINUTE } from "../time.js";
import { withPerson } from "../world.js";
import { hurt, naturalArmor, wornArmor } from "./damage.js";
import { dyingOf, fatalInjury } from "./injuries.js";
import { canAct, rollTest, successes, testName, type SkillTest } from "./skill-test.js";
import { attributeOf, MODIFIER, poolOf, typedModifier } from "./skills.js";
import { stress } from "./stress.js";

const hitsMind = ({ harms }: Values) => harms === "mind";
const causeOf = ({ hazardId, hazardName }: Strike) => ruleId(hazardId, hazardName);

/** Core rulebook: armor is rolled against the damage, and what is left once they are broken may reach the Crit Rating. */
function damage(person: Person, strike: Strike, step: Step): Person {
  const { points, rolls } = rollHarm(strike, step);
  if (hitsMind(strike)) return stress(person, points, { ...strikeLine("ownStress", strike), rolls }, step);
  const soaked = soak(points, strike.armorHelps ? [...wornArmor(person), naturalArmor(person)] : [], step);
  const line = { ...strikeLine("ownHarm", strike), rolls: [...rolls, ...soaked.rolls] };
  const after = hurt(person, soaked.damage, line, step);
  if (soaked.damage - person.hp < Number(strike.critRating ?? Infinity)) return after;
  const unit = strike.perTurn ? MINUTE : HOUR;
  return fatalInjury(after, causeOf(strike), unit, step, step.at, strike.hazardName);
}

const harm = (person: Person, strike: Strike, step: Step) =>
  afflict(isHarmless(strike) ? person : damage(person, strike, step), strike, step);

function avoid(person: Person, strike: Strike, step: Step): Person {
  step.report(person, strikeLine("ownAvoided", strike));
  return person;
}

/** The roll keeps the strike that it was made against, so that editing the hazard does not change what is at stake. */
const resisting = (id: SkillTest["id"], skill: SkillTest["skill"]): SkillTest => ({
  id,
  skill,
  resolve: (world, person, roll, step) =>
    withPerson(world, (successes(roll) > 0 ? avoid : harm)(person, roll.details as Strike, step)),
});

const TESTS = [
  resisting("resistByForce", "force"),
  resisting("resistByDexterity", "dexterity"),
  resisting("resistBySurvival", "survival"),
  resisting("resistByObservation", "observation"),
];

const testOf = ({ test }: Values) => TESTS.find(({ skill }) => skill === test);

/** The broken can test no skill (core rulebook), and take the harm. */
function strike(person: Person, given: Strike, step: Step): Person {
  const test = testOf(given);
  if (!test || !canAct(person)) return harm(person, given, step);
  const pool = poolOf(person, test.skill, typedModifier(given));
  const roll = rollTest(person, test, { pool, details: given, routine: "resisting" }, step);
  if (successes(roll) > 0) return avoid(person, given, step);
  return step.options.rollsStand ? harm(person, given, step) : leaveOpen(person, roll, step);
}

function describe(settings: Values, hasDamage: boolean): Clause[] {
  const { modifier = 0, armorHelps, critRating, penalty } = settings;
  const test = testOf(settings);
  const clauses: (Clause | false | undefined)[] = [
    hasDamage && hitsMind(settings) && { key: "mind" },
    test && { key: modifier ? "testModified" : "test", words: { test: testName(test.id), modifier: Number(modifier) } },
    penalty !== undefined && { key: "penalty", words: { dice: Number(penalty) } },
    hasDamage && !hitsMind(settings) && { key: armorHelps ? "armor" : "noArmor" },
    hasDamage &&
      critRating !== undefined && {
        key: "critical",
        words: { field: labelOf({ id: "critRating" }), rating: Number(critRating) },
      },
  ];
  return clauses.flatMap((clause) => clause || []);
}

const unsigned = (typed: unknown) =>
  typeof typed === "number" ? Math.abs(typed) : typeof typed === "string" ? typed.replace(/^\s*[-−–]/, "") : typed;

const PROTECTIONS = [
  "vacuumSuit",
  "thermostatic",
  "divingGear",
  "radiationShield",
  "weatherproof",
  "waterBreathing",
] as const;

export const hazardKit: HazardKit = {
  fields: [
    { id: "harms", kind: "choice", options: ["hp", "mind"], initial: "hp", ofDamage: true },
    { id: "test", kind: "choice", options: ["none", ...TESTS.map(({ skill }) => skill)], initial: "none" },
    { ...MODIFIER, matters: (settings) => testOf(settings) !== undefined },
    { ...wholeNumber("penalty", 1, 20), units: DICE_UNITS, optional: true, harms: true },
    { id: "armorHelps", kind: "flag", initial: false, ofDamage: true, matters: (settings) => !hitsMind(settings) },
    { ...wholeNumber("critRating", 1, 20), optional: true, ofDamage: true, matters: (settings) => !hitsMind(settings) },
  ],
  protections: PROTECTIONS,
  examples: [
    {
      id: "heat",
      icon: "heat",
      every: 2 * HOUR,
      pool: 4,
      test: "survival",
      stopsHealing: true,
      critRating: 1,
      protectedBy: ["thermostatic", "coldShelter"],
    },
    {
      id: "toxicAir",
      icon: "toxic",
      every: 10 * MINUTE,
      pool: 3,
      grows: true,
      test: "force",
      critRating: 2,
      protectedBy: ["vacuumSuit", "vacuumShelter"],
      items: ["Gas mask", "Filter mask"],
    },
    {
      id: "dustStorm",
      icon: "dust",
      every: 30 * MINUTE,
      onEntering: true,
      pool: 6,
      armorHelps: true,
      protectedBy: ["coldShelter", "vacuumShelter"],
    },
  ],
  typical: {
    hp: 6,
    stats: {
      strength: 3,
      agility: 3,
      wits: 3,
      force: 1,
      dexterity: 1,
      survival: 1,
      observation: 1,
      mindPoints: 6,
      armor: 0,
      radiation: 0,
    },
  },
  needs(settings) {
    const skill = testOf(settings)?.skill;
    return [...(hitsMind(settings) ? ["mindPoints" as const] : []), ...(skill ? [attributeOf(skill), skill] : [])];
  },
  hasTest: (settings) => testOf(settings) !== undefined,
  // A penalty is often written with its sign.
  spell: (given) => ("penalty" in given ? { ...given, penalty: unsigned(given.penalty) } : given),
  strike,
  foregone: (person, given) =>
    hitsMind(given)
      ? person.stats.mindPoints === 0
      : person.hp <= 0 && (given.critRating === undefined || dyingOf(person, causeOf(given)) !== undefined),
  describe,
};

export const ownHazards: Rule = { decisions: TESTS };

interface Terms {
  /** One six avoids the strike, and a failure can be prayed for. */
  readonly test?: "force" | "dexterity" | "survival" | "observation";
  readonly modifier?: number;
  readonly harms?: "hp" | "mind";
  readonly armorHelps?: boolean;
  /** With this, it can deal a fatal injury, `injury.<id>`. */
  readonly critRating?: number;
}

/** The whole rule of a hazard that does harm every so often, unless a test is passed. */
export const simpleHazard = (hazard: SimpleHazard<(typeof PROTECTIONS)[number]> & Terms): Rule =>
  simpleRule(hazardKit, hazard);
