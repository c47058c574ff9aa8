import type { Values } from "../fields.js";
import { has, stat, type Person } from "../person.js";
import { unitNames } from "../quantity.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import { wordFor } from "../texts.js";
import { personIn, withPerson, type World } from "../world.js";
import { roll } from "./checks.js";
import { isAble, isConscious, SPIN } from "./consciousness.js";
import { impel, isDrifting, isWeightless, speedOf } from "./drift.js";
import { hurt } from "./health.js";
import { resistsNausea } from "./low-gravity.js";
import { moveRate } from "./movement.js";
import { gravityOf, isRobot } from "./persona.js";
import { OF_SURROUNDINGS, openly } from "./reports.js";
import { flag, harm, KILOGRAMS, measure, round } from "./scale.js";
import { announce, countdown, hasTimer, startUnits } from "./units.js";
import { isPowered, WEAPON_TYPE, ZOG_TRAINING, type Weapon } from "./weapons.js";

/** A hex a unit for every 10 hit points. */
export const speedFrom = (damage: unknown) => round(Number(damage) / 10);

/** Ruling: the shares of her move rate at which she and the object part. */
function pushShares(personKg: number, objectKg: number): { own: number; other: number } {
  const ratio = objectKg / personKg;
  return ratio > 1 ? { own: 1, other: 1 / ratio } : { own: ratio, other: Math.max(ratio, 1 - ratio) };
}

/** In hexes a unit: the attacker's, backwards, and the target's. */
interface Speeds {
  readonly recoil: number;
  readonly knock: number;
}

/** Ruling: personas of like wate each get the whole speed. Others split it, the lighter getting more. */
function meleeSpeeds(speed: number, attackerKg: number, targetKg: number): Speeds {
  if (Math.max(attackerKg, targetKg) < 1.5 * Math.min(attackerKg, targetKg)) return { recoil: speed, knock: speed };
  const share = (kg: number) => round((10 * speed * kg) / (attackerKg + targetKg)) / 10;
  return { recoil: share(targetKg), knock: share(attackerKg) };
}

/** Ruling: a chance of 1% for each hex a unit of her whole speed, then a save, then 1d10 units. */
function spin(person: Person, step: Step): Person {
  if (isRobot(person) || !isConscious(person) || hasTimer(person, SPIN)) return person;
  const chance = round(speedOf(person).hexes);
  const risk = roll(step, 1, 100);
  const dizzy = risk.total <= chance;
  step.report(person, { kind: dizzy ? "spinning" : "steady", words: { chance }, rolls: risk.rolls });
  if (!dizzy || resistsNausea(person, step)) return person;
  const { total: units, rolls } = roll(step, 1, 10);
  step.report(person, { kind: "spinSick", words: { units }, rolls });
  return startUnits(person, SPIN, units, step);
}

/** Deals a blow's damage, unless the GM has done so already, and sets her moving. */
export function takeHit(person: Person, speed: number, input: Values, step: Step): Person {
  const hit =
    input.applyHps && input.hps && !person.dead
      ? hurt(person, Number(input.hps), { kind: "wounded" }, openly(step))
      : person;
  return impel(hit, speed, Number(input.bearing), step);
}

/** A missile or a blast can also send her spinning. */
export function takeShot(person: Person, speed: number, input: Values, step: Step): Person {
  const hit = takeHit(person, speed, input, step);
  return speed > 0 && isWeightless(hit) ? spin(hit, openly(step)) : hit;
}

export function otherOf(world: World, person: Person, { other }: Values): Person {
  if (other === person.uuid) throw new Refusal("notOneself", { name: person.name });
  return personIn(world, String(other));
}

function speedsAfter(attacker: Person, target: Person, input: Values, step: Step): Speeds {
  const speed = input.energy ? 0 : speedFrom(input.hps);
  if (input.type === "A" && speed > 0) {
    const unweighed = [attacker, target].find((each) => each.stats.wate === undefined);
    if (!unweighed) return meleeSpeeds(speed, stat(attacker, "wate"), stat(target, "wate"));
    const words = { check: wordFor("action.knockBack"), field: wordFor("field.wate") };
    step.report(unweighed, { kind: "notRolled", words, ...OF_SURROUNDINGS });
    return { recoil: 0, knock: 0 };
  }
  const isGun = isPowered(input.type as Weapon["type"]);
  const kicks = isGun && !input.energy && !input.zogBuilt && !has(attacker, ZOG_TRAINING);
  if (kicks && Number(input.maxHps) < Math.max(1, Number(input.hps))) throw new Refusal("needsMaxHps");
  return { recoil: kicks ? speedFrom(input.maxHps) : 0, knock: speed };
}

/** Type A moves both, and spins neither. Type B moves the target. A gun also kicks, by its greatest damage. */
export function exchangeBlow(world: World, attacker: Person, target: Person, input: Values, step: Step): World {
  const isFree = gravityOf(attacker) === 0 || gravityOf(target) === 0;
  const { recoil, knock } = isFree ? speedsAfter(attacker, target, input, step) : { recoil: 0, knock: 0 };
  const fired = withPerson(world, impel(attacker, -recoil, Number(input.bearing), step));
  const strike = input.type === "A" ? takeHit : takeShot;
  return withPerson(fired, strike(target, knock, input, step));
}

function pushOff(person: Person, step: Step, { bearing, objectWate }: Values): Person {
  const rate = moveRate(person);
  if (objectWate === undefined) return impel(person, rate, Number(bearing), step);
  const shares = pushShares(stat(person, "wate"), Number(objectWate));
  openly(step).report(person, { kind: "objectPushed", words: { hexes: round(10 * rate * shares.other) / 10 } });
  return impel(person, rate * shares.own, Number(bearing), step);
}

const driftTogether = (one: Person, other: Person) =>
  Math.hypot(speedOf(one).x - speedOf(other).x, speedOf(one).y - speedOf(other).y) < 0.1;

/** The bearing is the way that she goes. Ruling: in mid-air she can reach only someone who drifts along with her. */
const pushApart: Action["run"] = (world, person, input, step) => {
  const other = otherOf(world, person, input);
  if (isDrifting(person) && !driftTogether(person, other)) throw new Refusal("inMidAir", { name: person.name });
  const untrained = [person, other].find((each) => !has(each, ZOG_TRAINING));
  if (input.ownPercent !== undefined && untrained) throw new Refusal("needsZogTraining", { name: untrained.name });
  // The text gives no figure for a coordinated push, so the referee says how it is shared.
  const own = Number(input.ownPercent) / 100;
  const shares = own >= 0 ? { own, other: 1 - own } : pushShares(stat(person, "wate"), stat(other, "wate"));
  const go = (who: Person, share: number) =>
    impel(who, moveRate(person) * share, Number(input.bearing), openly(step, person));
  return withPerson(withPerson(world, go(person, shares.own)), go(other, -shares.other));
};

export const BEARING = measure("bearing", 360, unitNames(1, "° º deg degree degrees"), 0);
export const OTHER = { id: "other", kind: "person" } as const;
const APPLY = flag("applyHps", true);

const canAct = (person: Person) => isWeightless(person) && isAble(person);

export const zeroGravity: Rule = {
  tellsOf: ["gravity"],
  hazards: [countdown(SPIN, announce("sicknessOver"))],
  actions: [
    {
      id: "pushOff",
      by: "owner",
      fields: [BEARING, { ...measure("objectWate", 1e9, KILOGRAMS), optional: true }],
      note: () => ({ key: "note.pushOff" }),
      available: (person) => canAct(person) && !isDrifting(person),
      run: personal(pushOff),
    },
    {
      id: "pushApart",
      by: "gm",
      fields: [OTHER, BEARING, { ...measure("ownPercent", 100, { "%": 1 }), optional: true }],
      note: () => ({ key: "note.pushApart" }),
      available: canAct,
      run: pushApart,
    },
    {
      id: "zogAttack",
      by: "gm",
      fields: [
        OTHER,
        BEARING,
        { ...WEAPON_TYPE, options: WEAPON_TYPE.options.filter((type) => type !== "grenade" && type !== "aerosol") },
        harm("hps", 0),
        harm("maxHps", 0),
        flag("energy"),
        flag("zogBuilt"),
        APPLY,
      ],
      note: () => ({ key: "note.zogAttack" }),
      available: canAct,
      run: (world, attacker, input, step) =>
        exchangeBlow(world, attacker, otherOf(world, attacker, input), input, openly(step, attacker)),
    },
    {
      id: "knockBack",
      by: "gm",
      fields: [harm("hps"), BEARING, APPLY],
      note: () => ({ key: "note.knockBack" }),
      available: isWeightless,
      run: personal((person, step, input) => takeShot(person, speedFrom(input.hps), input, step)),
    },
  ],
  traits: [{ id: ZOG_TRAINING, names: ["ZOG combat", "Zero gravity combat"] }],
  badges: [{ id: "spinning", hazard: SPIN, shown: (person) => hasTimer(person, SPIN) }],
};
