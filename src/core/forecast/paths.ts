import type { Dice } from "../dice.js";
import type { Context } from "../rules.js";
import { advance, nextStrikeAt } from "../timeline.js";
import { postpone } from "../timers.js";
import type { World } from "../world.js";

/** A state of the world with its clock set to zero, so that it is the same state whenever it is reached. */
export interface Moment {
  readonly world: World;
  /** Until something next strikes. Infinity if nothing will. */
  readonly seconds: number;
  next: Fork | Outcome | undefined;
}

/** A roll that the rules make on the way, and where each result has been seen to lead. */
interface Fork {
  readonly count: number;
  readonly sides: number;
  readonly branches: (Fork | Outcome | undefined)[];
}

export interface Outcome {
  readonly moment: Moment;
  /** By seat: hit points lost on the way, and whether they were down at any point of it. */
  readonly damage: readonly number[];
  readonly down: readonly boolean[];
}

/**
 * The real timeline, with a memory. From a state that it has met, with dice that read the same, it goes where it went
 * before without running the rules again. It draws the same dice as the timeline would.
 */
export class Paths {
  /** How often the rules have had to be run. Each further person adds about a third to the cost. */
  runs = 0;
  /** Steps taken and dice drawn. */
  strides = 0;
  diceDrawn = 0;
  readonly start: Moment;
  readonly #context: Omit<Context, "dice">;
  readonly #uniform: () => number;
  readonly #countsSixes: boolean;
  readonly #moments = new Map<string, Moment>();
  /** The faces drawn in this step, in case it turns out to be a new one. */
  readonly #faces: number[] = [];
  #drawn = 0;

  constructor(world: World, context: Omit<Context, "dice">, uniform: () => number) {
    this.#context = context;
    this.#uniform = uniform;
    this.#countsSixes = context.rules.poolsCountSixes === true;
    this.start = this.#momentOf(world);
  }

  step(from: Moment): Outcome {
    this.strides++;
    this.#drawn = 0;
    let node = from.next;
    while (node && "branches" in node) node = node.branches[this.#read(this.#drawn, node.count, node.sides)];
    return node ?? this.#explore(from);
  }

  /** What the rules can tell of a roll: the faces of one or two dice, and of more, their sixes or their sum. */
  #read(first: number, count: number, sides: number): number {
    const faces = this.#faces;
    const uniform = this.#uniform;
    const end = first + count;
    for (let index = this.#drawn; index < end; index++) faces[index] = Math.ceil((1 - uniform()) * sides);
    this.diceDrawn += Math.max(0, end - this.#drawn);
    this.#drawn = Math.max(end, this.#drawn);

    let gist = 0;
    if (count <= 2) for (let index = first; index < end; index++) gist = gist * sides + (faces[index] ?? 0) - 1;
    else if (this.#countsSixes) for (let index = first; index < end; index++) gist += Number(faces[index] === 6);
    else for (let index = first; index < end; index++) gist += faces[index] ?? 0;
    return gist;
  }

  #explore(from: Moment): Outcome {
    let used = 0;
    let node = from.next;
    let attach = (found: Fork | Outcome) => void (from.next = found);
    const dice: Dice = {
      roll: (count, sides) => {
        if (count === 0) return [];
        const fork = node && "branches" in node ? node : { count, sides, branches: [] };
        const gist = this.#read(used, count, sides);
        attach(fork);
        attach = (found) => void (fork.branches[gist] = found);
        node = fork.branches[gist];
        return this.#faces.slice(used, (used += count));
      },
    };

    const { rules, options } = this.#context;
    const fallen = new Set<string>();
    const { world, events } = advance(
      from.world,
      from.seconds,
      { rules, options, dice },
      {
        changed: (person) => rules.state(person) !== "ok" && fallen.add(person.uuid),
      },
    );
    const lost = (uuid: string) =>
      events.reduce((total, event) => (event.uuid === uuid ? total - Math.min(0, event.hp ?? 0) : total), 0);
    const outcome = {
      moment: this.#momentOf(world),
      damage: world.people.map(({ uuid }) => lost(uuid)),
      down: world.people.map(({ uuid }) => fallen.has(uuid)),
    };
    this.runs += (2 + world.people.length) / 3;
    attach(outcome);
    return outcome;
  }

  #momentOf(reached: World): Moment {
    const world = { ...reached, at: 0, people: reached.people.map((person) => postpone(person, -reached.at)) };
    const key = JSON.stringify([world.people, world.stocks]);
    const moment = this.#moments.get(key) ?? { world, seconds: nextStrikeAt(world, this.#context), next: undefined };
    this.#moments.set(key, moment);
    return moment;
  }
}
