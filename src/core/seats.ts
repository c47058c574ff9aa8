import type { Person } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Step } from "./rules.js";
import type { Vehicle } from "./vehicle.js";
import { replace, vehicleOf, type World } from "./world.js";
import { parked } from "./vehicles/journey.js";

export const withVehicle = (world: World, vehicle: Vehicle): World => ({
  ...world,
  vehicles: replace(world.vehicles, vehicle),
});

export const findVehicle = (world: World, uuid: unknown): Vehicle | undefined =>
  world.vehicles.find((each) => each.uuid === uuid);

export function vehicleCarrying(world: World, { uuid, name }: Person): Vehicle {
  const vehicle = vehicleOf(world, uuid);
  if (!vehicle) throw new Refusal("notAboard", { name });
  return vehicle;
}

export function leave(world: World, person: Person, step: Step): World {
  const vehicle = vehicleCarrying(world, person);
  step.report(person, { kind: "leftVehicle", words: { vehicle: vehicle.name }, concerns: [person.uuid] });
  return withVehicle(world, {
    // The last to get out parks it.
    ...(vehicle.occupants.length > 1 ? vehicle : parked(vehicle, step.at)),
    occupants: vehicle.occupants.filter((uuid) => uuid !== person.uuid),
    driver: vehicle.driver === person.uuid ? null : vehicle.driver,
  });
}

/** Coriolis, Passengers: the seats include the driver's. Whoever is in another vehicle gets out of it first. */
export function board(world: World, vehicle: Vehicle, person: Person, step: Step): World {
  const { name, seats, occupants } = vehicle;
  if (occupants.includes(person.uuid)) return world;
  if (occupants.length >= seats) throw new Refusal("vehicleFull", { vehicle: name, seats, name: person.name });
  const outside = vehicleOf(world, person.uuid) ? leave(world, person, step) : world;
  step.report(person, { kind: "boarded", words: { vehicle: name }, concerns: [person.uuid] });
  return withVehicle(outside, { ...vehicle, occupants: [...occupants, person.uuid] });
}

/** An occupant takes the controls, or gives them up. */
export function setDriving(world: World, person: Person, drives: boolean, step: Step): World {
  const vehicle = vehicleCarrying(world, person);
  if (drives === (vehicle.driver === person.uuid)) return world;
  step.report(person, { kind: drives ? "tookControls" : "leftControls", concerns: [person.uuid] });
  return withVehicle(world, { ...vehicle, driver: drives ? person.uuid : null });
}
