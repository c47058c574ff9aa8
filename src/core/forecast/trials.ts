import { seededUniform } from "../dice.js";
import { Refusal } from "../refusal.js";
import { hazardOf, type Context, type RuleSet } from "../rules.js";
import type { Shift } from "../shifts.js";
import { firstDueAt } from "../timers.js";
import { personIn, type World } from "../world.js";
import type { Focus } from "./focus.js";
import { Paths, type Waypoint } from "./paths.js";
import { finish, timetable, type Stage } from "./timetable.js";

export const CURVE_POINTS = 24;

const SEED = 1;
/** In units of about one remembered step. */
const COST = { run: 450, die: 0.3 };
const WORK_IN_TRIAL = 15_000_000;
const WORK_BETWEEN_YIELDS = 30_000;
const STEPS_AT_ONCE = 100;

export interface Chances {
  readonly uuid: string;
  /** Of being broken, unconscious or dead at some moment in the span. */
  readonly brokenChance: number;
  readonly deathChance: number;
  /** Of having an injury that kills unless it is treated, whether or not it has done so by the end. */
  readonly fatalChance: number;
  /** Of being under an effect of one of the GM's own hazards at some moment in the span. */
  readonly effectChance: number;
  /** At the end of the span. The dead have none left. */
  readonly expectedHp: number;
  /** By each meter that they have, its mean at the end of the span. */
  readonly meters: Readonly<Record<string, number>>;
  /** Hit points lost, whether or not they come back. */
  readonly expectedDamage: number;
  /** Two standard errors of the least certain chance. Zero where no dice are involved. */
  readonly margin: number;
  /** `brokenChance` up to each of `CURVE_POINTS + 1` evenly spaced moments, from now to the end of the span. */
  readonly curve: readonly number[];
}

/** With two more of each outcome, so that a chance seen as 0 or 1 is not taken for certain. */
const standardError = (count: number, trials: number) =>
  Math.sqrt(((count + 2) * (trials + 2 - count)) / trials) / (trials + 4);

interface Trial {
  readonly number: number;
  position: Waypoint;
  /** When that position was reached. */
  at: number;
  /** How many shifts lie behind. */
  stage: number;
}

/** Plays one span over and over, and keeps the score of the people in focus. */
export class Trials {
  count = 0;
  readonly #paths: Paths;
  readonly #seconds: number;
  readonly #rules: RuleSet;
  readonly #stages: readonly Stage[];
  readonly #scores;
  #yieldAt = WORK_BETWEEN_YIELDS;

  constructor(
    world: World,
    focus: Focus,
    seconds: number,
    context: Omit<Context, "dice"> & { readonly shifts?: readonly Shift[] },
  ) {
    this.#paths = new Paths(world, focus, context, seededUniform(SEED));
    this.#seconds = seconds;
    this.#rules = context.rules;
    this.#stages = timetable(context.shifts ?? [], focus.watched, seconds);
    this.#scores = focus.watched.map((uuid, index) => ({
      uuid,
      index,
      startsDown: context.rules.state(personIn(world, uuid)) !== "ok",
      /** The last trial in which they went down. */
      downIn: 0,
      /** The last in which they were under an effect. */
      affectedIn: 0,
      affected: 0,
      broken: 0,
      dead: 0,
      fatal: 0,
      damage: 0,
      hp: 0,
      meters: new Map<string, number>(),
      byPoint: Array<number>(CURVE_POINTS + 1).fill(0),
    }));
  }

  get work(): number {
    const { steps, runs, diceDrawn } = this.#paths;
    return steps + runs * COST.run + diceDrawn * COST.die;
  }

  /** The largest standard error of any chance. */
  get error(): number {
    if (this.#paths.diceDrawn === 0) return 0;
    return Math.max(
      ...this.#scores.flatMap(({ broken, dead, fatal, affected }) =>
        [broken, dead, fatal, affected].map((count) => standardError(count, this.count)),
      ),
    );
  }

  *run(): Generator<undefined, void> {
    const limit = this.work + WORK_IN_TRIAL;
    const trial = { number: ++this.count, position: this.#paths.start, at: 0, stage: 0 };
    while (!this.#walk(trial) || this.work >= this.#yieldAt) {
      if (this.work > limit) throw new Refusal("tooMuchToForecast");
      if (this.work < this.#yieldAt) continue;
      this.#yieldAt = this.work + WORK_BETWEEN_YIELDS;
      yield;
    }
    const world = this.#endOf(trial);
    for (const score of this.#scores) {
      const person = personIn(world, score.uuid);
      score.dead += Number(person.dead);
      score.affected += Number(score.affectedIn === trial.number);
      score.fatal += Number(person.injuries.some(({ fatal }) => fatal));
      score.hp += person.dead ? Math.min(0, person.hp) : person.hp;
      for (const meter of this.#rules.meters) {
        const value = meter.of(person);
        if (value !== undefined) score.meters.set(meter.id, (score.meters.get(meter.id) ?? 0) + value);
      }
    }
  }

  /** Strikes that were foregone take no step, and may have changed a meter since the last one. */
  #endOf({ position, at }: Trial): World {
    const left = this.#seconds - at;
    const isOwed = position.world.people.some(
      (person) => firstDueAt(person, (timer) => hazardOf(this.#rules, timer)?.skip !== undefined) <= left,
    );
    if (!isOwed || !this.#rules.meters.length) return position.world;
    return this.#paths.step(this.#paths.interrupted(position, left, finish(this.#seconds)), this.#seconds).to.world;
  }

  /** Takes some steps, and says whether the trial is over. Kept out of the generator, which engines are slow to optimise. */
  #walk(trial: Trial): boolean {
    for (let steps = 0; steps < STEPS_AT_ONCE; steps++) {
      const stage = this.#stages[trial.stage];
      let from = trial.position;
      if (stage && stage.after < trial.at + from.seconds) {
        from = this.#paths.interrupted(from, stage.after - trial.at, stage);
        trial.at = stage.after;
        trial.stage++;
      } else if (trial.at + from.seconds > this.#seconds) return true;
      else trial.at += from.seconds;
      const { to, toll } = this.#paths.step(from, trial.at);
      for (const score of this.#scores) {
        score.damage += toll.damage[score.index] ?? 0;
        if (toll.affected[score.index]) score.affectedIn = trial.number;
        if (!toll.down[score.index] || score.downIn === trial.number || score.startsDown) continue;
        const point = trial.at > 0 ? Math.ceil((trial.at * CURVE_POINTS) / this.#seconds) : 0;
        score.downIn = trial.number;
        score.broken++;
        score.byPoint[point] = (score.byPoint[point] ?? 0) + 1;
      }
      trial.position = to;
    }
    return false;
  }

  chances(): Chances[] {
    const { count } = this;
    const usedDice = this.#paths.diceDrawn > 0;
    return this.#scores.map(({ uuid, startsDown, broken, dead, fatal, affected, damage, hp, meters, byPoint }) => {
      let fallen = startsDown ? count : 0;
      return {
        uuid,
        brokenChance: startsDown ? 1 : broken / count,
        deathChance: dead / count,
        fatalChance: fatal / count,
        effectChance: affected / count,
        expectedHp: hp / count,
        meters: Object.fromEntries([...meters].map(([id, total]) => [id, total / count])),
        expectedDamage: damage / count,
        margin: usedDice ? 2 * Math.max(...[broken, dead, fatal].map((each) => standardError(each, count))) : 0,
        curve: byPoint.map((more) => (fallen += more) / count),
      };
    });
  }
}
