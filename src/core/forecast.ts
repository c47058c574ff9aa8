import { isSupplied, mereMouth, SUPPLIES, unsupplied } from "./supplies.js";
import { seededDice } from "./dice.js";
import { Trials, type Chances } from "./forecast/trials.js";
import type { Person } from "./person.js";
import { retime } from "./retime.js";
import type { Context } from "./rules.js";
import { advance, stepAt } from "./timeline.js";
import type { World } from "./world.js";

export { CURVE_POINTS } from "./forecast/trials.js";

const TRIALS = { least: 300, most: 10_000, atOnce: 20 };
/** For every six people: where refining stops, and where all work stops. */
const WORK = { fine: 2_000_000, most: 16_000_000 };
/** Two points are then four standard errors away. */
const STANDARD_ERROR = 0.005;
/** A companion's death less likely than this is taken to leave the supplies as they are. */
const UNLIKELY = 0.01;

export interface Outlook extends Chances {
  /** The seconds until what becomes of their supplies, such as `waterOut`, if everyone lives to use them. */
  readonly firsts: Readonly<Record<string, number>>;
}

type Rules = Omit<Context, "dice">;
type Working<T> = Generator<undefined, T>;

/** Runs them in turns, each until it is sure enough or `share` times the work allowed is spent. */
function* estimate(all: readonly Trials[], share: number): Working<Chances[]> {
  for (const trials of all) yield* trials.run();
  for (let open = all; open.length;) {
    const work = all.reduce((total, trials) => total + trials.work, 0) / share;
    const wanted = ({ count, error }: Trials) => work < WORK.fine || count < TRIALS.least || error > STANDARD_ERROR;
    open = open.filter(
      (trials) => work < WORK.most && trials.error > 0 && trials.count < TRIALS.most && wanted(trials),
    );
    for (const trials of open) {
      // A trial that costs much is run singly, so that the limit on work is not overshot.
      for (let left = TRIALS.atOnce, until = trials.work + WORK.fine / 100; left > 0 && trials.work < until; left--)
        yield* trials.run();
    }
  }
  return all.flatMap((trials) => trials.chances());
}

const alone = (world: World, person: Person, seconds: number, rules: Rules) =>
  new Trials({ ...world, people: [unsupplied(person)], stocks: [] }, 1, seconds, rules);

/** By person, the seconds until each of their supplies runs out, if all who use them live. */
function runningOut(world: World, seconds: number, rules: Rules): Map<string, Record<string, number>> {
  const firsts = new Map<string, Record<string, number>>();
  for (const { uuid, kind, at } of advance(world, world.at + seconds, { ...rules, dice: seededDice(0) }).events) {
    if (SUPPLIES.some(({ emptied }) => emptied === kind))
      firsts.set(uuid, { ...firsts.get(uuid), [kind]: at - world.at });
  }
  return firsts;
}

/**
 * Supplies tie their users' fates only if one may die before they run out, leaving more for the rest. Otherwise each
 * can be run without the others' dice, which is far quicker.
 */
function* sharing(world: World, firstOut: number, seconds: number, rules: Rules): Working<Trials[]> {
  const { people } = world;
  const apart = (span: number) => people.map((person) => alone(world, person, span, rules));
  if (firstOut === Infinity) return apart(seconds);
  const early = yield* estimate(apart(firstOut), people.length / 36);
  if (early.some(({ deathChance }) => deathChance > UNLIKELY))
    return [new Trials(world, people.length, seconds, rules)];
  const among = (person: Person) => [person, ...people.filter((other) => other !== person).map(mereMouth)];
  return people.map((person) => new Trials({ ...world, people: among(person) }, 1, seconds, rules));
}

/**
 * Runs the real timeline many times over, with dice of its own, and nobody praying or helping. It yields often, so
 * that its caller can let a window breathe; the same world always gives the same answer.
 */
export function* forecasting(present: World, seconds: number, given: Rules): Working<Outlook[]> {
  const rules = { rules: given.rules, options: given.options };
  // For combatants the span is so many rounds.
  const step = stepAt({ ...rules, dice: seededDice(0) }, present.at, [], { entryForgiven: true });
  const world = {
    ...present,
    people: present.people.map((person) => retime({ ...person, inCombat: false, attended: false }, step)),
  };
  const fed = world.people.filter((person) => isSupplied(person) && !person.dead);
  const firstsOf = runningOut({ ...world, people: fed.map(mereMouth) }, seconds, rules);
  const firstOut = Math.min(...[...firstsOf.values()].flatMap((firsts) => Object.values(firsts)));
  const all = [
    ...world.people.filter((person) => !fed.includes(person)).map((person) => alone(world, person, seconds, rules)),
    ...(yield* sharing({ ...world, people: fed }, firstOut, seconds, rules)),
  ];
  const chances = yield* estimate(all, Math.max(1, world.people.length / 6));
  return world.people.flatMap(({ uuid }) =>
    chances.filter((each) => each.uuid === uuid).map((each) => ({ ...each, firsts: firstsOf.get(uuid) ?? {} })),
  );
}

/** The forecast in one go, for a caller with no window to keep alive. */
export function forecast(...given: Parameters<typeof forecasting>): Outlook[] {
  const running = forecasting(...given);
  for (;;) {
    const next = running.next();
    if (next.done) return next.value;
  }
}
