import { attempt, successes } from "../skill-test.js";
import type { Values } from "../../fields.js";
import { hasOpenRoll, withRoll } from "../../open-rolls.js";
import type { OpenRoll, Person } from "../../person.js";
import { Refusal } from "../../refusal.js";
import type { Decision, Step } from "../../rules.js";
import { isWrecked, type Vehicle } from "../../vehicle.js";
import { findPerson, personIn, withPerson, type World } from "../../world.js";
import { poolOf } from "../skills.js";
import { damagePerson, damageVehicle } from "./harm.js";
import { requireAble } from "./pilot.js";
import { findVehicle } from "../../seats.js";

/** Ruling: from starting hit points, however damaged the vehicle is. */
export const ramDamage = (vehicle: Vehicle): number => Math.ceil(vehicle.maxHp / 5);

/**
 * A ram and the defence against it are two rolls, and each may be prayed for. Both carry the `vehicle`, the `target` and
 * who it was rolled `by`. Whichever is final first leaves its sixes, as `hits` or `parries`, on the other, which then
 * applies the ram.
 */
export function impact(world: World, ram: Values, step: Step): World {
  const vehicle = findVehicle(world, ram.vehicle);
  const [hull, person] = [findVehicle(world, ram.target), findPerson(world, String(ram.target))];
  const roller = { uuid: String(ram.by) };
  const sixes = Number(ram.hits) - Number(ram.parries ?? 0);
  if (sixes <= 0 || !vehicle || isWrecked(vehicle) || (hull ? isWrecked(hull) : !person)) {
    step.report(roller, { kind: sixes > 0 ? "ramLost" : ram.hits ? "ramParried" : "ramMissed" });
    return world;
  }
  // Ruling: every extra six is a point of damage.
  const damage = ramDamage(vehicle) + sixes - 1;
  step.report(roller, { kind: "ramHit", words: { weapon: ramDamage(vehicle), extra: sixes - 1 } });
  if (hull) return damageVehicle(world, hull, damage, "rammed", step);
  return damagePerson(world, personIn(world, String(ram.target)), damage, "rammed", step);
}

/** Leaves this roll's sixes on the other roll of the ram, if that is still waiting for them. */
function handOver(world: World, roll: OpenRoll, kind: string, as: "hits" | "parries"): World | undefined {
  const waits = ({ details }: OpenRoll) =>
    !(as in details) && details.vehicle === roll.details.vehicle && details.target === roll.details.target;
  for (const other of world.people) {
    const open = other.rolls.find((each) => each.kind === kind && waits(each));
    if (open)
      return withPerson(world, withRoll(other, { ...open, details: { ...open.details, [as]: successes(roll) } }));
  }
  return undefined;
}

export const ramming: Decision = {
  id: "ram",
  moreSixesHelp: true,
  undoneWhole: true,
  resolve(world, driver, roll, step) {
    const waiting = handOver(world, roll, defending.id, "hits");
    if (waiting) step.report(driver, { kind: "ramWaits" });
    return waiting ?? impact(world, { ...roll.details, hits: successes(roll) }, step);
  },
};

export const defending: Decision = {
  id: "defence",
  moreSixesHelp: true,
  undoneWhole: true,
  resolve: (world, _target, roll, step) =>
    "hits" in roll.details
      ? impact(world, { ...roll.details, parries: successes(roll) }, step)
      : (handOver(world, roll, ramming.id, "parries") ?? world),
};

/** Core rulebook: a test of melee combat, each six of which cancels one of the ram's. */
export function defend(world: World, person: Person, ram: Values, modifier: number, step: Step): World {
  requireAble(person);
  step.report(person, { kind: "defends" });
  return attempt(world, person, defending, poolOf(person, "meleecombat") + modifier, { ...ram, modifier }, step);
}

const isRamAt = (uuid: string) => (roll: OpenRoll) =>
  roll.kind === ramming.id && roll.details.target === uuid && roll.details.parries === undefined;

/** The driver of an open ram that this person has not yet defended against. */
export const rammerOf = (world: World, person: Person): Person | undefined =>
  hasOpenRoll(person, defending.id) ? undefined : world.people.find(({ rolls }) => rolls.some(isRamAt(person.uuid)));

export function openRamAt(world: World, person: Person): { driver: Person; roll: OpenRoll } {
  const driver = rammerOf(world, person);
  const roll = driver?.rolls.find(isRamAt(person.uuid));
  if (!driver || !roll) throw new Refusal("nothingToDefend", { name: person.name });
  return { driver, roll };
}
