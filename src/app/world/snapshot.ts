import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { Vehicle } from "../../core/vehicle.js";
import { findPerson, type World } from "../../core/world.js";
import { findVehicle } from "../../core/seats.js";
import type { ActorRecord, MessageRecord, Settings, UserRecord } from "../ports.js";
import type { Clock } from "../storage/clock.js";
import type { Head } from "../storage/ledger.js";
import type { Origin } from "../storage/person.js";
import { NO_SETUP, type Setup } from "../storage/person.js";
import type { Layout } from "./layout.js";
import type { Vessel } from "./vessel.js";
import type { Phase } from "../../core/calendar.js";

/** Everything that a command or a view needs, read at one moment. */
export interface Snapshot extends Settings, Layout {
  readonly head: Head;
  readonly worldTime: number;
  readonly clock: Clock;
  /** Day or night, at the moment that `world` is at. */
  readonly phase: Phase;
  readonly secret: boolean;
  /** `world.at` is hazard time. */
  readonly world: World;
  /** Those that are in play or were asked for. Each is also among the places, and has a stock. */
  readonly vessels: ReadonlyMap<string, Vessel>;
  readonly setups: ReadonlyMap<string, Setup>;
  /** Only for those who have stored data of their own. */
  readonly origins: ReadonlyMap<string, Origin>;
  readonly users: readonly UserRecord[];
  /** Only those that a request names. */
  readonly messages: ReadonlyMap<string, MessageRecord | undefined>;
  readonly playersOwnAny: boolean;
  /** Actors that could not be read. They are left out, and nothing is written to them. */
  readonly readErrors: ReadonlyMap<string, Refusal>;
}

/** When a moment of hazard time falls on the world's clock. */
export const onWorldClock = (snapshot: Snapshot, at: number): number => at - snapshot.clock.offset;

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
