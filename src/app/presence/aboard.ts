import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { vesselOfPlace } from "./berth.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";
import { whereabouts } from "./whereabouts.js";

export function vesselAt(snapshot: Snapshot, uuid: string): Vessel {
  const { name } = actorAt(snapshot, uuid);
  const vessel = snapshot.vessels.get(uuid);
  if (!vessel) throw new Refusal("notAShip", { name });
  return vessel;
}

/** The vessel that someone is inside now: they were put aboard, or their token is on its deck plan. */
export function vesselAboard(snapshot: Snapshot, uuid: string): Vessel | undefined {
  const actor = snapshot.vessels.size ? snapshot.actors.get(uuid) : undefined;
  return actor && vesselOfPlace(snapshot, whereabouts(snapshot, actor).place);
}

export const peopleAboard = (snapshot: Snapshot, vessel: Vessel): Person[] =>
  snapshot.world.people.filter(({ uuid }) => vesselAboard(snapshot, uuid)?.uuid === vessel.uuid);
