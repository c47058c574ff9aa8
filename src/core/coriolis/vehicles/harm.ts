import { wholeNumber } from "../../fields.js";
import type { Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Step } from "../../rules.js";
import { isWrecked, SHELTERS, shelterTrait, type Vehicle } from "../../vehicle.js";
import { vehicleOf, withPerson, type World } from "../../world.js";
import { hurt, soak, wornArmor } from "../damage.js";
import { withVehicle } from "../../seats.js";

export const POINTS = wholeNumber("points", 0, 10_000);

const eachAboard = (world: World, { occupants }: Vehicle, change: (person: Person) => Person): World => ({
  ...world,
  people: world.people.map((person) => (occupants.includes(person.uuid) ? change(person) : person)),
});

/** Done here as well as by exposure, because a ram can take effect in the middle of a long span of time. */
const unsheltered = (person: Person): Person => ({
  ...person,
  granted: person.granted.filter(({ trait }) => !SHELTERS.some((shelter) => shelterTrait(shelter) === trait)),
});

/** Ruling: everyone takes the whole hit that got through the vehicle's armor, and rolls none of their own. */
export const hurtAboard = (world: World, vehicle: Vehicle, damage: number, step: Step): World =>
  eachAboard(world, vehicle, (person) =>
    person.dead ? person : hurt(person, damage, { kind: "inWreck", words: { damage } }, step),
  );

/** Coriolis, Damage to Vehicles: armor as for people, and no critical injuries. Only a ram's wreck hurts those aboard. */
export function damageVehicle(
  world: World,
  vehicle: Vehicle,
  points: number,
  kind: "hit" | "rammed",
  step: Step,
): World {
  const { damage, rolls } = soak(points, [{ rating: vehicle.armor, source: undefined }], step);
  const lost = Math.min(vehicle.hp, damage);
  const hit = { ...vehicle, hp: vehicle.hp - lost };
  step.report(vehicle, { kind, words: { damage: points }, rolls, hp: -lost });
  if (lost === 0 || !isWrecked(hit)) return withVehicle(world, hit);
  step.report(vehicle, { kind: kind === "hit" ? "wreckedByHit" : "wreckedByRam", words: { damage } });
  const wrecked = eachAboard(withVehicle(world, hit), hit, unsheltered);
  return kind === "rammed" ? hurtAboard(wrecked, hit, damage, step) : wrecked;
}

/** Ruling: the armor of the vehicle that they are in is rolled with their own. */
export function damagePerson(world: World, person: Person, points: number, kind: "hit" | "rammed", step: Step): World {
  const hull = { rating: vehicleOf(world, person.uuid)?.armor ?? 0, source: { key: "vehicle.armor" } };
  const { damage, rolls } = soak(points, [hull, wornArmor(person)], step);
  return withPerson(world, hurt(person, damage, { kind, words: { damage: points }, rolls }, step));
}

/** Ruling: there is no rule for repairs, so the table says how many points. */
export function repair(world: World, vehicle: Vehicle, points: number, step: Step): World {
  if (vehicle.hp >= vehicle.maxHp) throw new Refusal("undamaged", { vehicle: vehicle.name });
  const hp = Math.min(vehicle.maxHp, vehicle.hp + points);
  step.report(vehicle, { kind: "repaired", hp: hp - vehicle.hp });
  return withVehicle(world, { ...vehicle, hp });
}
