import * as v from "valibot";
import { changedBy, soak, type Armor } from "../armor.js";
import type { Happening } from "../events.js";
import { wholeNumber, type Field, type Value, type Values } from "../fields.js";
import type { Person } from "../person.js";
import { Refusal } from "../refusal.js";
import type { Step } from "../rules.js";
import type { Vehicle } from "../vehicle.js";
import { damageHull } from "../vehicles/hull.js";
import { withPerson, type World } from "../world.js";
import { armorAround, damageOf, hurt } from "./damage.js";
import { setAlight } from "./fire.js";
import { BLAST_RANGE, blastDice, explode, type Blast } from "./impacts.js";
import { rolledInjury } from "./injuries.js";
import { stress } from "./stress.js";
import { isVehicle } from "./vehicles/impact.js";
import { featuresSchema } from "./weapon-features.js";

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
  features: v.optional(featuresSchema),
});

/** An attack roll that the host has made, as it stands after any prayer. */
export type WeaponRoll = v.InferOutput<typeof weaponRollSchema>;

export const CRITICAL: Field = { id: "critical", kind: "flag", initial: false };
export const SPENT = wholeNumber("spent", 0, 1_000, 0);
export const COVER = wholeNumber("cover", 0, 100, 0);

const SILENCED: Field = { id: "silenced", kind: "flag", initial: false };
/** For any feature that is not applied by its name. */
const MORE_DAMAGE = wholeNumber("moreDamage", -100, 100, 0);
const MORE_ARMOR = wholeNumber("moreArmor", -100, 100, 0);

/** What there is to choose about a hit. Core rulebook: cover counts only against ranged attacks. */
export const hitFields = ({ blastPower, ranged, features }: WeaponRoll): Field[] => [
  ...(blastPower ? [BLAST_RANGE] : [CRITICAL, SPENT, ...(ranged ? [COVER] : [])]),
  ...(features?.silent ? [SILENCED] : []),
  MORE_DAMAGE,
  MORE_ARMOR,
];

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
  /** The roll was made in private, so the card keeps its terms from the players. */
  readonly isPrivate?: boolean;
}

export function changesOf({ features = {} }: WeaponRoll, { silenced, moreDamage, moreArmor }: Values): Happening[] {
  const changes: (Happening | false | undefined | Value)[] = [
    features.antiVehicle && { kind: "antiVehicle" },
    features.armorPiercing && { kind: "armorPiercing" },
    features.stun && { kind: "stuns" },
    features.fire && { kind: "setsFire", words: { dice: features.fire } },
    silenced && { kind: "silenced" },
    moreDamage && { kind: "moreDamage", words: { modifier: Number(moreDamage) } },
    moreArmor && { kind: "moreArmor", words: { modifier: Number(moreArmor) } },
  ];
  return changes.filter((each) => typeof each === "object");
}

/** What the weapon's features and the dialog add to the damage, and the armor that is then rolled. */
function adjusted({ roll, choices, target }: Hit, armor: readonly Armor[]): { more: number; armor: Armor[] } {
  const { antiVehicle, armorPiercing } = roll.features ?? {};
  const isWasted = armorPiercing && !armor.some(({ rating }) => rating > 0);
  const more = (antiVehicle && isVehicle(target) ? 2 : 0) - (isWasted ? 1 : 0) - (choices.silenced ? 1 : 0);
  return {
    more: more + Number(choices.moreDamage ?? 0),
    armor: changedBy(armor, Number(choices.moreArmor ?? 0) - (armorPiercing ? 2 : 0)),
  };
}

/** All that a hit would do, before any die is rolled for it. */
export function termsOf(roll: WeaponRoll, choices: Values): Happening[] {
  const { weapon, sixes, damage, crit } = roll;
  if (roll.blastPower) {
    const { power, weaponDamage, critRating } = blastOf(roll, choices);
    const range = {
      key: choices.blastRange === "short" ? "option.blastRange.short" : "option.blastRange.close",
    } as const;
    return [
      { kind: "weaponBlast", words: { weapon, power, damage: weaponDamage, crit: critRating, range } },
      ...changesOf(roll, choices),
    ];
  }
  const terms: Happening[] = [
    { kind: "weaponHit", words: { weapon, sixes, damage, extra: extraDamage(roll, choices) } },
  ];
  if (choices.critical) terms.push({ kind: "criticalBought", words: { crit } });
  if (choices.cover) terms.push({ kind: "behindCover", words: { cover: Number(choices.cover) } });
  return [...terms, ...changesOf(roll, choices)];
}

/** Reports the terms of a hit, or refuses it. */
export function describeHit({ roll, choices, target, others, isPrivate }: Hit, step: Step): void {
  const { name } = target;
  if (!roll.sixes) throw new Refusal("rollMissed");
  if (isVehicle(target) && target.hp <= 0) throw new Refusal("ramsWreck", { name });
  if (isVehicle(target) && (choices.critical || choices.cover)) throw new Refusal("notForVehicles");
  if (!isVehicle(target) && target.dead) throw new Refusal("targetDead", { name });
  const told = isPrivate ? { hidden: true, concerns: [] } : { concerns: [target.uuid, ...others] };
  for (const term of termsOf(roll, choices)) step.report(target, { ...term, ...told });
}

/** The damage before armor. An explosive's sixes are rolled for each target. */
function pointsOf({ roll, choices, target, others }: Hit, more: number, step: Step): number {
  if (!roll.blastPower) return Math.max(0, roll.damage + extraDamage(roll, choices) + more);
  const blast = blastOf(roll, choices);
  const { sixes, shown } = step.dice.pool(blastDice(blast));
  const concerns = [target.uuid, ...others];
  step.report(target, { kind: "blasted", words: { power: blast.power }, rolls: [shown], concerns });
  return sixes && Math.max(0, damageOf(sixes, blast.weaponDamage) + more);
}

/** Core rulebook: if nothing gets through the armor, there is no critical injury either. */
function hitPerson(world: World, person: Person, hit: Hit, step: Step): Person {
  const { roll, choices, others } = hit;
  const { more, armor } = adjusted(hit, armorAround(world, person));
  if (roll.blastPower && !roll.features?.stun) {
    const blast = blastOf(roll, choices);
    return explode(person, { ...blast, weaponDamage: blast.weaponDamage + more }, armor, step, others);
  }
  const concerns = [person.uuid, ...others];
  const points = pointsOf(hit, more, step);
  const cover = { rating: Number(choices.cover ?? 0), source: { key: "roll.cover" } as const };
  const { damage, rolls } = soak(points, [cover, ...armor], step);
  const line = { words: { damage: points }, rolls, concerns };
  const wounded = roll.features?.stun
    ? stress(person, damage, { ...line, kind: "stunned" }, step)
    : hurt(person, damage, { ...line, kind: "hit" }, step);
  if (!choices.critical) return wounded;
  step.report(person, { kind: damage > 0 ? "criticalDealt" : "criticalStopped", concerns });
  return damage > 0 ? rolledInjury(wounded, step) : wounded;
}

/** Coriolis, the missile example: an explosive that is aimed at a vehicle damages the vehicle. `wreckedBy` is the damage that wrecked it. */
export function applyHit(world: World, hit: Hit, step: Step): { world: World; wreckedBy?: number } {
  const { roll, target, others } = hit;
  const { stun, fire } = roll.features ?? {};
  describeHit(hit, step);
  if (!isVehicle(target)) {
    const struck = hitPerson(world, target, hit, step);
    const isReached = !roll.blastPower || blastDice(blastOf(roll, hit.choices)) > 0;
    return {
      world: withPerson(world, fire && isReached ? setAlight(struck, fire, step, [target.uuid, ...others]) : struck),
    };
  }
  const { more, armor } = adjusted(hit, [{ rating: target.armor, source: undefined }]);
  const points = stun ? 0 : pointsOf(hit, more, step);
  return points ? damageHull(world, target, { kind: "hit", points, others, armor }, step) : { world };
}
