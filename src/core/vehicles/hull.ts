import { soak, type Armor } from "../armor.js";
import { wholeNumber } from "../fields.js";
import type { Person } from "../person.js";
import { POINT_UNITS } from "../quantity.js";
import { Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import { withVehicle } from "../seats.js";
import { isWrecked, SHELTERS, shelterTrait, type Vehicle } from "../vehicle.js";
import type { World } from "../world.js";

export const POINTS = { ...wholeNumber("points", 0, 10_000), units: POINT_UNITS };

/** What caused damage, and who had a part in it besides the one who takes it. */
export interface Blow {
  readonly kind: "hit" | "rammed";
  readonly points: number;
  readonly others?: readonly string[];
  /** In place of the vehicle's own. */
  readonly armor?: readonly Armor[];
}

/** A vehicle and everyone in it. */
export const allAboard = ({ uuid, occupants }: Vehicle): string[] => [uuid, ...occupants];

/** Done here as well as by exposure, because a ram can take effect in the middle of a long span of time. */
function unsheltered(world: World, { occupants }: Vehicle): World {
  const isShelter = (trait: string) => SHELTERS.some((shelter) => shelterTrait(shelter) === trait);
  const exposed = (person: Person) => ({ ...person, granted: person.granted.filter(({ trait }) => !isShelter(trait)) });
  return { ...world, people: world.people.map((each) => (occupants.includes(each.uuid) ? exposed(each) : each)) };
}

/** Coriolis, Damage to Vehicles: armor as for people, and no critical injuries. `wreckedBy` is the damage that wrecked it. */
export function damageHull(
  world: World,
  vehicle: Vehicle,
  { kind, points, others = [], armor = [{ rating: vehicle.armor, source: undefined }] }: Blow,
  step: Step,
): { world: World; wreckedBy?: number } {
  const { damage, rolls } = soak(points, armor, step);
  const lost = Math.min(vehicle.hp, damage);
  const hit = { ...vehicle, hp: vehicle.hp - lost };
  const concerns = [...allAboard(vehicle), ...others];
  step.report(vehicle, { kind, words: { damage: points }, rolls, hp: -lost, concerns });
  if (lost === 0 || !isWrecked(hit)) return { world: withVehicle(world, hit) };
  const words = { damage, wreck: step.operation ?? "" };
  step.report(vehicle, { kind: kind === "hit" ? "wreckedByHit" : "wreckedByRam", words, concerns });
  return { world: unsheltered(withVehicle(world, hit), hit), wreckedBy: damage };
}

/** Ruling: there is no rule for repairs, so the table says how many points. */
export function repair(world: World, vehicle: Vehicle, points: number, step: Step): World {
  if (vehicle.hp >= vehicle.maxHp) throw new Refusal("undamaged", { vehicle: vehicle.name });
  const hp = Math.min(vehicle.maxHp, vehicle.hp + points);
  step.report(vehicle, { kind: "repaired", hp: hp - vehicle.hp, concerns: allAboard(vehicle) });
  return withVehicle(world, { ...vehicle, hp });
}
