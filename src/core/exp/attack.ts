// An attack with a saved weapon, from the roll to hit to the knock-back.
import { sum } from "../dice.js";
import { distanceBetween, type Distance } from "../distance.js";
import { labelOf, wholeNumber, type Values } from "../fields.js";
import { readDamage, rollHarm, type Harm } from "../own/harm.js";
import type { Person } from "../person.js";
import { orRefusal, Refusal } from "../refusal.js";
import type { Action, Rule, Step } from "../rules.js";
import { wordFor } from "../texts.js";
import { personIn, type World } from "../world.js";
import { roll } from "./checks.js";
import { isAble } from "./consciousness.js";
import { savedWeapons, type SavedWeapon } from "./equipment.js";
import { attribute, isAnthro, knows } from "./persona.js";
import { isSurprised, onHandholds } from "./readiness.js";
import { OF_SURROUNDINGS, openly } from "./reports.js";
import { HEX_METRES, HEXES, measure, round } from "./scale.js";
import { isPowered, weaponHere, type Weapon, type WeaponHere } from "./weapons.js";
import { BEARING, exchangeBlow, OTHER, otherOf, speedFrom, takeShot } from "./zero-gravity.js";

/** EXP core rules: the armour rating of a hex, and that of someone who wears nothing. */
const HEX_AR = 542;
const armourOf = (person: Person) =>
  person.stats.ar ?? 500 + (isAnthro(person) && knows(person, "dex") ? 6 * attribute(person, "dex") : 0);

/** EXP core rules. Grenades and aerosols count as type B. */
const maximumRoll = ({ type, bp, mr }: Weapon) => mr ?? bp + (type === "A" ? 625 : isPowered(type) ? 675 : 650);

export const hasArea = ({ type }: Weapon): boolean => type === "grenade" || type === "aerosol";

function weaponOf(person: Person, name: unknown): SavedWeapon & { readonly harm: Harm } {
  const weapon = savedWeapons.of(person).find(({ item }) => item === name);
  const harm = orRefusal(() => readDamage(weapon?.weaponDice ?? ""));
  if (!weapon || harm instanceof Refusal) throw new Refusal("needsWeaponDice", { item: String(name) });
  return { ...weapon, harm };
}

const between = ({ footprintOf }: Step, from: Person, to: Person) =>
  distanceBetween(footprintOf?.(from.uuid), footprintOf?.(to.uuid));

const inHexes = (metres: number) => round(metres / HEX_METRES);

/** A blow reaches from edge to edge, and a missile flies from centre to centre. */
export const hexesTo = ({ metres, gapMetres }: Distance, { type }: Pick<Weapon, "type">): number =>
  type === "A" ? inHexes(gapMetres) + 1 : inHexes(metres);

/** Measured between their tokens, or else as typed. */
function aimAt(attacker: Person, target: Person, { type }: Weapon, input: Values, step: Step) {
  const measured = between(step, attacker, target);
  if (measured) return { hexes: hexesTo(measured, { type }), bearing: measured.bearing };
  if (type !== "A" && input.distance === undefined)
    throw new Refusal("required", { field: labelOf(DISTANCE), id: DISTANCE.id });
  return { hexes: round(Number(input.distance ?? 1)), bearing: Number(input.bearing) };
}

/** The reason is a `condition`, and so is kept from a player who may not know the surroundings. */
const cannotUse = ({ item }: SavedWeapon, reason: string) =>
  new Refusal("cannotUse", { item, condition: wordFor(`reason.${reason}`) });

function requireUsable(attacker: Person, weapon: SavedWeapon, here: WeaponHere, hexes: number): void {
  if (isSurprised(attacker)) throw cannotUse(weapon, "surprised");
  if (onHandholds.of(attacker)) throw cannotUse(weapon, "noFoothold");
  if (!here.usable) throw cannotUse(weapon, here.reasons.findLast(({ id }) => RULED_OUT.includes(id))?.id ?? "");
  const reach = weapon.type === "A" ? Math.max(1, here.range) : (here.reach ?? (here.range || Infinity));
  if (hexes > reach) throw new Refusal("outOfReach", { item: weapon.item, hexes });
}

const RULED_OUT = ["noAir", "noStriking", "noMissiles", "noGrenades", "noAerosols"];

/** Names each part of the modifier to the first shot, and gives their sum. */
function modifierOf(
  attacker: Person,
  weapon: Weapon,
  here: WeaponHere,
  hexes: number,
  typed: number,
  step: Step,
): number {
  const beyond = weapon.type === "A" ? 0 : Math.max(0, hexes - here.range);
  const parts = [
    { id: "bonus", toHit: weapon.bp },
    ...here.reasons,
    { id: "decay", toHit: 0 - beyond * here.decay },
    { id: "referee", toHit: typed },
  ];
  for (const { id, toHit } of parts) {
    const words = { why: wordFor(`modifier.${id}`), modifier: toHit ?? 0 };
    if (toHit) step.report(attacker, { kind: "toHitPart", words, ...OF_SURROUNDINGS });
  }
  return sum(parts.map(({ toHit = 0 }) => toHit));
}

/** EXP core rules: a d1000 and the modifiers, up to the maximum roll, must beat the armour rating. */
function rollToHit(
  attacker: Person,
  weapon: Weapon,
  modifier: number,
  aim: { target: Person; rating: number },
  step: Step,
): boolean {
  const { target, rating } = aim;
  const { total: die, rolls } = roll(step, 1, 1_000);
  const total = Math.min(die + modifier, maximumRoll(weapon));
  const kind = total < die + modifier ? "toHitCapped" : "toHitTotal";
  step.report(attacker, { kind, words: { total, modifier }, rolls, ...OF_SURROUNDINGS });
  if (total <= rating) openly(step, target).report(attacker, { kind: "attackMissed" });
  return total > rating;
}

function rollDamage(attacker: Person, target: Person, harm: Harm, factor: number, step: Step): number {
  const { points, rolls } = rollHarm(harm, step);
  if (factor !== 1) step.report(attacker, { kind: "impactScaled", words: { factor }, ...OF_SURROUNDINGS });
  const damage = round(points * factor);
  openly(step, target).report(attacker, { kind: "attackHit", words: { damage }, rolls });
  return damage;
}

/** Its radius where it lands. Gas, smoke and fire do not work under water, though they are thrown from the shore. */
function radiusAt(centre: Person, thrower: Person, weapon: SavedWeapon): number {
  const { radius, reasons } = weaponHere({ ...thrower, conditions: centre.conditions, state: centre.state }, weapon);
  const dud = reasons.find(({ id }) => id === "noAerosols" || id === "noAir");
  if (dud) throw cannotUse(weapon, dud.id);
  return radius;
}

interface Blast {
  readonly centre: Person;
  readonly radius: number;
  /** The way that it came, and so the way that it throws whoever is at its centre. */
  readonly bearing: number;
}

/** Everyone within the radius takes the damage, and with no gravity flies from the epicentre. */
function explode(
  world: World,
  thrower: Person,
  weapon: ReturnType<typeof weaponOf>,
  { centre, radius, bearing }: Blast,
  step: Step,
): World {
  openly(step, centre).report(thrower, { kind: "exploded", words: { item: weapon.item } });
  step.report(thrower, { kind: "blastRadius", words: { hexes: radius }, ...OF_SURROUNDINGS });
  const hps = rollDamage(thrower, centre, weapon.harm, 1, step);
  const speed = weapon.energy || weapon.type === "aerosol" ? 0 : speedFrom(hps);
  const people = world.people.map((person) => {
    const away = person.uuid === centre.uuid ? { metres: 0, bearing } : between(step, centre, person);
    if (!away || inHexes(away.metres) > radius || step.isSpared?.(person.uuid)) return person;
    return takeShot(person, speed, { hps, bearing: away.bearing, applyHps: true }, step);
  });
  return { ...world, people };
}

const attack: Action["run"] = (world, attacker, input, step) => {
  const weapon = weaponOf(attacker, input.subject);
  const target = otherOf(world, attacker, input);
  const here = weaponHere(attacker, weapon);
  const { hexes, bearing } = aimAt(attacker, target, weapon, input, step);
  requireUsable(attacker, weapon, here, hexes);
  openly(step, target).report(attacker, { kind: "attacks", words: { item: weapon.item, hexes } });
  const first = modifierOf(attacker, weapon, here, hexes, Number(input.toHitModifier), step);
  if (hasArea(weapon)) {
    const blast = { centre: target, radius: radiusAt(target, attacker, weapon), bearing };
    step.report(target, { kind: "hexAimedAt", words: { rating: HEX_AR } });
    return rollToHit(attacker, weapon, first, { target, rating: HEX_AR }, step)
      ? explode(world, attacker, weapon, blast, step)
      : world;
  }

  const rating = armourOf(target);
  step.report(target, { kind: "aimedAt", words: { rating } });
  const { type, energy, zogBuilt, harm } = weapon;
  const maxHps = harm.count * harm.sides + harm.plus;
  for (const shot of here.shots.slice(0, Number(input.shots ?? Infinity))) {
    const hits = rollToHit(attacker, weapon, first + shot - here.toHit, { target, rating }, step);
    const hps = hits ? rollDamage(attacker, target, harm, here.damageFactor, step) : 0;
    const blow = { type, energy, zogBuilt, bearing, hps, maxHps, applyHps: true };
    world = exchangeBlow(world, personIn(world, attacker.uuid), personIn(world, target.uuid), blow, step);
  }
  return world;
};

/** For one that has missed, or is set off where it lies. */
const detonate: Action["run"] = (world, owner, input, step) => {
  const weapon = weaponOf(owner, input.subject);
  const centre = personIn(world, String(input.other));
  const bearing = between(step, owner, centre)?.bearing ?? 0;
  return explode(world, owner, weapon, { centre, radius: radiusAt(centre, owner, weapon), bearing }, step);
};

const DISTANCE = { ...measure("distance", 1e6, HEXES), optional: true };

const namesOf = (weapons: readonly SavedWeapon[]) => weapons.map(({ item }) => item);

export const attacks: Rule = {
  tellsOf: ["gravity", "pressure", "depth"],
  actions: [
    {
      id: "attack",
      evident: true,
      by: "owner",
      unlisted: true,
      fields: [
        OTHER,
        DISTANCE,
        BEARING,
        { ...wholeNumber("shots", 1, 5), optional: true },
        wholeNumber("toHitModifier", -10_000, 10_000, 0),
      ],
      subjects: (person) => namesOf(savedWeapons.of(person)),
      available: isAble,
      run: attack,
    },
    {
      id: "detonate",
      by: "gm",
      unlisted: true,
      fields: [OTHER],
      note: () => ({ key: "note.detonate" }),
      subjects: (person) => namesOf(savedWeapons.of(person).filter(hasArea)),
      run: detonate,
    },
  ],
};
