import { allAboard } from "../../core/vehicles/hull.js";
import { dryAt, fuelLeft, parked } from "../../core/vehicles/journey.js";
import type { Draft } from "../ledger/draft.js";

/** Fuel that an undone tick had used up would run out again with the next. The vehicle is parked with it instead. */
export function parkBeforeDry(draft: Draft): void {
  const { head, world } = draft.snapshot;
  const vehicles = world.vehicles.map((vehicle) => {
    const ranDry = (dryAt(vehicle, world.at) ?? Infinity) <= (head.begunBy ?? -Infinity);
    if (!ranDry) return vehicle;
    const words = { time: { seconds: fuelLeft(vehicle, world.at) ?? 0 } };
    draft.step().report(vehicle, { kind: "parkedByUndo", words, concerns: allAboard(vehicle) });
    return parked(vehicle, world.at);
  });
  draft.world = { ...world, vehicles };
}
