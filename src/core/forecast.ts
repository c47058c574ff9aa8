import { diceFrom, seededUniform } from "./dice.js";
import type { Person } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Context } from "./rules.js";
import { WEEK } from "./time.js";
import { advance } from "./timeline.js";
import type { World } from "./world.js";

export const CURVE_POINTS = 24;

const SEED = 1;
const TRIALS = { least: 300, most: 10_000 };
/** Changes to people, over all trials: where refining stops, where all work stops, and the most in one trial. */
const WORK = { fine: 300_000, most: 1_000_000, oneTrial: 100_000 };
/** Two points are then four standard errors away. */
const STANDARD_ERROR = 0.005;

export interface Outlook {
  readonly uuid: string;
  /** Of being broken, unconscious or dead at some moment in the span. */
  readonly brokenChance: number;
  readonly deathChance: number;
  /** Hit points lost, whether or not they come back. */
  readonly expectedDamage: number;
  /** Two standard errors of the less certain chance. Zero where no dice are involved. */
  readonly margin: number;
  /** `brokenChance` up to each of `CURVE_POINTS + 1` evenly spaced moments, from now to the end of the span. */
  readonly curve: readonly number[];
  /** In the first trial, the seconds until each kind of event first befalls them, such as `waterOut`. */
  readonly firsts: Readonly<Record<string, number>>;
}

interface Score {
  broken: number;
  dead: number;
  damage: number;
  readonly byPoint: number[];
  readonly firsts: Record<string, number>;
}

/** People whose fates are tied by a stock of supplies are run together, and everyone else alone. */
interface Group {
  readonly world: World;
  readonly scores: ReadonlyMap<string, Score>;
  trials: number;
  work: number;
  usedDice: boolean;
}

function groupsOf(world: World): Group[] {
  const groups = new Map<string, Person[]>();
  for (const person of world.people) {
    const key = person.supply?.stock ?? person.uuid;
    groups.set(key, [...(groups.get(key) ?? []), person]);
  }
  const blank = (): Score => ({
    broken: 0,
    dead: 0,
    damage: 0,
    byPoint: Array<number>(CURVE_POINTS + 1).fill(0),
    firsts: {},
  });
  return [...groups.values()].map((people) => ({
    world: { ...world, people },
    scores: new Map(people.map(({ uuid }) => [uuid, blank()])),
    trials: 0,
    work: 0,
    usedDice: false,
  }));
}

function* runTrial(group: Group, seconds: number, context: Context): Generator<undefined, void> {
  const start = group.world.at;
  const limit = group.work + WORK.oneTrial;
  const fallen = new Set<string>();
  const changed = (person: Person, at: number) => {
    if (++group.work > limit) throw new Refusal("tooMuchToForecast");
    if (context.rules.state(person) === "ok" || fallen.has(person.uuid)) return;
    fallen.add(person.uuid);
    const score = group.scores.get(person.uuid);
    const point = at > start ? Math.ceil(((at - start) * CURVE_POINTS) / seconds) : 0;
    if (score) [score.broken, score.byPoint[point]] = [score.broken + 1, (score.byPoint[point] ?? 0) + 1];
  };
  let { world } = group;
  for (const person of world.people) changed(person, start);
  do {
    const step = advance(world, Math.min(start + seconds, world.at + 5 * WEEK), context, { changed });
    for (const { uuid, at, kind, hp = 0 } of step.events) {
      const score = group.scores.get(uuid);
      if (score && hp < 0) score.damage -= hp;
      if (score && group.trials === 0) score.firsts[kind] ??= at - start;
    }
    world = step.world;
    yield;
  } while (world.at < start + seconds && world.people.some((person) => person.timers.length > 0));
  for (const { uuid, dead } of world.people) {
    const score = group.scores.get(uuid);
    if (score && dead) score.dead++;
  }
  group.trials++;
}

/** With two more of each outcome, so that a chance seen as 0 or 1 is not taken for certain. */
function standardError({ broken, dead }: Score, trials: number): number {
  const error = (count: number) =>
    Math.sqrt((((count + 2) / (trials + 4)) * (trials + 2 - count)) / (trials + 4) / trials);
  return Math.max(error(broken), error(dead));
}

function wantsMore(group: Group, work: number): boolean {
  if (group.trials === 0) return true;
  if (!group.usedDice || group.trials >= TRIALS.most) return false;
  if (work < WORK.fine) return true;
  if (group.trials < TRIALS.least) return work < 10 * WORK.most;
  return (
    work < WORK.most && [...group.scores.values()].some((score) => standardError(score, group.trials) > STANDARD_ERROR)
  );
}

function outlooksOf({ scores, trials, usedDice }: Group): Outlook[] {
  return [...scores].map(([uuid, score]) => {
    let fallen = 0;
    return {
      uuid,
      brokenChance: score.broken / trials,
      deathChance: score.dead / trials,
      expectedDamage: score.damage / trials,
      margin: usedDice ? 2 * standardError(score, trials) : 0,
      curve: score.byPoint.map((count) => (fallen += count) / trials),
      firsts: score.firsts,
    };
  });
}

/**
 * Runs the real timeline many times over, with dice of its own, and nobody praying or helping. It yields often, so
 * that its caller can let a window breathe; the same world always gives the same answer.
 */
export function* forecasting(
  world: World,
  seconds: number,
  given: Omit<Context, "dice">,
): Generator<undefined, Outlook[]> {
  const uniform = seededUniform(SEED);
  let draws = 0;
  const context = { rules: given.rules, options: given.options, dice: diceFrom(() => (draws++, uniform())) };
  const groups = groupsOf(world);
  let work = 0;
  for (let open = groups; open.length; open = open.filter((group) => wantsMore(group, work))) {
    for (const group of open) {
      const [drawn, done] = [draws, group.work];
      yield* runTrial(group, seconds, context);
      group.usedDice ||= draws > drawn;
      work += group.work - done;
    }
  }
  return groups.flatMap(outlooksOf);
}

/** The forecast in one go, for a caller with no window to keep alive. */
export function forecast(...given: Parameters<typeof forecasting>): Outlook[] {
  const running = forecasting(...given);
  for (;;) {
    const next = running.next();
    if (next.done) return next.value;
  }
}
