import * as v from "valibot";
import { readFields, wholeNumber, type Field } from "../fields.js";
import { has, type Person } from "../person.js";
import { BANDS, burdenOf } from "./encumbrance.js";
import { impactFactor } from "./falling.js";
import { gravityOf, isSubmerged, pressureOf } from "./persona.js";
import { airAt, isAirless } from "./pressure.js";
import { exact, flag, HEXES, measure, round } from "./scale.js";

declare module "../names.js" {
  interface Traits {
    zogTraining: true;
  }
}

export const ZOG_TRAINING = "zogTraining";

const TYPES = ["A", "B", "C", "D", "E", "F", "grenade", "aerosol"] as const;

export const WEAPON_TYPE = { id: "type", kind: "choice", options: TYPES } as const;

export const WEAPON_FIELDS: readonly Field[] = [
  WEAPON_TYPE,
  measure("range", 1e6, HEXES, 0),
  measure("decay", 1e6, {}, 0),
  wholeNumber("bp", 0, 10_000, 0),
  measure("radius", 1e6, HEXES, 0),
  { ...measure("radiusInWater", 1e6, HEXES), optional: true },
  { ...wholeNumber("mr", 0, 10_000), optional: true },
  ...(["energy", "striking", "needsAir", "zogBuilt"] as const).map((id) => flag(id)),
];

/** A weapon's figures at home: at 1 G, in air. */
export const WEAPON = v.object({
  type: v.picklist(TYPES),
  range: v.number(),
  decay: v.number(),
  bp: v.number(),
  radius: v.number(),
  radiusInWater: v.optional(v.number()),
  /** Its maximum roll, where `bp` is not her full bonus. */
  mr: v.optional(v.number()),
  energy: v.boolean(),
  striking: v.boolean(),
  needsAir: v.boolean(),
  zogBuilt: v.boolean(),
});
export type Weapon = v.InferOutput<typeof WEAPON>;

export const readWeapon = (input: Readonly<Record<string, unknown>>): Weapon =>
  v.parse(WEAPON, readFields(WEAPON_FIELDS, input));

/** EXP core rules: attacks in a unit. */
export const SHOTS: Partial<Record<Weapon["type"], number>> = { D: 2, E: 3, F: 5 };

/** Why a figure is not what it would be at home. `id` names its sentence, `reason.<id>`. */
export interface Reason {
  readonly id: string;
  readonly toHit?: number;
}

export interface WeaponHere {
  readonly usable: boolean;
  /** The modifier to the first attack of a unit, and to each in turn. */
  readonly toHit: number;
  readonly shots: readonly number[];
  readonly range: number;
  readonly decay: number;
  readonly radius: number;
  readonly damageFactor: number;
  /** How far the missile goes, accurate or not. Null where there is none, or nothing stops it. */
  readonly flight: number | null;
  /** In low gravity, the range and decay by which it flies. They do not help it to hit. */
  readonly carry: { readonly range: number; readonly decay: number } | null;
  /** Beyond this, the decay has used up a whole d1000 (ruling). Null where there is no decay. */
  readonly reach: number | null;
  readonly reasons: readonly Reason[];
}

export const isPowered = (type: Weapon["type"]): boolean => ["C", "D", "E", "F"].includes(type);

/** Tables 19.2 and 19.3, with rulings. */
function gravityReason(person: Person, { type, energy, bp, zogBuilt }: Weapon): Reason | undefined {
  const gravity = gravityOf(person);
  if (gravity >= 5) return { id: "fingers", toHit: -800 };
  if (gravity > 1) {
    const { band } = burdenOf(person);
    return energy && BANDS[band].pace === 1 ? { id: "exempt" } : { id: band, toHit: BANDS[band].toHit };
  }
  if (gravity === 0) {
    if (zogBuilt || has(person, ZOG_TRAINING)) return { id: "zogReady" };
    return { id: "zog", toHit: type === "A" ? -200 : isPowered(type) ? -150 : -100 };
  }
  if (gravity === 1 || isPowered(type)) return undefined;
  return bp ? { id: "bonusCut", toHit: round(bp * gravity) - bp } : { id: "noBonus" };
}

/** A reason without a modifier rules the weapon out. */
function waterReason({ type, striking }: Weapon): Reason {
  if (isPowered(type)) return { id: "water", toHit: -342 };
  if (type === "A") return striking ? { id: "noStriking" } : { id: "water", toHit: -200 };
  return { id: type === "B" ? "noMissiles" : type === "aerosol" ? "noAerosols" : "noGrenades" };
}

/** What the place does to a weapon. */
export function weaponHere(person: Person, weapon: Weapon): WeaponHere {
  const { type, range, decay, radius, energy, needsAir } = weapon;
  const gravity = gravityOf(person);
  const submerged = isSubmerged(person);
  const byGravity = gravityReason(person, weapon);
  const byWater = submerged ? waterReason(weapon) : undefined;
  // Ruling: a gun works without air unless it is marked as needing it.
  const byAir = needsAir && (submerged || isAirless(airAt(pressureOf(person)))) ? { id: "noAir" } : undefined;

  const missile = type !== "A" && !energy;
  const heavy = Math.max(1, gravity);
  const drag = submerged && isPowered(type) ? 10 : 1;
  const shortened = (missile ? heavy : 1) * drag;
  const toHit = (byGravity?.toHit ?? 0) + (byWater?.toHit ?? 0);
  // Ruling: each further shot in zero gravity is 150 worse, up to the third.
  const later = (shot: number) => (byGravity?.id === "zog" ? 150 * Math.min(shot, 2) : 0);
  const damageFactor = type === "A" ? impactFactor(heavy) : 1;
  const notes = [missile && heavy > 1 && "heavyRange", drag > 1 && "drag", damageFactor > 1 && "heavyBlow"];
  const reach = range + 1_000 / decay;
  const flies = missile && gravity > 0 && decay > 0;
  return {
    usable: !byAir && (!byWater || byWater.toHit !== undefined),
    toHit,
    shots: Array.from({ length: SHOTS[type] ?? 1 }, (_, shot) => toHit - later(shot)),
    range: shortened === 1 ? range : Math.max(Math.min(range, 1), round(range / shortened)),
    decay: shortened === 1 ? decay : round(decay * shortened),
    radius: (submerged ? weapon.radiusInWater : undefined) ?? (missile && heavy > 1 ? round(radius / heavy) : radius),
    damageFactor,
    flight: flies ? Math.floor(exact(reach / gravity / drag)) : null,
    carry: flies && gravity < 1 ? { range: round(range / gravity / drag), decay: round(decay * gravity * drag) } : null,
    reach: decay ? Math.floor(exact(reach / shortened)) : null,
    reasons: [byGravity, byWater, byAir, ...notes.map((id) => id && { id })].filter((reason) => !!reason),
  };
}
