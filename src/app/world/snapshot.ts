import type { Phase } from "../../core/calendar.js";
import type { Footprint } from "../../core/distance.js";
import type { Values } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { havingCome, onTheirDates, type Reckoning } from "../../core/hours/dates.js";
import { following } from "../../core/hours/order.js";
import { byTurn } from "../../core/hours/turns.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { conditionsAt, countedFrom, hasBegun, hasHours, layersOf, type TimedEvent } from "../../core/schedule.js";
import { findVehicle } from "../../core/seats.js";
import type { Vehicle } from "../../core/vehicle.js";
import { findPerson, vehicleOf, type World } from "../../core/world.js";
import type { ActorRecord, MessageRecord, Settings, Table, UserRecord } from "../ports.js";
import { readClock, type Clock, type ClockReading } from "../storage/clock.js";
import type { Head } from "../storage/ledger.js";
import { NO_SETUP, type Origin, type Setup } from "../storage/person.js";
import { UNMOVED, type Where } from "../storage/where.js";
import type { Layout } from "./layout.js";
import type { Place } from "./places.js";
import type { Vessel } from "./vessel.js";

/** One moment, in hazard time and on the world's clock. */
export interface Moment {
  readonly at: number;
  readonly worldTime: number;
}

/** Everything that a command or a view needs, read at one moment. */
export interface Snapshot extends Settings, Layout {
  readonly head: Head;
  readonly worldTime: number;
  readonly clock: Clock;
  /** Day or night, at the moment that `world` is at. */
  readonly phase: Phase;
  /** By place whose timed events are running, the moment from which their times count. */
  readonly runningSince: ReadonlyMap<string, Moment>;
  readonly secret: boolean;
  /** `world.at` is hazard time. */
  readonly world: World;
  /** Those that are in play or were asked for. Each is also among the places, and has a stock. */
  readonly vessels: ReadonlyMap<string, Vessel>;
  readonly setups: ReadonlyMap<string, Setup>;
  /** Of people, vehicles and ships. */
  readonly wheres: ReadonlyMap<string, Where>;
  /** By an unlinked token's actor that has gone, the one that was made from it in its place, as by cut and paste. */
  readonly heirs: ReadonlyMap<string, string>;
  /** Those whose stored data must be written anew, even if nothing happens to them. */
  readonly outdated: ReadonlySet<string>;
  /** Only for those who have stored data of their own. */
  readonly origins: ReadonlyMap<string, Origin>;
  readonly users: readonly UserRecord[];
  /** Only those that a request names. */
  readonly messages: ReadonlyMap<string, MessageRecord | undefined>;
  readonly playersOwnAny: boolean;
  readonly trace: Table["trace"];
  /** Actors that could not be read. They are left out, and nothing is written to them. */
  readonly readErrors: ReadonlyMap<string, Refusal>;
}

export const clockNow = ({ clock, worldTime }: Snapshot): ClockReading => readClock(clock, worldTime);

/** When a moment of hazard time falls on the world's clock, if all time counts from now on. */
export const onWorldClock = (snapshot: Snapshot, at: number): number =>
  snapshot.worldTime + clockNow(snapshot).lag + (at - snapshot.world.at);

export const whereOf = (snapshot: Snapshot, uuid: string): Where => snapshot.wheres.get(uuid) ?? UNMOVED;

/** A place's own time, in which its events are given. */
export const timeAt = ({ world, runningSince }: Snapshot, { uuid, schedule }: Place): number =>
  world.at - (schedule.isAbsolute ? 0 : (runningSince.get(uuid)?.at ?? world.at));

/** A `worldTime` before the snapshot's own is in uncounted time that is being passed. */
export const reckoningOf = (snapshot: Snapshot, worldTime = snapshot.worldTime): Reckoning => ({
  calendar: snapshot.calendar,
  worldTime,
  uncounted: clockNow(snapshot).uncounted,
  isPassing: worldTime < snapshot.worldTime,
});

/** How much further the calendar has moved than a running place's own time, since its events were stored. */
export function driftAt({ runningSince, world }: Snapshot, { uuid }: Place, worldTime: number): number {
  const since = runningSince.get(uuid);
  const drift = since ? worldTime - since.worldTime - (world.at - since.at) : 0;
  return Math.abs(drift) < 1 ? 0 : drift;
}

/** The place with its events counted from now, which is `worldTime` on the calendar. */
export function fromNow(snapshot: Snapshot, place: Place, worldTime = snapshot.worldTime): Place {
  const at = timeAt(snapshot, place);
  const counted = countedFrom(place, at);
  if (!snapshot.runningSince.has(place.uuid)) return counted;
  const having = (events: readonly TimedEvent[]) => ({
    ...counted,
    schedule: { ...counted.schedule, events: byTurn(events) },
  });
  if (!hasHours(place.schedule)) return having(counted.schedule.events);
  const { calendar } = snapshot;
  const begun = place.schedule.events.filter((event) => hasBegun(event, at));
  const come = begun.flatMap((event) => (event.at > 0 ? { ...event, at: event.at - at } : []));
  const events = onTheirDates(
    counted.schedule.events.map((event) =>
      begun.some(({ id }) => id === event.id) ? havingCome(event, calendar) : following(event, come, calendar),
    ),
    driftAt(snapshot, place, worldTime),
    reckoningOf(snapshot, worldTime),
  );
  return having(events);
}

/** What a place is like at this moment, by its schedule. */
export const conditionsNow = (snapshot: Snapshot, place: Place): Values =>
  conditionsAt(place, timeAt(snapshot, place), snapshot.phase);

export const setupOf = (snapshot: Snapshot, uuid: string): Setup => snapshot.setups.get(uuid) ?? NO_SETUP;

/** A GM owns every actor. */
export const isOwner = (snapshot: Snapshot, user: Pick<UserRecord, "id" | "isGM">, uuid: string): boolean =>
  user.isGM || (snapshot.actors.get(uuid)?.owners.includes(user.id) ?? false);

/** The actor, or the reason why nothing can be done with it. */
export function actorAt(snapshot: Snapshot, uuid: string): ActorRecord {
  const actor = snapshot.actors.get(uuid);
  if (!actor) throw new Refusal("unknownActor", { uuid: uuid.slice(0, LIMITS.textLength) });
  const error = snapshot.readErrors.get(uuid);
  if (error) throw error;
  return actor;
}

export function personAt(snapshot: Snapshot, uuid: string): Person {
  const { name } = actorAt(snapshot, uuid);
  const person = findPerson(snapshot.world, uuid);
  if (!person) throw new Refusal("notAPerson", { name });
  return person;
}

export function vehicleAt(snapshot: Snapshot, uuid: string): Vehicle {
  const { name } = actorAt(snapshot, uuid);
  const vehicle = findVehicle(snapshot.world, uuid);
  if (!vehicle) throw new Refusal("notAVehicle", { name });
  return vehicle;
}

export function vesselAt(snapshot: Snapshot, uuid: string): Vessel {
  const { name } = actorAt(snapshot, uuid);
  const vessel = snapshot.vessels.get(uuid);
  if (!vessel) throw new Refusal("notAShip", { name });
  return vessel;
}

/** The vessel that a place is, or is the inside of. */
export function vesselOfPlace({ vessels, places }: Snapshot, place: string | null): Vessel | undefined {
  return vessels.get(places.get(place ?? "")?.inside ?? place ?? "");
}

export const decksOf = ({ places }: Snapshot, { uuid }: { readonly uuid: string }): Place[] =>
  [...places.values()].filter(({ inside }) => inside === uuid);

/** The place that keeps this one's conditions: a deck plan's are its vessel's. */
export const ownerOf = (snapshot: Snapshot, place: Place): Place =>
  snapshot.places.get(vesselOfPlace(snapshot, place.uuid)?.uuid ?? "") ?? place;

/** For a region: all that gets in from its scene, at one time or another. */
export function layersAround(snapshot: Snapshot, place: Place): Values[] {
  const scene = place.kind === "region" && !place.safe ? snapshot.places.get(place.scene ?? "") : undefined;
  return scene ? layersOf(ownerOf(snapshot, scene)) : [];
}

/** A place's own conditions, over those of its scene if it is a region. */
export function usualIn(snapshot: Snapshot, place: Place): Values {
  const [scene] = layersAround(snapshot, place);
  return { ...scene, ...place.conditions };
}

/** A scene, a vessel or the party's place. */
export function requirePlace({ places }: Snapshot, uuid: string) {
  const place = places.get(uuid);
  if (!place || place.kind === "region") throw new Refusal("unknownPlace");
  return place;
}

/** A pattern is no person. */
export function castMember(snapshot: Snapshot, uuid: string) {
  const { name } = personAt(snapshot, uuid);
  const actor = actorAt(snapshot, uuid);
  if (actor.isPattern) throw new Refusal("pattern", { name });
  return actor;
}

/** Of their vehicle's token, or else of their own, on the scene that they are on or start on. */
export function footprintOf(snapshot: Snapshot, uuid: string): Footprint | undefined {
  const tokens = [vehicleOf(snapshot.world, uuid)?.uuid, uuid].flatMap(
    (each) => snapshot.actors.get(each ?? "")?.tokens ?? [],
  );
  const scenes = [...whereOf(snapshot, uuid).in, ...snapshot.board.running];
  return scenes.flatMap((scene) => tokens.filter((token) => token.scene === scene))[0]?.footprint;
}
