import type { Vehicle } from "../../core/vehicle.js";
import { vehicleOf } from "../../core/world.js";
import { tetheredTo, vesselOfPlace } from "./berth.js";
import { statedAt } from "../exposure/exposure.js";
import { PARTY } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { ANYWHERE, whereabouts } from "./whereabouts.js";

/** The place that someone is in, where a deck plan counts as its vessel. */
export function placeOf(snapshot: Snapshot, uuid: string): string | null {
  const { place } = whereabouts(snapshot, actorAt(snapshot, uuid));
  return vesselOfPlace(snapshot, place)?.uuid ?? place;
}

/** The party's place is beside the active scene, unless a hazard tells the two apart. */
function isBesideParty(snapshot: Snapshot, uuid: string): boolean {
  const { place, spots } = whereabouts(snapshot, actorAt(snapshot, uuid));
  const isCalm = !statedAt(snapshot, PARTY, ANYWHERE).size && !statedAt(snapshot, place, spots).size;
  return isCalm && snapshot.places.get(place ?? "")?.isActiveScene === true;
}

/**
 * Whether someone who is on no running map counts as beside `other`. A party member with no token does if `other` is
 * beside the party's place. Anyone else with no token always does. With a token on a map that is not running, they do if
 * `other` is on that map or has no token in play.
 */
function isUnplacedBeside(snapshot: Snapshot, uuid: string, other: string): boolean {
  const actor = actorAt(snapshot, uuid);
  const { place, reason } = whereabouts(snapshot, actor);
  if (place !== null) return reason === "noToken" && isBesideParty(snapshot, other);
  const theirs = whereabouts(snapshot, actorAt(snapshot, other));
  return reason === "noToken" || !theirs.tokens.length || actor.scenes.includes(theirs.place ?? "");
}

/** Whether one can lend the other a hand. How far apart they stand on one map is left to the table. */
export function areTogether(snapshot: Snapshot, one: string, other: string): boolean {
  if (one === other || vehicleOf(snapshot.world, one)?.occupants.includes(other)) return true;
  const place = placeOf(snapshot, one);
  if (place === null || place !== placeOf(snapshot, other))
    return isUnplacedBeside(snapshot, one, other) || isUnplacedBeside(snapshot, other, one);
  // A vessel in open space counts as in the party's place only for want of another.
  const isAdrift = (uuid: string) => tetheredTo(snapshot, uuid)?.inSpace === true;
  return place !== PARTY || isAdrift(one) === isAdrift(other);
}

/**
 * A vehicle is at its token, and with none on a running scene it is with those aboard. An empty one that has no token at
 * all is at hand anywhere, and one that stands on an old map is at hand only where play goes on without a map.
 */
export function isNearby(snapshot: Snapshot, vehicle: Vehicle, uuid: string): boolean {
  const here = placeOf(snapshot, uuid);
  const actor = actorAt(snapshot, vehicle.uuid);
  // On a travel map only the vehicle has a token.
  if (whereabouts(snapshot, actor).tokens.length)
    return placeOf(snapshot, vehicle.uuid) === here || (here === PARTY && isBesideParty(snapshot, vehicle.uuid));
  const others = vehicle.occupants
    .filter((each) => !snapshot.readErrors.has(each))
    .flatMap((each) => placeOf(snapshot, each) ?? []);
  if (others.length) return others.includes(here ?? "");
  return !actor.scenes.length || here === PARTY || actor.scenes.includes(here ?? "");
}
