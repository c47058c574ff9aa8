import * as v from "valibot";
import type { Draft } from "../world/draft.js";
import { flagPath } from "../module-id.js";
import type { Snapshot } from "../world/snapshot.js";
import { findVehicle } from "../../core/seats.js";
import { DAY } from "../../core/time.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";

const wreckSchema = v.object({ id: v.string(), at: v.number(), aboard: v.array(v.string()) });
const storedSchema = v.pipe(v.string(), v.parseJson(), wreckSchema);

/** A wreck whose hit the GM may still pass on to those who were aboard. It is kept in a flag of the vehicle. */
type Wreck = v.InferOutput<typeof wreckSchema>;

const store = (draft: Draft, uuid: string, value: string) =>
  draft.writes.push({ uuid, path: flagPath("wreck"), value, label: null });

export function noteWreck(draft: Draft, { uuid, occupants }: Vehicle, id: string): void {
  if (occupants.length) store(draft, uuid, JSON.stringify({ id, at: draft.world.at, aboard: occupants }));
}

/** The offer ends when it is taken, when the vehicle is repaired, or after a day. */
export function openWreck(snapshot: Snapshot, uuid: string): Wreck | undefined {
  const vehicle = findVehicle(snapshot.world, uuid);
  const stored = v.safeParse(storedSchema, snapshot.actors.get(uuid)?.flags.wreck);
  if (!vehicle || !isWrecked(vehicle) || !stored.success) return undefined;
  return snapshot.world.at - stored.output.at < DAY ? stored.output : undefined;
}

export function closeWreck(draft: Draft, uuid: string): void {
  if (openWreck(draft.snapshot, uuid)) store(draft, uuid, "");
}
