import { seededDice } from "./dice.js";
import { OutOfFocus, type Focus } from "./forecast/focus.js";
import { Trials, type Chances } from "./forecast/trials.js";
import type { Person } from "./person.js";
import { retime } from "./retime.js";
import type { Context } from "./rules.js";
import type { Shift } from "./shifts.js";
import { emptied, isRations, isSupplied } from "./supplies.js";
import { advance, stepAt } from "./timeline.js";
import type { World } from "./world.js";

export { CURVE_POINTS } from "./forecast/trials.js";

const TRIALS = { least: 300, most: 10_000, atOnce: 20 };
const PARTY = 6;
/** For each party of that size: where refining stops, and where all work stops. */
const WORK = { fine: 2_000_000, most: 16_000_000 };
/** The share of that work for finding out whether anyone may die before the supplies run out. */
const EARLY_SHARE = 1 / 6;
/** Two points are then four standard errors away. */
const STANDARD_ERROR = 0.005;
/** A companion's death less likely than this is taken to leave the supplies as they are. */
const UNLIKELY = 0.01;

export interface Outlook extends Chances {
  /** The seconds until what becomes of their supplies, such as `waterOut`, if everyone lives to use them. */
  readonly firsts: Readonly<Record<string, number>>;
}

type Rules = Omit<Context, "dice">;
/** The rules, and the changes of surroundings that lie ahead. */
type Course = Rules & { readonly shifts?: readonly Shift[] };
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

const alone = (uuid: string): Focus => ({ watched: [uuid], mouths: [], scope: "nothing" });

const uuidsOf = (people: readonly Person[]) => people.map(({ uuid }) => uuid);

/** By person, the seconds until each of their supplies runs out, if all who use them live. */
function runningOut(world: World, seconds: number, { rules, options }: Rules): Map<string, Record<string, number>> {
  const rationsOnly = { ...rules, hazards: rules.hazards.filter(({ id }) => isRations(id)) };
  const { events } = advance(world, world.at + seconds, { rules: rationsOnly, options, dice: seededDice(0) });
  const firsts = new Map<string, Record<string, number>>();
  for (const { uuid, kind, at } of events) {
    if (rules.supplies.some((supply) => emptied(supply) === kind))
      firsts.set(uuid, { ...firsts.get(uuid), [kind]: at - world.at });
  }
  return firsts;
}

/**
 * Supplies tie their users' fates only if one may die before they run out, leaving more for the rest. Otherwise each
 * can be run without the others' dice.
 */
function* focusOnFed(world: World, fed: readonly string[], firstOut: number, rules: Course): Working<Focus[]> {
  if (firstOut === Infinity) return fed.map(alone);
  const untilThen = fed.map((uuid) => new Trials(world, alone(uuid), firstOut, rules));
  const early = yield* estimate(untilThen, (EARLY_SHARE * fed.length) / PARTY);
  if (early.some(({ deathChance }) => deathChance > UNLIKELY)) return [{ watched: fed, mouths: [], scope: "supplies" }];
  return fed.map((uuid) => ({ watched: [uuid], mouths: fed.filter((other) => other !== uuid), scope: "supplies" }));
}

/** Plays people apart, unless a hazard turns out to reach from one to another. */
function* chancesIn(world: World, seconds: number, firstOut: number, rules: Course): Working<Chances[]> {
  const everyone = uuidsOf(world.people);
  const fed = uuidsOf(world.people.filter((person) => isSupplied(person) && !person.dead));
  const share = Math.max(1, everyone.length / PARTY);
  const trialsOf = (focus: Focus) => new Trials(world, focus, seconds, rules);
  try {
    const unfed = everyone.filter((uuid) => !fed.includes(uuid)).map(alone);
    const focuses = [...unfed, ...(yield* focusOnFed(world, fed, firstOut, rules))];
    return yield* estimate(focuses.map(trialsOf), share);
  } catch (error) {
    if (!(error instanceof OutOfFocus)) throw error;
    return yield* estimate([trialsOf({ watched: everyone, mouths: [], scope: "everything" })], share);
  }
}

/**
 * Runs the real timeline many times over, with dice of its own, and nobody praying or helping. It yields often, so
 * that its caller can let a window breathe; the same world always gives the same answer.
 */
export function* forecasting(start: World, seconds: number, given: Course): Working<Outlook[]> {
  const rules = { rules: given.rules, options: { ...given.options, rollsStand: true } };
  // As when time is passed, a combatant's turns go by the clock, and no roll waits for a player.
  const step = stepAt({ ...rules, dice: seededDice(0) }, start.at, [], { entryForgiven: true });
  const people = start.people.map((person) => retime({ ...person, inCombat: false, attended: false }, step));
  const world = { ...start, people };
  const firstsOf = runningOut(world, seconds, rules);
  const firstOut = Math.min(...[...firstsOf.values()].flatMap((firsts) => Object.values(firsts)));
  const chances = yield* chancesIn(world, seconds, firstOut, { ...rules, shifts: given.shifts });
  return people.flatMap(({ uuid }) =>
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
