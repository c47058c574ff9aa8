// A calendar's ticks store nothing, so what a running place has stored is behind what it has left.
import { hasHours } from "../../core/schedule.js";
import { flagPath } from "../module-id.js";
import type { Table } from "../ports.js";
import { readSnapshot } from "./read-snapshot.js";
import { toSave } from "./stored-places.js";
import { encodeFlag } from "../storage/format.js";
import { fromNow, ownerOf } from "../world/snapshot.js";

/** By the flag of each place on a scene or a ship, or else of any region, the flag for a copy that is made of it now. */
export function flagsForCopy(table: Table, source?: string): Map<unknown, string> {
  const snapshot = readSnapshot(table, { reach: "map", named: source ? [source] : [] });
  const pairs = [...snapshot.places.values()].flatMap((place) => {
    const owner = ownerOf(snapshot, place);
    const runs = snapshot.runningSince.has(owner.uuid);
    const isMeant = source ? (place.scene ?? place.uuid) === source : place.kind === "region";
    if (!isMeant || place.error || !(runs || place.inside)) return [];
    const now = fromNow(snapshot, owner);
    const stop = runs && hasHours(now.schedule) && { stoppedAt: snapshot.worldTime };
    const places = new Map(snapshot.places).set(owner.uuid, { ...now, schedule: { ...now.schedule, ...stop } });
    const saved = toSave({ ...snapshot, places }, places.get(place.uuid) ?? place);
    return [[table.valueAt(place.uuid, flagPath("place")), encodeFlag(saved)] as const];
  });
  return new Map(pairs);
}
