import { sixes } from "../dice.js";
import type { Happening } from "../events.js";
import type { Values } from "../fields.js";
import { leaveOpen, newRollId } from "../open-rolls.js";
import type { OpenRoll, Person } from "../person.js";
import { diceIn, ticksIn, withTicks, type Pool } from "../pool.js";
import { Refusal, type Word } from "../refusal.js";
import type { Decision, Options, Step } from "../rules.js";
import { wordFor } from "../texts.js";
import { withPerson, type World } from "../world.js";
import type { Skill } from "./skills.js";

export interface SkillTest extends Decision {
  readonly skill: Skill;
}

/** One try at a test. */
export interface Try {
  readonly pool: Pool;
  /** What was filled in, of which the ticks are read. */
  readonly input?: Values;
  /** What the test needs to know once it is final. */
  readonly details?: Values;
  /** Those to whom it is done, by UUID. */
  readonly others?: readonly string[];
  /** For a test that recurs: what a long card counts it under. */
  readonly routine?: Happening["routine"];
}

type Tested = Pick<Person, "uuid"> & Partial<Pick<Person, "rolls">>;

/** The sixes that count. A desperate roll needs two to make one success. */
export const successes = ({ faces, desperate }: Pick<OpenRoll, "faces" | "desperate">): number =>
  Math.max(0, sixes(faces) - Number(desperate));

/** While the surroundings are `secret`, the one test that is named after them goes by its skill. */
export const testName = (kind: string, { secret }: Pick<Options, "secret"> = {}): Word =>
  wordFor(`test.${secret && kind === "vacuum" ? "resistByForce" : kind}`);

export const canAct = (person: Person): boolean => !person.dead && person.hp > 0;

/** Whoever made a roll, and those to whom it is done. */
export const sidesOf = (who: Tested, { details }: Pick<OpenRoll, "details">): string[] => [
  who.uuid,
  ...(details.others ? String(details.others).split(" ") : []),
];

/** Names on the card each talent, item and effect that counts. */
export function reportParts(who: Tested, pool: Pool, step: Step): void {
  for (const { kind, label, dice, leftOut } of pool) {
    if (leftOut || kind === "base" || kind === "situation") continue;
    step.report(who, { kind: "modified", words: { source: label, modifier: dice }, concerns: [who.uuid] });
  }
}

/** Core rulebook: at zero dice or fewer, two are rolled. */
export function rollTest(who: Tested, test: SkillTest, given: Try, step: Step): OpenRoll {
  const pool = withTicks(given.pool, ticksIn(given.input ?? {}));
  const dice = diceIn(pool);
  const modifier = diceIn(pool.filter(({ kind }) => kind !== "base"));
  const desperate = dice <= 0;
  const { shown } = step.dice.pool(desperate ? 2 : dice);
  const others = given.others && { others: given.others.join(" ") };
  const details = { ...given.details, ...others, skill: test.skill, modifier };
  const roll = { id: newRollId(who, test.id, step), kind: test.id, faces: shown.faces, desperate, details };

  const concerns = sidesOf(who, roll);
  const words = { test: testName(test.id, step.options), dice: shown.faces.length, modifier };
  reportParts(who, pool, step);
  if (desperate) step.report(who, { kind: "desperate", concerns });
  step.report(who, {
    kind: successes(roll) > 0 ? "testPassed" : "testFailed",
    words,
    rolls: [shown],
    concerns,
    routine: given.routine,
  });
  return roll;
}

/** Rolls a skill test. It takes effect at once unless a prayer could better it. */
export function attempt(world: World, person: Person, test: SkillTest, given: Try, step: Step): World {
  if (!canAct(person)) throw new Refusal("cannotAct", { name: person.name });
  const roll = rollTest(person, test, given, step);
  const open = test.moreSixesHelp ? sixes(roll.faces) < roll.faces.length : successes(roll) === 0;
  if (open) return withPerson(world, leaveOpen(person, roll, step));
  return test.resolve(withPerson(world, person), person, roll, step);
}

/** For a roll whose conditions no longer hold when it is final. */
export function comesToNothing(world: World, person: Person, roll: OpenRoll, step: Step): World {
  step.report(person, {
    kind: "rollVoid",
    words: { test: testName(roll.kind, step.options) },
    concerns: sidesOf(person, roll),
  });
  return world;
}
