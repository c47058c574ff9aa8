import { rollTest, successes } from "../skill-test.js";
import type { Field, Values } from "../../fields.js";
import { leaveOpen } from "../../open-rolls.js";
import type { Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Step } from "../../rules.js";
import { isWrecked, type Vehicle } from "../../vehicle.js";
import { vehicleOf, withPerson, type World } from "../../world.js";
import { defend, impact, ramDamage, ramming } from "./impact.js";
import { atTheControls, failsUntrained, pilotPool, rollTypedPool } from "./pilot.js";

export const DEFENDS: Field = { id: "defends", kind: "flag", initial: false };

export const isVehicle = (target: Person | Vehicle): target is Vehicle => "seats" in target;

/** Coriolis, Ramming Vehicles. Ruling: a ram reaches passengers only by wrecking their vehicle. */
export function checkTarget(world: World, vehicle: Vehicle, target: Person | Vehicle): void {
  const words = { vehicle: vehicle.name, name: target.name };
  const carrier = vehicleOf(world, target.uuid);
  if (target.uuid === vehicle.uuid) throw new Refusal("ramsItself", words);
  if (carrier?.uuid === vehicle.uuid) throw new Refusal("ramsOwnCrew", words);
  if (carrier && !isWrecked(carrier)) throw new Refusal("ramsPassenger", words);
  if (!isVehicle(target)) return;
  if (isWrecked(target)) throw new Refusal("ramsWreck", words);
  if (vehicle.maxHp < target.maxHp)
    throw new Refusal("tooLight", { ...words, has: vehicle.maxHp, needs: target.maxHp });
}

/**
 * Rolls a ram. A driver's roll stays open even when every die is a six, so that the target can still defend. With
 * `input.defends` the target does so at once.
 */
export function ram(world: World, vehicle: Vehicle, target: Person | Vehicle, input: Values, step: Step): World {
  const driver = atTheControls(world, vehicle);
  checkTarget(world, vehicle, target);
  const defender = input.defends && !isVehicle(target) ? target : undefined;
  if (input.defends && !defender) throw new Refusal("vehicleDefends", { name: target.name });
  if (driver && failsUntrained(driver, ramming.id, input, step)) return world;

  step.report(vehicle, { kind: "rams", words: { damage: ramDamage(vehicle) } });
  let details: Values = { vehicle: vehicle.uuid, target: target.uuid, by: (driver ?? vehicle).uuid };
  if (driver) {
    const modifier = Number(input.modifier ?? 0);
    const shown = { ...details, modifier: vehicle.gearBonus + modifier };
    const roll = rollTest(driver, ramming.id, pilotPool(driver, vehicle) + modifier, shown, step);
    world = withPerson(world, leaveOpen(driver, roll, step));
  } else details = { ...details, hits: successes(rollTypedPool(vehicle, ramming.id, input, step)) };
  step.report(target, { kind: "ramTarget" });

  if (defender) return defend(world, defender, details, 0, step);
  return driver ? world : impact(world, details, step);
}
