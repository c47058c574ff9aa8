import type { Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { allAboard } from "../../core/vehicles/hull.js";
import {
  dryAt,
  FUEL,
  fuelLeft,
  isUnderWay,
  parked,
  setOut,
  strandedBy,
  withFuelClock,
} from "../../core/vehicles/journey.js";
import type { Vehicle } from "../../core/vehicle.js";
import type { World } from "../../core/world.js";
import type { Draft } from "../world/draft.js";

/** The person with a clock for their vehicle's fuel, in a game that counts it. */
export const withFuel = (rules: RuleSet, person: Person, vehicle: Vehicle | undefined, at: number): Person =>
  rules.hazards.some(({ id }) => id === FUEL) ? withFuelClock(person, vehicle, at) : person;

/** The vehicles that are under way. */
export const journeysIn = ({ vehicles, at }: World): string[] =>
  vehicles.filter((vehicle) => isUnderWay(vehicle, at)).map(({ uuid }) => uuid);

/** These vehicles are under way if they can be, and the others are parked. */
export function withJourneys(world: World, underWay: readonly string[]): World {
  const { at } = world;
  const vehicles = world.vehicles.map((vehicle) =>
    underWay.includes(vehicle.uuid) && !strandedBy(vehicle, at) ? setOut(vehicle, at) : parked(vehicle, at),
  );
  return { ...world, vehicles };
}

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
