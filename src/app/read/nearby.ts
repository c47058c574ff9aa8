import type { Vehicle } from "../../core/vehicle.js";
import { vesselOfPlace } from "./berth.js";
import { statedAt } from "./exposure.js";
import { PARTY } from "./places.js";
import { actorAt, type Snapshot } from "./snapshot.js";
import { ANYWHERE, whereabouts } from "./whereabouts.js";

/**
 * A vehicle is at its token, and with none on a running scene it is with those aboard. An empty one that has no token at
 * all is at hand anywhere, and one that stands on an old map is at hand only where play goes on without a map.
 */
export function isNearby(snapshot: Snapshot, vehicle: Vehicle, uuid: string): boolean {
  const placeOf = (each: string) => {
    const { place } = whereabouts(snapshot, actorAt(snapshot, each));
    return vesselOfPlace(snapshot, place)?.uuid ?? place;
  };
  const here = placeOf(uuid);
  const actor = actorAt(snapshot, vehicle.uuid);
  const { place, tokens } = whereabouts(snapshot, actor);
  if (tokens.length) {
    // On a travel map only the vehicle has a token. The party is beside it, unless a hazard tells the two apart.
    const isTravelling = here === PARTY && snapshot.places.get(place ?? "")?.isActiveScene === true;
    const isCalm = !statedAt(snapshot, PARTY, ANYWHERE).size && !statedAt(snapshot, place, tokens).size;
    return placeOf(vehicle.uuid) === here || (isTravelling && isCalm);
  }
  const others = vehicle.occupants
    .filter((each) => !snapshot.readErrors.has(each))
    .flatMap((each) => placeOf(each) ?? []);
  if (others.length) return others.includes(here ?? "");
  return !actor.scenes.length || here === PARTY || actor.scenes.includes(here ?? "");
}
