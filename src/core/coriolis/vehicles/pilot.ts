import { labelOf, wholeNumber, type Field, type Values } from "../../fields.js";
import { DICE_UNITS } from "../../quantity.js";
import { stat, type OpenRoll, type Person } from "../../person.js";
import type { Pool } from "../../pool.js";
import { Refusal } from "../../refusal.js";
import type { Step } from "../../rules.js";
import { findVehicle } from "../../seats.js";
import type { Vehicle } from "../../vehicle.js";
import { findPerson, vehicleOf, type World } from "../../world.js";
import {
  attempt,
  canAct,
  comesToNothing,
  rollTest,
  sidesOf,
  successes,
  testName,
  type SkillTest,
} from "../skill-test.js";
import { poolOf, situation, TEST_FIELDS, typedModifier } from "../skills.js";
import { allAboard } from "../../vehicles/hull.js";
import { requireRunning, strandedBy } from "../../vehicles/journey.js";

/** Typed by the GM for a vehicle with no driver. It is the whole pool: nothing but the modifier is added. */
export const POOL: Field = { ...wholeNumber("pool", 1, 100), units: DICE_UNITS, optional: true };

export const PILOT_FIELDS = [POOL, ...TEST_FIELDS];

export const driverOf = (world: World, vehicle: Vehicle): Person | undefined => findPerson(world, vehicle.driver ?? "");

export const pilotPool = (driver: Person, vehicle: Vehicle, input: Values = {}): Pool =>
  poolOf(driver, "pilot", situation("gearBonus", vehicle.gearBonus), typedModifier(input));

export function typedPool(vehicle: Vehicle, input: Values): Pool {
  const label = labelOf(POOL);
  if (input.pool === undefined) throw new Refusal("poolNeeded", { field: label, id: POOL.id, vehicle: vehicle.name });
  return [{ kind: "base", label, dice: Number(input.pool) }, typedModifier(input)];
}

/** Core rulebook: the broken can take no action. */
export function requireAble(person: Person): void {
  if (!canAct(person)) throw new Refusal("cannotAct", { name: person.name });
  if (person.pausedAt !== null) throw new Refusal("exempt", { name: person.name });
}

/** The driver, if there is one, of a vehicle that can go. */
export function atTheControls(world: World, vehicle: Vehicle): Person | undefined {
  requireRunning(vehicle, world.at);
  const driver = driverOf(world, vehicle);
  if (driver) requireAble(driver);
  return driver;
}

/** Whoever rolled for the vehicle could do so now. A typed pool is rolled by the vehicle itself. */
export function stillDriven(world: World, vehicle: Vehicle, rolledBy: unknown): boolean {
  if (strandedBy(vehicle, world.at)) return false;
  const driver = driverOf(world, vehicle);
  if (rolledBy === vehicle.uuid) return true;
  return driver !== undefined && driver.uuid === rolledBy && canAct(driver) && !driver.sidelined;
}

/** Ruling: normal driving takes no roll, and no skill. */
export function drive(world: World, vehicle: Vehicle, step: Step): World {
  atTheControls(world, vehicle);
  step.report(vehicle, { kind: "drove", words: { metres: vehicle.movementRate }, concerns: allAboard(vehicle) });
  return world;
}

/** Coriolis, Vehicles: pilot is an advanced skill. Says so, and returns true, when the test fails unrolled. */
export function failsUntrained(driver: Person, kind: string, input: Values, step: Step): boolean {
  if (input.pool !== undefined) throw new Refusal("poolWithDriver");
  if (stat(driver, "pilot") > 0) return false;
  step.report(driver, { kind: "untrainedPilot", words: { test: testName(kind) }, concerns: [driver.uuid] });
  return true;
}

/** Core rulebook: three sixes are a critical success. */
function reportManoeuvre(who: Person | Vehicle, roll: OpenRoll, step: Step): void {
  const sixes = successes(roll);
  const kind = sixes >= 3 ? "manoeuvreCritical" : sixes > 0 ? "manoeuvreMade" : "manoeuvreFailed";
  step.report(who, { kind, concerns: sidesOf(who, roll) });
}

function isStillAtControls(world: World, driver: Person, { details }: OpenRoll): boolean {
  // A roll that was saved in format 1 does not name its vehicle.
  const vehicle = "vehicle" in details ? findVehicle(world, details.vehicle) : vehicleOf(world, driver.uuid);
  return vehicle !== undefined && stillDriven(world, vehicle, driver.uuid);
}

export const manoeuvring: SkillTest = {
  id: "manoeuvre",
  skill: "pilot",
  moreSixesHelp: true,
  matters: isStillAtControls,
  resolve(world, driver, roll, step) {
    if (!isStillAtControls(world, driver, roll)) return comesToNothing(world, driver, roll, step);
    reportManoeuvre(driver, roll, step);
    return world;
  },
};

export function manoeuvre(world: World, vehicle: Vehicle, input: Values, step: Step): World {
  const driver = atTheControls(world, vehicle);
  const others = allAboard(vehicle);
  if (!driver) {
    // Nobody is there to pray, so the roll is final.
    reportManoeuvre(vehicle, rollTest(vehicle, manoeuvring, { pool: typedPool(vehicle, input), others }, step), step);
    return world;
  }
  if (failsUntrained(driver, manoeuvring.id, input, step)) return world;
  const given = { pool: pilotPool(driver, vehicle, input), input, details: { vehicle: vehicle.uuid }, others };
  return attempt(world, driver, manoeuvring, given, step);
}
