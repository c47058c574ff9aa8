import { dryAt, parked } from "../../core/vehicles/journey.js";
import type { Draft } from "../ledger/draft.js";

/** Fuel that an undone tick had used up would run out again with the next. The vehicle is parked with it instead. */
export function parkBeforeDry(draft: Draft): void {
  const { head, world } = draft.snapshot;
  const vehicles = world.vehicles.map((vehicle) => {
    const ranDry = (dryAt(vehicle, world.at) ?? Infinity) <= (head.begunBy ?? -Infinity);
    return ranDry ? parked(vehicle, world.at) : vehicle;
  });
  draft.world = { ...world, vehicles };
}
