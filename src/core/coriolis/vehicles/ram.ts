import { distanceBetween } from "../../distance.js";
import type { Field, Values } from "../../fields.js";
import { leaveOpen } from "../../open-rolls.js";
import type { Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Step } from "../../rules.js";
import type { Vehicle } from "../../vehicle.js";
import { allAboard } from "../../vehicles/hull.js";
import { findPerson, withPerson, type World } from "../../world.js";
import { rollTest, sidesOf, successes, type SkillTest } from "../skill-test.js";
import { defend, isAgainst, RAM, withDetails } from "./defence.js";
import { canStillLand, impact, isVehicle, ramDamage, whyNotRam } from "./impact.js";
import { atTheControls, failsUntrained, pilotPool, typedPool } from "./pilot.js";

export const DEFENDS: Field = { id: "defends", kind: "flag", initial: false };

/** From the core rulebook. */
const CLOSE_RANGE_METRES = 2;

export const ramming: SkillTest = {
  id: RAM,
  skill: "pilot",
  moreSixesHelp: true,
  undoneWhole: true,
  opposed: true,
  matters: canStillLand,
  resolve(world, driver, roll, step) {
    const hits = successes(roll);
    const target = findPerson(world, String(roll.details.target));
    const id = { by: driver.uuid, ram: roll.id };
    const defence = target?.rolls.find(({ details }) => isAgainst(details, id) && !("hits" in details));
    if (!target || !defence) return impact(world, { ...roll.details, hits }, step);
    step.report(driver, { kind: "ramWaits", concerns: sidesOf(driver, roll) });
    return withDetails(world, target, defence, { hits });
  },
};

/**
 * Rolls a ram. A driver's roll stays open even when every die is a six, so that the target can still defend. With
 * `input.defends` the target does so at once. With no driver, nobody is there to pray, and the roll is final.
 */
export function ram(world: World, vehicle: Vehicle, target: Person | Vehicle, input: Values, step: Step): World {
  const driver = atTheControls(world, vehicle);
  const refusal = whyNotRam(world, vehicle, target);
  if (refusal) throw refusal;
  const gap = distanceBetween(step.footprintOf?.(vehicle.uuid), step.footprintOf?.(target.uuid))?.gapMetres ?? 0;
  const metres = Math.round(gap * 10) / 10;
  if (metres > CLOSE_RANGE_METRES)
    throw new Refusal("ramsTooFar", { vehicle: vehicle.name, name: target.name, metres, close: CLOSE_RANGE_METRES });
  if (input.defends && isVehicle(target)) throw new Refusal("vehicleDefends", { name: target.name });
  if (driver && failsUntrained(driver, RAM, input, step)) return world;

  const roller = driver ?? vehicle;
  const concerns = [...allAboard(vehicle), ...(isVehicle(target) ? allAboard(target) : [target.uuid])];
  step.report(vehicle, { kind: "rams", words: { damage: ramDamage(vehicle) }, concerns });
  const pool = driver ? pilotPool(driver, vehicle, input) : typedPool(vehicle, input);
  const about = { vehicle: vehicle.uuid, target: target.uuid, by: roller.uuid };
  const roll = rollTest(roller, ramming, { pool, input, details: about, others: concerns }, step);
  step.report(target, { kind: "ramTarget", words: { by: roller.uuid, ram: roll.id }, concerns });

  if (driver) world = withPerson(world, leaveOpen(driver, roll, step));
  const details = { ...roll.details, ram: roll.id, ...(!driver && { hits: successes(roll) }) };
  if (input.defends && !isVehicle(target)) return defend(world, target, details, {}, step);
  return driver ? world : impact(world, details, step);
}
