import { attempt, rollTest, successes, testName } from "../skill-test.js";
import { labelOf, wholeNumber, type Field, type Values } from "../../fields.js";
import { stat, type OpenRoll, type Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Decision, Step } from "../../rules.js";
import { isWrecked, type Vehicle } from "../../vehicle.js";
import { findPerson, type World } from "../../world.js";
import { MODIFIER, poolOf } from "../skills.js";

/** Typed by the GM for a vehicle with no driver. It is the whole pool: nothing but the modifier is added. */
export const POOL: Field = { ...wholeNumber("pool", 1, 100), optional: true };

export const PILOT_FIELDS = [POOL, MODIFIER];

export const driverOf = (world: World, vehicle: Vehicle): Person | undefined => findPerson(world, vehicle.driver ?? "");

export const pilotPool = (driver: Person, vehicle: Vehicle): number => poolOf(driver, "pilot") + vehicle.gearBonus;

/** From the Coriolis core rulebook. */
export function requireAble({ name, dead, hp, pausedAt }: Person): void {
  if (dead || hp <= 0) throw new Refusal("cannotAct", { name });
  if (pausedAt !== null) throw new Refusal("exempt", { name });
}

/** The driver, if there is one, of a vehicle that can go. */
export function atTheControls(world: World, vehicle: Vehicle): Person | undefined {
  if (isWrecked(vehicle)) throw new Refusal("wrecked", { vehicle: vehicle.name });
  const driver = driverOf(world, vehicle);
  if (driver) requireAble(driver);
  return driver;
}

/** Ruling: normal driving takes no roll, and no skill. */
export function drive(world: World, vehicle: Vehicle, step: Step): World {
  atTheControls(world, vehicle);
  step.report(vehicle, { kind: "drove", words: { metres: vehicle.movementRate } });
  return world;
}

/** Coriolis, Vehicles: pilot is an advanced skill. Says so, and returns true, when the test fails unrolled. */
export function failsUntrained(driver: Person, kind: string, input: Values, step: Step): boolean {
  if (input.pool !== undefined) throw new Refusal("poolWithDriver");
  if (stat(driver, "pilot") > 0) return false;
  step.report(driver, { kind: "untrainedPilot", words: { test: testName(kind) } });
  return true;
}

/** Nobody is there to pray, so the roll is final. */
export function rollTypedPool(vehicle: Vehicle, kind: string, { pool, modifier = 0 }: Values, step: Step): OpenRoll {
  if (pool === undefined) throw new Refusal("poolNeeded", { field: labelOf(POOL), id: POOL.id, vehicle: vehicle.name });
  return rollTest(vehicle, kind, Number(pool) + Number(modifier), { modifier }, step);
}

/** Core rulebook: three sixes are a critical success. */
function reportManoeuvre(who: Person | Vehicle, roll: OpenRoll, step: Step): void {
  const sixes = successes(roll);
  step.report(who, { kind: sixes >= 3 ? "manoeuvreCritical" : sixes > 0 ? "manoeuvreMade" : "manoeuvreFailed" });
}

export const manoeuvring: Decision = {
  id: "manoeuvre",
  moreSixesHelp: true,
  resolve(world, driver, roll, step) {
    reportManoeuvre(driver, roll, step);
    return world;
  },
};

export function manoeuvre(world: World, vehicle: Vehicle, input: Values, step: Step): World {
  const driver = atTheControls(world, vehicle);
  if (!driver) reportManoeuvre(vehicle, rollTypedPool(vehicle, manoeuvring.id, input, step), step);
  if (!driver || failsUntrained(driver, manoeuvring.id, input, step)) return world;
  const modifier = Number(input.modifier ?? 0);
  const details = { modifier: vehicle.gearBonus + modifier };
  return attempt(world, driver, manoeuvring, pilotPool(driver, vehicle) + modifier, details, step);
}
