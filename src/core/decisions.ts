import { sixes } from "./dice.js";
import { poolRoll } from "./events.js";
import type { Values } from "./fields.js";
import type { Pending, Person } from "./person.js";
import { Refusal, type Word } from "./refusal.js";
import type { Decision, Hazard, RuleSet, Step } from "./rules.js";
import { startTimer, stopTimer } from "./timers.js";
import { withPerson, type World } from "./world.js";

export const LAPSE = "lapse";

/** The sixes that count. A desperate roll needs two to make one success. */
export const successes = ({ faces, desperate }: Pick<Pending, "faces" | "desperate">): number =>
  Math.max(0, sixes(faces) - Number(desperate));

export const decisionOf = (rules: RuleSet, roll: Pending): Decision | undefined =>
  rules.decisions.find((each) => each.id === roll.kind);

export const testName = (kind: string): Word => ({ key: `test.${kind}` });

/** Coriolis, core rulebook: at zero dice or fewer, two are rolled. */
export function rollTest(
  who: { readonly uuid: string },
  kind: string,
  pool: number,
  details: Values,
  step: Step,
): Pending {
  const desperate = pool <= 0;
  const roll = { kind, at: step.at, faces: step.dice.roll(desperate ? 2 : pool, 6), desperate, details };
  const words = { test: testName(kind), dice: roll.faces.length, modifier: Number(details.modifier ?? 0) };
  const outcome = successes(roll) > 0 ? "testPassed" : "testFailed";
  if (desperate) step.report(who, { kind: "desperate" });
  step.report(who, { kind: outcome, words, rolls: [poolRoll(roll.faces)] });
  return roll;
}

/**
 * Keeps a roll open for one turn's length. In combat the tracker closes it, and the clock's grace is a second longer
 * because the round that opened it moves the clock too.
 */
export const awaitPrayer = (person: Person, pending: Pending, step: Step): Person =>
  startTimer({ ...person, pending }, LAPSE, step.at, step.options.turnSeconds + Number(person.inCombat));

/** Rolls a skill test. It takes effect at once unless a prayer could better it. */
export function attempt(
  world: World,
  person: Person,
  decision: Decision,
  pool: number,
  details: Values,
  step: Step,
): World {
  if (person.pending) throw new Refusal("alreadyPending", { name: person.name });
  if (person.dead || person.hp <= 0) throw new Refusal("cannotAct", { name: person.name });
  const roll = rollTest(person, decision.id, pool, details, step);
  const open = decision.moreSixesHelp ? sixes(roll.faces) < roll.faces.length : successes(roll) === 0;
  if (open) return withPerson(world, awaitPrayer(person, roll, step));
  return decision.resolve(withPerson(world, person), person, roll, step);
}

function pendingOf(person: Person): Pending {
  if (!person.pending) throw new Refusal("nothingPending", { name: person.name });
  return person.pending;
}

export function accept(world: World, person: Person, step: Step): World {
  const roll = pendingOf(person);
  const free = stopTimer({ ...person, pending: null }, LAPSE);
  const cleared = withPerson(world, free);
  return decisionOf(step.rules, roll)?.resolve(cleared, free, roll, step) ?? cleared;
}

/** Coriolis, core rulebook: every die but the sixes is rolled again, with `bonus` more after a preparatory prayer. */
export function pray(world: World, person: Person, bonus: number, step: Step): World {
  const roll = pendingOf(person);
  const kept = roll.faces.filter((face) => face === 6);
  const prayed = { ...roll, faces: [...kept, ...step.dice.roll(roll.faces.length - kept.length + bonus, 6)] };
  const kind = successes(prayed) > 0 ? "prayerPassed" : "prayerFailed";
  step.report(person, { kind, words: { test: testName(roll.kind) }, rolls: [poolRoll(prayed.faces)] });
  return accept(world, { ...person, pending: prayed }, step);
}

/** When the clock moves on, a pending roll stands as rolled. */
export const lapse: Hazard = {
  id: LAPSE,
  unlisted: true,
  ignoresHp: true,
  spread: (world, person, step) => (person.pending ? accept(world, person, step) : world),
};
