import type { Dice } from "../../core/dice.js";
import type { Event } from "../../core/events.js";
import { LIMITS } from "../../core/limits.js";
import { Refusal } from "../../core/refusal.js";
import type { Context, Step } from "../../core/rules.js";
import { advance, stepAt, type Stop, type Watch } from "../../core/timeline.js";
import type { World } from "../../core/world.js";
import type { Place } from "../read/places.js";
import { setupOf, type Snapshot } from "../read/snapshot.js";
import type { Setup } from "../storage/person.js";

function withinLimit(dice: Dice): Dice {
  let left: number = LIMITS.diceInStep;
  return {
    roll(count, sides) {
      if ((left -= count) < 0) throw new Refusal("tooManyEvents", { limit: LIMITS.diceInStep });
      return dice.roll(count, sides);
    },
  };
}

/** The present as one command is changing it. Nothing is written until the command has run to its end. */
export class Draft {
  readonly events: Event[] = [];
  readonly dice: Dice;
  /** Hazard time at the start of the operation. */
  from: number;
  /** Writes that no rule knows of, such as a picture. `label` names the value if someone else changes it. */
  readonly writes: { uuid: string; path: string; value: unknown; label: string | null }[] = [];
  stop: Stop | null = null;
  #snapshot: Snapshot;
  readonly #setups: Map<string, Setup>;
  readonly #places: Map<string, Place>;

  constructor(
    readonly before: Snapshot,
    dice: Dice,
  ) {
    this.dice = withinLimit(dice);
    this.from = before.world.at;
    this.#setups = new Map(before.setups);
    this.#places = new Map(before.places);
    this.#snapshot = { ...before, setups: this.#setups, places: this.#places };
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get world(): World {
    return this.#snapshot.world;
  }

  set world(world: World) {
    this.change({ world });
  }

  get context(): Context {
    return {
      rules: this.#snapshot.rules,
      options: this.#snapshot.options,
      dice: this.dice,
      operation: `${this.before.head.count}-`,
    };
  }

  change(parts: Partial<Pick<Snapshot, "world" | "worldTime" | "clock" | "secret" | "users">>): void {
    this.#snapshot = { ...this.#snapshot, ...parts };
  }

  setUp(uuid: string, parts: Partial<Setup>): void {
    this.#setups.set(uuid, { ...setupOf(this.#snapshot, uuid), ...parts });
  }

  setPlace(place: Place): void {
    this.#places.set(place.uuid, place);
  }

  /** Undo puts the token back. A wall may stop it short. */
  moveToken(uuid: string, to: { readonly x?: number; readonly y?: number; readonly elevation?: number }): void {
    for (const [path, value] of Object.entries(to)) this.writes.push({ uuid, path, value, label: null });
  }

  step(at = this.world.at, entryForgiven = false): Step {
    return stepAt(this.context, at, this.events, { entryForgiven });
  }

  advance(until: number, watch?: Watch): void {
    const { world, events, stop } = advance(this.world, until, this.context, watch);
    this.world = world;
    this.stop ??= stop;
    for (const event of events) this.events.push(event);
  }
}
