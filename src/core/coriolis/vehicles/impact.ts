import { soak } from "../../armor.js";
import type { Values } from "../../fields.js";
import type { OpenRoll, Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Step } from "../../rules.js";
import { findVehicle } from "../../seats.js";
import { isWrecked, type Vehicle } from "../../vehicle.js";
import { damageHull, type Blow } from "../../vehicles/hull.js";
import { findPerson, vehicleOf, withPerson, type World } from "../../world.js";
import { armorAround, hurt } from "../damage.js";
import { sidesOf } from "../skill-test.js";
import { stillDriven } from "./pilot.js";

/** Ruling: from starting hit points, however damaged the vehicle is. */
export const ramDamage = (vehicle: Vehicle): number => Math.ceil(vehicle.maxHp / 5);

export const isVehicle = (target: Person | Vehicle): target is Vehicle => "seats" in target;

/** Coriolis, Ramming Vehicles. Ruling: a ram reaches passengers only by wrecking their vehicle. */
export function whyNotRam(world: World, vehicle: Vehicle, target: Person | Vehicle): Refusal | undefined {
  const words = { vehicle: vehicle.name, name: target.name };
  const carrier = vehicleOf(world, target.uuid);
  if (target.uuid === vehicle.uuid) return new Refusal("ramsItself", words);
  if (carrier?.uuid === vehicle.uuid) return new Refusal("ramsOwnCrew", words);
  if (carrier && !isWrecked(carrier)) return new Refusal("ramsPassenger", words);
  if (!isVehicle(target)) return undefined;
  if (isWrecked(target)) return new Refusal("ramsWreck", words);
  if (vehicle.maxHp >= target.maxHp) return undefined;
  return new Refusal("tooLight", { ...words, has: vehicle.maxHp, needs: target.maxHp });
}

/** The two sides of a ram, while it could still be made. */
function sidesOfRam(world: World, ram: Values) {
  const vehicle = findVehicle(world, ram.vehicle);
  const target = findVehicle(world, ram.target) ?? findPerson(world, String(ram.target));
  const isPossible = vehicle && target && stillDriven(world, vehicle, ram.by) && !whyNotRam(world, vehicle, target);
  return isPossible ? { vehicle, target } : undefined;
}

/** For the roll of a ram, or of a defence against it. */
export const canStillLand = (world: World, _person: Person, { details }: OpenRoll): boolean =>
  sidesOfRam(world, details) !== undefined;

/**
 * Applies a ram whose rolls are final, if it could still be made. `ram` has the `vehicle`, the `target`, who it was
 * rolled `by`, and the sixes of the two rolls as `hits` and `parries`.
 */
export function impact(world: World, ram: Values, step: Step): World {
  const roller = { uuid: String(ram.by) };
  const concerns = sidesOf(roller, { details: ram });
  const sixes = Number(ram.hits) - Number(ram.parries ?? 0);
  if (sixes <= 0) {
    step.report(roller, { kind: ram.hits ? "ramParried" : "ramMissed", concerns });
    return world;
  }
  const sides = sidesOfRam(world, ram);
  if (!sides) {
    step.report(roller, { kind: "ramLost", concerns });
    return world;
  }
  const { vehicle, target } = sides;
  // Ruling: every extra six is a point of damage.
  const words = { weapon: ramDamage(vehicle), extra: sixes - 1 };
  step.report(roller, { kind: "ramHit", words, concerns });
  const blow = { kind: "rammed", points: words.weapon + words.extra, others: [roller.uuid] } as const;
  return isVehicle(target) ? damageVehicle(world, target, blow, step) : damagePerson(world, target, blow, step);
}

/** Ruling: everyone takes the whole hit that got through the vehicle's armor, and rolls none of their own. */
export const hurtInWreck = (
  world: World,
  victims: readonly string[],
  damage: number,
  step: Step,
  others: readonly string[] = [],
): World => ({
  ...world,
  people: world.people.map((person) => {
    if (person.dead || !victims.includes(person.uuid)) return person;
    return hurt(person, damage, { kind: "inWreck", words: { damage }, concerns: [person.uuid, ...others] }, step);
  }),
});

/** Coriolis, Ramming Vehicles: only a ram's wreck hurts those aboard. */
export function damageVehicle(world: World, vehicle: Vehicle, blow: Blow, step: Step): World {
  const hit = damageHull(world, vehicle, blow, step);
  if (hit.wreckedBy === undefined || blow.kind !== "rammed") return hit.world;
  return hurtInWreck(hit.world, vehicle.occupants, hit.wreckedBy, step, blow.others);
}

export function damagePerson(world: World, person: Person, { kind, points, others = [] }: Blow, step: Step): World {
  const { damage, rolls } = soak(points, armorAround(world, person), step);
  const concerns = [person.uuid, ...others];
  return withPerson(world, hurt(person, damage, { kind, words: { damage: points }, rolls, concerns }, step));
}
