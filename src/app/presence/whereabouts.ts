// Every person, vehicle and ship is in exactly one thing. All that is known of where they are is a walk along that.
import type { Person } from "../../core/person.js";
import { findVehicle } from "../../core/seats.js";
import { allAboard } from "../../core/vehicles/hull.js";
import { findPerson, vehicleOf } from "../../core/world.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { documentOf, isHull, type Spot } from "../storage/where.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import { conditionsNow, vesselOfPlace, whereOf, type Snapshot } from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";
import { inParty } from "./party.js";

export interface Whereabouts {
  /** The scene, the ship or the party's place whose conditions are around them. */
  readonly place: string;
  /** The tokens that stand for them there. */
  readonly tokens: readonly TokenRecord[];
  /** Where in that place they are. */
  readonly spots: readonly Spot[];
  /** The ship on whose hull they are. */
  readonly hull?: string;
}

export const ANYWHERE: readonly Spot[] = [{ behaviours: [], elevationMetres: 0 }];

export const tokensOn = ({ tokens }: ActorRecord, scene: string): TokenRecord[] =>
  tokens.filter((token) => token.scene === scene);

/** The active scene if the actor has a token there, or else one that the GM keeps running. A ship is never inside itself. */
export function shownScene(
  snapshot: Snapshot,
  actor: ActorRecord,
  counts = (_scene: Place) => true,
): string | undefined {
  const scenes = actor.tokens
    .flatMap(({ scene }) => snapshot.places.get(scene) ?? [])
    .filter((scene) => runsByItself(scene) && scene.inside !== actor.uuid && counts(scene));
  return scenes.find(({ isActiveScene }) => isActiveScene)?.uuid ?? scenes.map(({ uuid }) => uuid).sort()[0];
}

/** Where something is until it is first moved. A vehicle that is on no running map starts with those in it. */
function startOf(snapshot: Snapshot, actor: ActorRecord): string {
  const shown = shownScene(snapshot, actor);
  if (shown || actor.kind === "vessel" || inParty(snapshot, actor)) return shown ?? PARTY;
  const crew = findVehicle(snapshot.world, actor.uuid)?.occupants.flatMap((uuid) => snapshot.actors.get(uuid) ?? []);
  const isTheirs = crew && (actor.isPlayed || crew.some((each) => inParty(snapshot, each)));
  const home = actor.scenes.find((scene) => snapshot.board.running.includes(scene)) ?? actor.scenes[0];
  if (home && !isTheirs) return home;
  const leader = crew?.find((each) => inParty(snapshot, each)) ?? crew?.[0];
  return leader ? placeOf(snapshot, leader) : PARTY;
}

/** What the actor is in, leaving aside any seat. In a ship, a token on a running deck plan says which part. */
function placeOf(snapshot: Snapshot, actor: ActorRecord): string {
  const stored = whereOf(snapshot, actor.uuid).in;
  const place =
    stored.find((each) => snapshot.places.has(documentOf(each))) ?? stored.at(-1) ?? startOf(snapshot, actor);
  return (snapshot.vessels.has(place) && shownScene(snapshot, actor, ({ inside }) => inside === place)) || place;
}

function holderOf(snapshot: Snapshot, uuid: string): string | undefined {
  if (isHull(uuid)) return snapshot.actors.has(documentOf(uuid)) ? documentOf(uuid) : undefined;
  const actor = snapshot.actors.get(uuid);
  if (actor) return vehicleOf(snapshot.world, uuid)?.uuid ?? placeOf(snapshot, actor);
  return vesselOfPlace(snapshot, uuid)?.uuid;
}

/** What something is in, then what that is in, out to a scene or the party's place. A deck plan is in its ship. */
export function chainOf(snapshot: Snapshot, uuid: string): string[] {
  const chain: string[] = [];
  for (let holder = holderOf(snapshot, uuid); holder; holder = holderOf(snapshot, holder)) {
    // Two ships may each have a token in the other's hangar.
    if (holder === uuid || chain.includes(holder)) return [...chain, PARTY];
    chain.push(holder);
  }
  return chain;
}

/** Water reaches to its surface for someone who has swum up to that, though Foundry has their token above the region. */
function swimming(snapshot: Snapshot, token: TokenRecord): TokenRecord {
  const person = token.stacked?.length ? findPerson(snapshot.world, token.actor) : undefined;
  if (!person) return token;
  const water = (token.stacked ?? []).filter((uuid) => {
    const region = snapshot.places.get(uuid);
    return (
      region?.topMetres === token.elevationMetres &&
      snapshot.rules.motion?.swimsIn?.(person, conditionsNow(snapshot, region))
    );
  });
  return { ...token, behaviours: [...token.behaviours, ...water] };
}

export function whereabouts(snapshot: Snapshot, actor: ActorRecord): Whereabouts {
  const holder = holderOf(snapshot, actor.uuid) ?? PARTY;
  const carrier = snapshot.actors.get(documentOf(holder));
  if (!carrier || (carrier.kind === "vessel" && !isHull(holder))) {
    const tokens = tokensOn(actor, holder).map((token) => swimming(snapshot, token));
    const { spot } = whereOf(snapshot, actor.uuid);
    return { place: holder, tokens, spots: tokens.length ? tokens : spot ? [spot] : ANYWHERE };
  }
  // In a vehicle, its token counts before their own. On a hull, their own comes first.
  const carried = { ...whereabouts(snapshot, carrier), ...(isHull(holder) && { hull: carrier.uuid }) };
  const tokens = tokensOn(actor, carried.place);
  return tokens.length && (isHull(holder) || !carried.tokens.length) ? { ...carried, tokens, spots: tokens } : carried;
}

/** An NPC or a vehicle that has no token and has never been moved. One who is in a vehicle goes by all who are in it. */
export function isAtHandAnywhere(snapshot: Snapshot, uuid: string): boolean {
  const vehicle = vehicleOf(snapshot.world, uuid) ?? findVehicle(snapshot.world, uuid);
  return (vehicle ? allAboard(vehicle) : [uuid]).every((each) => {
    const actor = snapshot.actors.get(each);
    if (!actor || actor.kind === "vessel" || inParty(snapshot, actor)) return false;
    return !actor.scenes.length && !whereOf(snapshot, each).in.length;
  });
}

/** Whether one can board, ram, treat or supply the other. How far apart they stand on one map is left to the table. */
export const areTogether = (snapshot: Snapshot, one: string, other: string): boolean =>
  chainOf(snapshot, one).at(-1) === chainOf(snapshot, other).at(-1) ||
  isAtHandAnywhere(snapshot, one) ||
  isAtHandAnywhere(snapshot, other);

/** The ship that someone is inside. */
export function vesselAboard(snapshot: Snapshot, uuid: string): Vessel | undefined {
  const actor = snapshot.vessels.size ? snapshot.actors.get(uuid) : undefined;
  return actor && vesselOfPlace(snapshot, whereabouts(snapshot, actor).place);
}

export const peopleAboard = (snapshot: Snapshot, vessel: Vessel): Person[] =>
  snapshot.world.people.filter(({ uuid }) => vesselAboard(snapshot, uuid)?.uuid === vessel.uuid);

/** The ship on whose hull someone is. */
export const tetheredTo = (snapshot: Snapshot, uuid: string): Vessel | undefined =>
  snapshot.vessels.get(documentOf(chainOf(snapshot, uuid).find(isHull) ?? ""));

/** The places whose conditions may reach the actor, by UUID. Inside a vessel, those around it count too. */
export function placesAround(snapshot: Snapshot, actor: ActorRecord): string[] {
  const found = new Set<string>();
  const actors = new Set([actor]);
  for (const each of actors) {
    const { place, spots } = whereabouts(snapshot, each);
    const vessel = snapshot.actors.get(vesselOfPlace(snapshot, place)?.uuid ?? "");
    for (const uuid of [place, vessel?.uuid, ...spots.flatMap(({ behaviours }) => behaviours)])
      if (uuid) found.add(uuid);
    if (vessel) actors.add(vessel);
  }
  return [...found];
}
