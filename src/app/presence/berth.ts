// What people have to do with vessels, as far as it can be told without knowing where they are.
import type { Place } from "../world/places.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";

/** The vessel that a place is, or is the inside of. */
export function vesselOfPlace({ vessels, places }: Snapshot, place: string | null): Vessel | undefined {
  return vessels.get(places.get(place ?? "")?.inside ?? place ?? "");
}

export const decksOf = ({ places }: Snapshot, { uuid }: Vessel): Place[] =>
  [...places.values()].filter(({ inside }) => inside === uuid);

/** The place that keeps this one's conditions: a deck plan's are its vessel's. */
export const ownerOf = (snapshot: Snapshot, place: Place): Place =>
  snapshot.places.get(vesselOfPlace(snapshot, place.uuid)?.uuid ?? "") ?? place;

/** The vessel that someone was put aboard, whatever their tokens say. */
export function boardedVessel(snapshot: Snapshot, uuid: string): Vessel | undefined {
  const { chosenPlace, berth } = setupOf(snapshot, uuid);
  if (chosenPlace && snapshot.places.has(chosenPlace)) return vesselOfPlace(snapshot, chosenPlace);
  return berth?.state === "aboard" || berth?.state === "idle" ? snapshot.vessels.get(berth.vessel) : undefined;
}

/** The vessel that someone is on a spacewalk from. */
export function tetheredTo(snapshot: Snapshot, uuid: string): Vessel | undefined {
  const { chosenPlace, berth } = setupOf(snapshot, uuid);
  return berth?.state === "spacewalk" && !chosenPlace ? snapshot.vessels.get(berth.vessel) : undefined;
}
