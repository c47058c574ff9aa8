import { soak } from "../../armor.js";
import type { Person } from "../../person.js";
import type { Step } from "../../rules.js";
import type { Vehicle } from "../../vehicle.js";
import { damageHull, type Blow } from "../../vehicles/hull.js";
import { withPerson, type World } from "../../world.js";
import { armorAround, hurt } from "../damage.js";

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
