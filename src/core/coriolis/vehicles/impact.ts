import { attempt, successes } from "../../decisions.js";
import type { Values } from "../../fields.js";
import type { Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Decision, Step } from "../../rules.js";
import { isWrecked, type Vehicle } from "../../vehicle.js";
import { findPerson, withPerson, type World } from "../../world.js";
import { poolOf } from "../skills.js";
import { damagePerson, damageVehicle } from "./harm.js";
import { requireAble } from "./pilot.js";
import { findVehicle } from "./seats.js";

/** Ruling K19: from starting hit points, however damaged the vehicle is. */
export const ramDamage = (vehicle: Vehicle): number => Math.ceil(vehicle.maxHp / 5);

/**
 * A ram and the defence against it are two rolls, and each may be prayed for. Both carry the `vehicle` and the `target`.
 * Whichever is final first leaves its sixes, as `hits` or `parries`, on the other, which then applies the ram.
 */
export function impact(world: World, who: Person | Vehicle, ram: Values, step: Step): World {
  const vehicle = findVehicle(world, ram.vehicle);
  const [hull, person] = [findVehicle(world, ram.target), findPerson(world, String(ram.target))];
  const sixes = Number(ram.hits) - Number(ram.parries ?? 0);
  if (vehicle && !isWrecked(vehicle) && sixes > 0) {
    // Ruling K21: every extra six is a point of damage.
    const points = ramDamage(vehicle) + sixes - 1;
    if (person) return damagePerson(world, person, points, "rammed", step);
    if (hull && !isWrecked(hull)) return damageVehicle(world, hull, points, "rammed", step);
  }
  step.report(who, { kind: sixes > 0 ? "ramLost" : ram.hits ? "ramParried" : "ramMissed" });
  return world;
}

/** Leaves `sixes` on the other roll of this ram, if that is still open. */
function handOver(world: World, kind: string, ram: Values, sixes: Values): World | undefined {
  const other = world.people.find(
    ({ pending }) =>
      pending?.kind === kind && pending.details.vehicle === ram.vehicle && pending.details.target === ram.target,
  );
  if (!other?.pending) return undefined;
  const details = { ...other.pending.details, ...sixes };
  return withPerson(world, { ...other, pending: { ...other.pending, details } });
}

export const ramming: Decision = {
  id: "ram",
  moreSixesHelp: true,
  undoneWhole: true,
  resolve(world, driver, roll, step) {
    const hits = successes(roll);
    return (
      handOver(world, defending.id, roll.details, { hits }) ?? impact(world, driver, { ...roll.details, hits }, step)
    );
  },
};

export const defending: Decision = {
  id: "defence",
  moreSixesHelp: true,
  undoneWhole: true,
  resolve(world, person, roll, step) {
    const parries = successes(roll);
    if (roll.details.hits !== undefined) return impact(world, person, { ...roll.details, parries }, step);
    return handOver(world, ramming.id, roll.details, { parries }) ?? world;
  },
};

/** Ruling B5: a test of melee combat, each six of which cancels one of the ram's. */
export function defend(world: World, person: Person, ram: Values, modifier: number, step: Step): World {
  requireAble(person);
  step.report(person, { kind: "defends" });
  return attempt(world, person, defending, poolOf(person, "meleecombat") + modifier, { ...ram, modifier }, step);
}

/** The driver of an open ram that this person has not yet defended against. */
export const rammerOf = (world: World, { uuid, pending }: Person): Person | undefined =>
  pending?.kind === defending.id
    ? undefined
    : world.people.find(
        ({ pending: roll }) =>
          roll?.kind === ramming.id && roll.details.target === uuid && roll.details.parries === undefined,
      );

export function openRamAt(world: World, person: Person): { driver: Person; ram: Values } {
  const driver = rammerOf(world, person);
  if (!driver?.pending) throw new Refusal("nothingToDefend", { name: person.name });
  return { driver, ram: driver.pending.details };
}
