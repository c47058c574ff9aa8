import { checkDiceCount, type Dice } from "../dice.js";
import type { Event } from "../events.js";
import { acceptAll } from "../open-rolls.js";
import { effects } from "../own/effects.js";
import type { Person } from "../person.js";
import { retime } from "../retime.js";
import type { Context, Options, RuleSet } from "../rules.js";
import { advance, nextStrikeAt, stepAt } from "../timeline.js";
import { postpone } from "../timers.js";
import { personIn, type World } from "../world.js";
import { watchingClock } from "./clock.js";
import { Draws, type Throw } from "./draws.js";
import { focusedRules, narrowed, type Focus } from "./focus.js";
import { shifted } from "../shifts.js";
import type { Stage } from "./timetable.js";

/** A state of the world with its clock set to zero, so that it is the same state whenever it is reached. */
export interface Waypoint {
  readonly world: World;
  /** Until something next strikes. Infinity if nothing will. */
  readonly seconds: number;
  next: Fork | Move | undefined;
  /** What comes after those seconds in place of a strike. */
  readonly stage: Stage | undefined;
  /** The same state, for each shift that has cut its wait short. */
  interruptions: Map<string, Waypoint> | undefined;
}

const newPosition = (world: World, seconds: number, stage?: Stage): Waypoint => ({
  world,
  seconds,
  next: undefined,
  stage,
  interruptions: undefined,
});

/** Where the rules make a roll or look at the time, and where each result has been seen to lead. */
interface Fork extends Throw {
  readonly branches: (Fork | Move | undefined)[];
  /** The branch for each time or list of faces. A count of sixes or a sum is its own branch's number. */
  readonly numbers: Map<number | string, number> | null;
}

/** A look at the time is a fork with no dice. */
const CLOCK: Throw = { count: 0, sides: 0, reading: "faces" };

function newFork({ count, sides, reading }: Throw): Fork {
  return { count, sides, reading, branches: [], numbers: reading === "faces" && count !== 1 ? new Map() : null };
}

/** What a move did to the people in focus, in their order. */
interface Toll {
  /** Hit points lost on the way. */
  readonly damage: readonly number[];
  /** Whether they were down at any point of it. */
  readonly down: readonly boolean[];
  /** Whether they are under an effect after it. */
  readonly affected: readonly boolean[];
}

/** One way from a position to the next. */
export interface Move {
  readonly to: Waypoint;
  readonly toll: Toll;
}

/** The clocks of someone who is paused stand still, whatever the time. */
const setTo = (world: World, at: number): World => ({
  ...world,
  at,
  people: world.people.map((person) => (person.pausedAt === null ? postpone(person, at - world.at) : person)),
});

const hpLost = (events: readonly Event[], uuid: string) =>
  events.reduce((total, event) => (event.uuid === uuid ? total - Math.min(0, event.hp ?? 0) : total), 0);

function play(from: Waypoint, until: number, context: Context, changed: (person: Person) => void) {
  const advanced = advance(setTo(from.world, until - from.seconds), until, context, { changed });
  if (!from.stage) return advanced;
  const events = [...advanced.events];
  const world = shifted(advanced.world, from.stage.people, stepAt(context, until, events));
  for (const person of world.people) changed(person);
  return { world, events };
}

const hasRollToAccept = (person: Person) => person.rolls.length > 0 && person.pausedAt === null;

/**
 * The real timeline, with a memory. From a state that it has met, with dice that read the same, it goes where it went
 * before without running the rules again. A step in which a rule looked at the time is remembered for that time only.
 * It draws the same dice as the timeline would.
 */
export class Paths {
  /** How often the rules have had to be run. Each further person adds about a third to the cost. */
  runs = 0;
  steps = 0;
  /** Its one step takes no time, and accepts the rolls that are open, as passing time does. */
  readonly start: Waypoint;
  readonly #focus: Focus;
  readonly #wholeRules: RuleSet;
  readonly #rules: RuleSet;
  readonly #options: Options;
  readonly #draws: Draws;
  readonly #positions = new Map<string, Waypoint>();
  readonly #tolls = new Map<string, Toll>();
  #onClock: (() => void) | undefined;

  constructor(world: World, focus: Focus, { rules, options }: Omit<Context, "dice">, uniform: () => number) {
    this.#focus = focus;
    this.#wholeRules = rules;
    this.#rules = watchingClock(focusedRules(rules, focus, world), () => this.#onClock?.());
    this.#options = options;
    this.#draws = new Draws(uniform);
    this.start = newPosition(world, 0);
  }

  get diceDrawn(): number {
    return this.#draws.total;
  }

  /** `elapsed` is the seconds from the start to the end of this step. */
  step(from: Waypoint, elapsed: number): Move {
    this.steps++;
    this.#draws.startStep();
    let node = from.next;
    while (node && "branches" in node) node = node.branches[this.#branchAt(node, elapsed)];
    return node ?? this.#explore(from, elapsed);
  }

  /** The position whose next step is this shift, `seconds` after `from` was reached and before anything strikes. */
  interrupted(from: Waypoint, seconds: number, stage: Stage): Waypoint {
    const key = `${stage.kind} ${seconds}`;
    const position = from.interruptions?.get(key) ?? newPosition(from.world, seconds, stage);
    (from.interruptions ??= new Map()).set(key, position);
    return position;
  }

  #branchAt(fork: Fork, elapsed: number): number {
    const result = this.#draws.read(fork);
    const { count, numbers } = fork;
    if (!numbers) return result;
    const key = count === 0 ? elapsed : this.#draws.last(count).join();
    const number = numbers.get(key) ?? numbers.size;
    numbers.set(key, number);
    return number;
  }

  #explore(from: Waypoint, elapsed: number): Move {
    let node = from.next;
    let attach = (found: Fork | Move) => void (from.next = found);
    const branch = (roll: Throw) => {
      const fork = node && "branches" in node ? node : newFork(roll);
      const result = this.#branchAt(fork, elapsed);
      attach(fork);
      attach = (found) => void (fork.branches[result] = found);
      node = fork.branches[result];
    };
    const dice: Dice = {
      roll: (count, sides, reading = "faces") => {
        if (count <= 0) return [];
        checkDiceCount(count);
        branch({ count, sides, reading });
        return this.#draws.last(count);
      },
    };
    this.#draws.rewind();
    this.#onClock = () => {
      this.#onClock = undefined;
      branch(CLOCK);
    };

    const fallen = new Set<string>();
    const changed = (person: Person) => void (this.#wholeRules.state(person) !== "ok" && fallen.add(person.uuid));
    const until = this.start.world.at + elapsed;
    const context = { rules: this.#rules, options: this.#options, dice };
    const { world, events } =
      from === this.start ? this.#acceptRolls(dice, changed) : play(from, until, context, changed);
    const { watched } = this.#focus;
    const toll = this.#sharedToll({
      damage: watched.map((uuid) => hpLost(events, uuid)),
      down: watched.map((uuid) => fallen.has(uuid)),
      affected: watched.map((uuid) => effects.of(personIn(world, uuid)).length > 0),
    });
    const move = { to: this.#positionOf(world), toll };
    this.runs += (2 + world.people.length) / 3;
    attach(move);
    return move;
  }

  /** A roll can bear on anyone, so the world is narrowed only afterwards. */
  #acceptRolls(dice: Dice, changed: (person: Person) => void): { world: World; events: Event[] } {
    const whole = this.start.world;
    const events: Event[] = [];
    const step = stepAt({ rules: this.#wholeRules, options: this.#options, dice }, whole.at, events);
    const accepted = whole.people
      .filter(hasRollToAccept)
      .reduce((world, { uuid }) => acceptAll(world, uuid, step), whole);
    const people = accepted.people.map((person, index) =>
      person === whole.people[index] ? person : retime(person, step),
    );
    const world = narrowed({ ...accepted, people }, this.#focus);
    for (const uuid of this.#focus.watched) changed(personIn(world, uuid));
    return { world, events };
  }

  /** Most moves take one of a few tolls. Sharing those keeps them in the processor's cache. */
  #sharedToll(toll: Toll): Toll {
    const key = [...toll.damage, ...toll.down, ...toll.affected].join();
    const shared = this.#tolls.get(key) ?? toll;
    this.#tolls.set(key, shared);
    return shared;
  }

  #positionOf(reached: World): Waypoint {
    const world = setTo(reached, 0);
    const key = JSON.stringify(world);
    let position = this.#positions.get(key);
    if (!position) {
      const seconds = nextStrikeAt(world, { rules: this.#wholeRules, options: this.#options });
      position = newPosition(world, seconds);
      this.#positions.set(key, position);
    }
    return position;
  }
}
