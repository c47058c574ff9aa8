import * as v from "valibot";
import { soak } from "../armor.js";
import type { Happening } from "../events.js";
import { wholeNumber, type Field, type Values } from "../fields.js";
import type { Person } from "../person.js";
import { Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import type { Vehicle } from "../vehicle.js";
import { damageHull } from "../vehicles/hull.js";
import { withPerson, type World } from "../world.js";
import { armorAround, damageOf, hurt } from "./damage.js";
import { BLAST_RANGE, blastDice, explode, type Blast } from "./impacts.js";
import { rolledInjury } from "./injuries.js";
import { isVehicle } from "./vehicles/impact.js";

const count = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));

export const weaponRollSchema = v.object({
  weapon: v.string(),
  /** Those that count. A miss has none. */
  sixes: count(1_000),
  damage: count(1_000),
  /** 0 for a weapon that has no Crit Rating. */
  crit: count(1_000),
  /** 0 for a weapon that does not explode. */
  blastPower: count(100),
  ranged: v.boolean(),
});

/** An attack roll that the host has made, as it stands after any prayer. */
export type WeaponRoll = v.InferOutput<typeof weaponRollSchema>;

export const CRITICAL: Field = { id: "critical", kind: "flag", initial: false };
export const SPENT = wholeNumber("spent", 0, 1_000, 0);
export const COVER = wholeNumber("cover", 0, 100, 0);

/** What there is to choose about a hit. Core rulebook: cover counts only against ranged attacks. */
export const hitFields = ({ blastPower, ranged }: WeaponRoll): Field[] =>
  blastPower ? [BLAST_RANGE] : [CRITICAL, SPENT, ...(ranged ? [COVER] : [])];

export const mayBuyCritical = ({ sixes, crit }: WeaponRoll): boolean => crit > 0 && sixes > crit;

/** Core rulebook: a critical injury costs the Crit Rating in extra sixes. Each that is left over is 1 damage. */
function extraDamage(roll: WeaponRoll, { critical, spent }: Values): number {
  if (critical && !roll.crit) throw new Refusal("noCritRating", { weapon: roll.weapon });
  const needs = (critical ? roll.crit : 0) + Number(spent);
  const has = roll.sixes - 1;
  if (needs > has) throw new Refusal("tooFewSixes", { needs, has });
  return has - needs;
}

/** Where an explosive's item leaves them blank, its damage and Crit Rating are those of any explosion. */
const blastOf = ({ blastPower, damage, crit }: WeaponRoll, { blastRange }: Values): Blast => ({
  power: blastPower,
  range: String(blastRange),
  weaponDamage: damage || 1,
  critRating: crit || (damage > 1 ? 1 : 2),
});

export interface Hit {
  readonly roll: WeaponRoll;
  /** Read through `hitFields`. */
  readonly choices: Values;
  readonly target: Person | Vehicle;
  /** Those who are told how it went. */
  readonly others: readonly string[];
}

/** All that a hit would do, before any die is rolled for it. */
export function termsOf(roll: WeaponRoll, choices: Values): Happening[] {
  const { weapon, sixes, damage, crit } = roll;
  if (roll.blastPower) {
    const { power, weaponDamage, critRating } = blastOf(roll, choices);
    const range = {
      key: choices.blastRange === "short" ? "option.blastRange.short" : "option.blastRange.close",
    } as const;
    return [{ kind: "weaponBlast", words: { weapon, power, damage: weaponDamage, crit: critRating, range } }];
  }
  const terms: Happening[] = [
    { kind: "weaponHit", words: { weapon, sixes, damage, extra: extraDamage(roll, choices) } },
  ];
  if (choices.critical) terms.push({ kind: "criticalBought", words: { crit } });
  if (choices.cover) terms.push({ kind: "behindCover", words: { cover: Number(choices.cover) } });
  return terms;
}

/** Reports the terms of a hit, or refuses it. */
export function describeHit({ roll, choices, target, others }: Hit, step: Step): void {
  const { name } = target;
  if (!roll.sixes) throw new Refusal("rollMissed");
  if (isVehicle(target) && target.hp <= 0) throw new Refusal("ramsWreck", { name });
  if (isVehicle(target) && (choices.critical || choices.cover)) throw new Refusal("notForVehicles");
  if (!isVehicle(target) && target.dead) throw new Refusal("targetDead", { name });
  for (const term of termsOf(roll, choices)) step.report(target, { ...term, concerns: [target.uuid, ...others] });
}

/** Core rulebook: if nothing gets through the armor, there is no critical injury either. */
function hitPerson(world: World, person: Person, { roll, choices, others }: Hit, step: Step): Person {
  if (roll.blastPower) return explode(world, person, blastOf(roll, choices), step, others);
  const concerns = [person.uuid, ...others];
  const points = roll.damage + extraDamage(roll, choices);
  const cover = { rating: Number(choices.cover ?? 0), source: { key: "roll.cover" } as const };
  const { damage, rolls } = soak(points, [cover, ...armorAround(world, person)], step);
  const wounded = hurt(person, damage, { kind: "hit", words: { damage: points }, rolls, concerns }, step);
  if (!choices.critical) return wounded;
  step.report(person, { kind: damage > 0 ? "criticalDealt" : "criticalStopped", concerns });
  return damage > 0 ? rolledInjury(wounded, step) : wounded;
}

/** Coriolis, the missile example: an explosive that is aimed at a vehicle damages the vehicle. */
function blastDamage(vehicle: Vehicle, { roll, choices, others }: Hit, step: Step): number {
  const blast = blastOf(roll, choices);
  const { sixes, shown } = step.dice.pool(blastDice(blast));
  const concerns = [vehicle.uuid, ...others];
  step.report(vehicle, { kind: "blasted", words: { power: blast.power }, rolls: [shown], concerns });
  return damageOf(sixes, blast.weaponDamage);
}

/** `wreckedBy` is the damage that wrecked a vehicle. */
export function applyHit(world: World, hit: Hit, step: Step): { world: World; wreckedBy?: number } {
  const { roll, choices, target, others } = hit;
  describeHit(hit, step);
  if (!isVehicle(target)) return { world: withPerson(world, hitPerson(world, target, hit, step)) };
  const points = roll.blastPower ? blastDamage(target, hit, step) : roll.damage + extraDamage(roll, choices);
  return points ? damageHull(world, target, { kind: "hit", points, others }, step) : { world };
}
