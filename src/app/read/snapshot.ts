import { findVehicle } from "../../core/seats.js";
import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import type { Vehicle } from "../../core/vehicle.js";
import { findPerson, type Stock, type World } from "../../core/world.js";
import { Refusal, orRefusal } from "../../core/refusal.js";
import { readHead, type Clock, type Head } from "../storage/ledger.js";
import { barePlace, PARTY, partyPlace, readPlace, type Place } from "./places.js";
import type { ActorRecord, Settings, Table, UserRecord } from "../ports.js";
import { checkConditions, readPerson } from "./person.js";
import { readVehicle } from "./vehicle.js";
import { NO_SETUP, type Origin, type Setup } from "../storage/person.js";

/** Everything that a command or a view needs, read at one moment. */
export interface Snapshot extends Settings {
  readonly head: Head;
  readonly worldTime: number;
  readonly clock: Clock;
  readonly secret: boolean;
  /** `world.at` is hazard time. */
  readonly world: World;
  readonly actors: ReadonlyMap<string, ActorRecord>;
  readonly setups: ReadonlyMap<string, Setup>;
  readonly origins: ReadonlyMap<string, Origin>;
  readonly places: ReadonlyMap<string, Place>;
  readonly users: readonly UserRecord[];
  /** Actors and places that could not be read. They are left out, and nothing is written to them. */
  readonly readErrors: ReadonlyMap<string, Refusal>;
}

const hazardTime = (clock: Clock, worldTime: number): number => clock.leap?.from ?? worldTime + clock.offset;

/** When a moment of hazard time falls on the world's clock. */
export const onWorldClock = (snapshot: Snapshot, at: number): number => at - snapshot.world.at + snapshot.worldTime;

export const setupOf = (snapshot: Snapshot, uuid: string): Setup => snapshot.setups.get(uuid) ?? NO_SETUP;

/** A GM owns every actor. */
export const isOwner = (snapshot: Snapshot, user: Pick<UserRecord, "id" | "isGM">, uuid: string): boolean =>
  user.isGM || (snapshot.actors.get(uuid)?.owners.includes(user.id) ?? false);

/** A player character, unless it is only the pattern for unlinked tokens. */
export const isCrew = (snapshot: Snapshot, { uuid, isPlayer }: Pick<Person, "uuid" | "isPlayer">): boolean =>
  isPlayer && !snapshot.actors.get(uuid)?.isTemplate;

const inOrder = (a: ActorRecord, b: ActorRecord) =>
  a.name === b.name ? (a.uuid < b.uuid ? -1 : 1) : a.name < b.name ? -1 : 1;

/** An actor that is deleted or becomes a pattern gives up their seat, and a copied vehicle does not put anyone in two. */
function seated(vehicles: readonly Vehicle[], actors: Snapshot["actors"]): Vehicle[] {
  const taken = new Set<string>();
  return vehicles.map((vehicle) => {
    const occupants = vehicle.occupants.filter(
      (uuid) => actors.get(uuid)?.isTemplate === false && !taken.has(uuid) && taken.add(uuid),
    );
    return { ...vehicle, occupants, driver: occupants.find((uuid) => uuid === vehicle.driver) ?? null };
  });
}

export function readSnapshot(table: Table): Snapshot {
  const settings = table.settings();
  const { rules } = settings;
  const head = readHead(table);
  const { clock, party, secret } = head.shared;
  const records = table.actors().toSorted(inOrder);
  const people: Person[] = [];
  const vehicles: Vehicle[] = [];
  const stocks: Stock[] = [{ uuid: PARTY, water: party.water, food: party.food }];
  const setups = new Map<string, Setup>();
  const origins = new Map<string, Origin>();
  const readErrors = new Map<string, Refusal>();
  const attempt = (uuid: string, read: () => unknown) => {
    const outcome = orRefusal(read);
    if (outcome instanceof Refusal) readErrors.set(uuid, outcome);
  };

  for (const actor of records) {
    attempt(actor.uuid, () => {
      if (actor.kind === "vehicle") {
        const { vehicle, stock } = readVehicle(actor);
        vehicles.push(vehicle);
        stocks.push(stock);
      } else if (actor.kind === "person") {
        const { person, setup, origin } = readPerson(rules, actor, table.keepsInjuries);
        people.push(person);
        setups.set(actor.uuid, setup);
        if (origin) origins.set(actor.uuid, origin);
      }
    });
  }

  const places = new Map([[PARTY, partyPlace(checkConditions(rules, party.conditions, PARTY))]]);
  for (const record of table.places()) {
    places.set(record.uuid, barePlace(record));
    attempt(record.uuid, () => places.set(record.uuid, readPlace(rules, record)));
  }

  const worldTime = table.worldTime();
  const actors = new Map(records.map((actor) => [actor.uuid, actor]));
  const world = { at: hazardTime(clock, worldTime), people, vehicles: seated(vehicles, actors), stocks };
  return {
    ...settings,
    head,
    worldTime,
    clock,
    secret,
    world,
    actors,
    setups,
    origins,
    places,
    users: table.users(),
    readErrors,
  };
}

/** The actor, or the reason why nothing can be done with it. */
export function actorAt(snapshot: Snapshot, uuid: string): ActorRecord {
  const actor = snapshot.actors.get(uuid);
  if (!actor) throw new Refusal("unknownActor", { uuid: uuid.slice(0, LIMITS.textLength) });
  const trouble = snapshot.readErrors.get(uuid);
  if (trouble) throw trouble;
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
