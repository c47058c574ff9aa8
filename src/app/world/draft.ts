import type { Dice } from "../../core/dice.js";
import type { Event } from "../../core/events.js";
import { LIMITS } from "../../core/limits.js";
import { Refusal, type Words } from "../../core/refusal.js";
import type { Context, Step } from "../../core/rules.js";
import type { Turning } from "../../core/schedule.js";
import type { TextIn } from "../../core/texts.js";
import { advance, stepAt, type Stop, type Watch } from "../../core/timeline.js";
import { vehicleOf, type World } from "../../core/world.js";
import type { Position, TokenRecord } from "../ports.js";
import type { ChangeOf } from "../storage/changes.js";
import { setClock, type ClockReading } from "../storage/clock.js";
import type { Setup } from "../storage/person.js";
import type { Where } from "../storage/where.js";
import type { Layout } from "./layout.js";
import type { Place } from "./places.js";
import { clockNow, footprintOf, fromNow, ownerOf, setupOf, whereOf, type Snapshot } from "./snapshot.js";
import type { Vessel } from "./vessel.js";

function withinLimit(dice: Dice): Dice {
  let left: number = LIMITS.diceInStep;
  return {
    roll(count, sides, reading) {
      if ((left -= count) < 0) throw new Refusal("tooManyEvents", { limit: LIMITS.diceInStep });
      return dice.roll(count, sides, reading);
    },
  };
}

/** Where a rule needs a die and none may be rolled, each shows its middle face. */
const NO_LUCK: Dice = { roll: (count, sides) => Array<number>(count).fill(Math.ceil(sides / 2)) };

interface TokenMove {
  readonly how: ChangeOf<"move">["how"];
  readonly to: Partial<Position>;
  /** Only for a move that a user has made, or begun. */
  readonly from?: Position;
  /** Only for one of ours. */
  readonly token?: TokenRecord;
}

/** Its `at` is in hazard time. */
interface ScheduleNote extends Turning {
  readonly place: Place;
}

export const QUESTION_KINDS = ["uncounted", "paused", "rewind", "held", "nobodyThere"] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** The snapshot as one command is changing it. Nothing is written until the command has run to its end. */
export class Draft {
  readonly events: Event[] = [];
  /** The timed events that it has begun or ended, in that order. */
  readonly scheduled: ScheduleNote[] = [];
  /** What only the GM is told, such as who has left a scene. */
  readonly notes: { readonly key: TextIn<"aside">; readonly words: Words }[] = [];
  /** The notices that its card brings to the GM's attention. */
  readonly asks = new Set<QuestionKind>();
  /** Writes that no rule knows of, such as a picture. `label` names the value if someone else changes it. */
  readonly writes: { uuid: string; path: string; value: unknown; label: string | null }[] = [];
  /** By token. */
  readonly moves = new Map<string, TokenMove>();
  /** Those who have gone with their token from one scene to another. */
  readonly teleports: { readonly actor: string; readonly to: string }[] = [];
  /** Those who were waiting, and whose clocks it has set going. */
  readonly roused = new Set<string>();
  readonly dice: Dice;
  /** Hazard time at the start of the operation. */
  from: number;
  /** The seconds by which it moves the world's clock. */
  clockStep = 0;
  /** An outside step of the clock has struck. */
  isOutsideStep = false;
  /** What it adds to the uncounted time, as far as Undo takes that back. */
  uncounted = 0;
  stop: Stop | null = null;
  #snapshot: Snapshot;
  readonly #setups: Map<string, Setup>;
  readonly #changedPlaces = new Set<string>();

  constructor(
    readonly before: Snapshot,
    dice: Dice,
  ) {
    this.dice = withinLimit(dice);
    this.from = before.world.at;
    this.#setups = new Map(before.setups);
    this.#snapshot = { ...before, setups: this.#setups };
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
    const { rules, options, head, secret } = this.#snapshot;
    return {
      rules,
      options: secret ? { ...options, secret } : options,
      dice: this.dice,
      operation: `${head.count}-`,
      isSpared: (uuid) => setupOf(this.#snapshot, uuid).exempt,
      isSeated: (uuid) => vehicleOf(this.world, uuid) !== undefined,
      footprintOf: (uuid) => footprintOf(this.#snapshot, uuid),
    };
  }

  change(parts: Partial<Omit<Snapshot, "head" | "setups" | "origins">>): void {
    this.#snapshot = { ...this.#snapshot, ...parts };
  }

  setUp(uuid: string, parts: Partial<Setup>): void {
    this.#setups.set(uuid, { ...setupOf(this.#snapshot, uuid), ...parts });
  }

  setWhere(uuid: string, parts: Partial<Where>): void {
    this.change({ wheres: new Map(this.#snapshot.wheres).set(uuid, { ...whereOf(this.#snapshot, uuid), ...parts }) });
  }

  setVessel(uuid: string, parts: Partial<Vessel>): void {
    const { vessels } = this.#snapshot;
    const vessel = vessels.get(uuid);
    if (vessel) this.change({ vessels: new Map(vessels).set(uuid, { ...vessel, ...parts }) });
  }

  /** Sets what the clock reads at this world time. Hazard time is the world's that is being played. */
  setClock(worldTime: number, parts: Partial<Omit<ClockReading, "at">> = {}): void {
    const reading = { ...clockNow(this.#snapshot), at: this.world.at, ...parts };
    this.change({ worldTime, clock: setClock(this.#snapshot.clock, worldTime, reading) });
  }

  setPlace(place: Place): void {
    this.#changedPlaces.add(place.uuid);
    this.change({ places: new Map(this.#snapshot.places).set(place.uuid, place) });
  }

  /** The place that keeps this one's conditions, ready to be changed: its events are counted from now. */
  openPlace(uuid: string, worldTime = this.#snapshot.worldTime): Place {
    const { places, runningSince, world } = this.#snapshot;
    const given = places.get(uuid);
    if (!given) throw new Refusal("unknownPlace");
    const owner = ownerOf(this.#snapshot, given);
    if (owner.error) throw owner.error;
    const place = fromNow(this.#snapshot, owner, worldTime);
    if (runningSince.has(place.uuid))
      this.change({ runningSince: new Map(runningSince).set(place.uuid, { at: world.at, worldTime }) });
    this.setPlace(place);
    return place;
  }

  /** Takes on the board of another moment. What it has done to conditions, schedules and tokens stays. */
  setLayout({ places, ...layout }: Layout): void {
    const kept = [...this.#changedPlaces].flatMap((uuid) => {
      const [ours, place] = [this.#snapshot.places.get(uuid), places.get(uuid)];
      if (!ours || !place) return [];
      return [[uuid, { ...place, conditions: ours.conditions, schedule: ours.schedule, hidden: ours.hidden }] as const];
    });
    this.change({ ...layout, places: kept.length ? new Map([...places, ...kept]) : places });
    for (const { token, how } of this.moves.values()) if (token && how !== "made") this.moveToken(token, how);
  }

  /** From here on the token stands as this record says. Undo puts it back. */
  moveToken(token: TokenRecord, how: "walk" | "jump"): void {
    const { actors } = this.#snapshot;
    const actor = actors.get(token.actor);
    if (!actor) return;
    const tokens = actor.tokens.map((each) => (each.uuid === token.uuid ? token : each));
    this.change({ actors: new Map(actors).set(actor.uuid, { ...actor, tokens }) });
    this.moves.set(token.uuid, { how, to: token.position, from: this.moves.get(token.uuid)?.from, token });
  }

  step(): Step {
    return stepAt(this.context, this.world.at, this.events);
  }

  /** For fitting people to their surroundings with no effects of entering them, no dice and no report. */
  forgivingStep(): Step {
    return stepAt({ ...this.context, dice: NO_LUCK }, this.world.at, [], { entryForgiven: true });
  }

  advance(until: number, watch?: Watch): void {
    const { world, events, stop } = advance(this.world, until, this.context, watch);
    this.world = world;
    this.stop ??= stop;
    for (const event of events) this.events.push(event);
  }
}
