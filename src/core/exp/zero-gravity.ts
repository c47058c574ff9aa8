import type { Values } from "../fields.js";
import { has, stat, type Person } from "../person.js";
import { unitNames } from "../quantity.js";
import { Refusal } from "../refusal.js";
import { personal, type Action, type Rule, type Step } from "../rules.js";
import { personIn, withPerson, type World } from "../world.js";
import { roll } from "./checks.js";
import { isAble, isConscious, SPIN } from "./consciousness.js";
import { impel, isWeightless, motionOf } from "./drift.js";
import { hurt } from "./health.js";
import { resistsNausea } from "./low-gravity.js";
import { moveRate } from "./movement.js";
import { isRobot } from "./persona.js";
import { flag, harm, KILOGRAMS, measure, round } from "./scale.js";
import { announce, countdown, isRunning, startUnits } from "./units.js";
import { WEAPON_TYPE, ZOG_TRAINING } from "./weapons.js";

/** A hex a unit for every 10 hit points. */
const speedFrom = (damage: unknown) => round(Number(damage) / 10);

/** Ruling: the shares of her move rate at which she and the object part. */
function pushShares(personKg: number, objectKg: number): [number, number] {
  const ratio = objectKg / personKg;
  return ratio > 1 ? [1, 1 / ratio] : [ratio, Math.max(ratio, 1 - ratio)];
}

/** Ruling: the speeds of attacker and target. Like wates each get it all; others split it. */
function meleeSpeeds(speed: number, attackerKg: number, targetKg: number): [number, number] {
  if (Math.max(attackerKg, targetKg) < 1.5 * Math.min(attackerKg, targetKg)) return [speed, speed];
  const share = (kg: number) => round((10 * speed * kg) / (attackerKg + targetKg)) / 10;
  return [share(targetKg), share(attackerKg)];
}

/** Ruling: a chance of 1% for each hex a unit of her whole speed, then a save, then 1d10 units. */
function spin(person: Person, step: Step): Person {
  if (isRobot(person) || !isConscious(person) || isRunning(person, SPIN)) return person;
  const chance = round(motionOf(person, "speed").hexes);
  const risk = roll(step, 1, 100);
  const dizzy = risk.total <= chance;
  step.report(person, { kind: dizzy ? "spinning" : "steady", words: { chance }, rolls: risk.rolls });
  if (!dizzy || resistsNausea(person, step)) return person;
  const { total: units, rolls } = roll(step, 1, 10);
  step.report(person, { kind: "spinSick", words: { units }, rolls });
  return startUnits(person, SPIN, units, step);
}

function takeHit(person: Person, speed: number, spins: boolean, input: Values, step: Step): Person {
  const hit = input.applyHps && input.hps ? hurt(person, Number(input.hps), { kind: "wounded" }, step) : person;
  const moved = impel(hit, speed, Number(input.bearing), step);
  return spins && moved !== hit ? spin(moved, step) : moved;
}

function otherOf(world: World, person: Person, { other }: Values): Person {
  if (other === person.uuid) throw new Refusal("notOneself", { name: person.name });
  return personIn(world, String(other));
}

/** Type A moves both, and spins neither. Type B moves the target. A gun also kicks, by its greatest damage. */
const attack: Action["run"] = (world, attacker, input, step) => {
  const target = otherOf(world, attacker, input);
  const speed = input.energy ? 0 : speedFrom(input.hps);
  const melee = input.type === "A";
  const kicks = !melee && input.type !== "B" && !input.energy && !input.zogBuilt && !has(attacker, ZOG_TRAINING);
  if (kicks && Number(input.maxHps) < Math.max(1, Number(input.hps))) throw new Refusal("needsMaxHps");
  const [recoil, knock] =
    melee && speed
      ? meleeSpeeds(speed, stat(attacker, "wate"), stat(target, "wate"))
      : [kicks ? speedFrom(input.maxHps) : 0, speed];
  const fired = withPerson(world, impel(attacker, -recoil, Number(input.bearing), step));
  return target.dead ? fired : withPerson(fired, takeHit(target, knock, !melee, input, step));
};

const BEARING = measure("bearing", 360, unitNames(1, "deg degree degrees"), 0);
const OTHER = { id: "other", kind: "person" } as const;
const APPLY = flag("applyHps", true);

const canAct = (person: Person) => isWeightless(person) && isAble(person);

export const zeroGravity: Rule = {
  hazards: [countdown(SPIN, announce("sicknessOver"))],
  actions: [
    {
      id: "pushOff",
      by: "owner",
      fields: [BEARING, { ...measure("objectWate", 1e9, KILOGRAMS), optional: true }],
      note: () => ({ key: "note.pushOff" }),
      available: canAct,
      run: personal((person, step, { bearing, objectWate }) => {
        const rate = moveRate(person);
        const [own, its] = objectWate === undefined ? [1, 0] : pushShares(stat(person, "wate"), Number(objectWate));
        if (its) step.report(person, { kind: "objectPushed", words: { hexes: round(10 * rate * its) / 10 } });
        return impel(person, rate * own, Number(bearing), step);
      }),
    },
    {
      id: "pushApart",
      by: "gm",
      fields: [OTHER, BEARING],
      available: canAct,
      run(world, person, input, step) {
        const other = otherOf(world, person, input);
        const [own, theirs] = pushShares(stat(person, "wate"), stat(other, "wate"));
        const go = (who: Person, share: number) => impel(who, moveRate(person) * share, Number(input.bearing), step);
        return withPerson(withPerson(world, go(person, own)), go(other, -theirs));
      },
    },
    {
      id: "zogAttack",
      by: "gm",
      fields: [
        OTHER,
        BEARING,
        { ...WEAPON_TYPE, options: WEAPON_TYPE.options.slice(0, -1) },
        harm("hps", 0),
        harm("maxHps", 0),
        flag("energy"),
        flag("zogBuilt"),
        APPLY,
      ],
      note: () => ({ key: "note.zogAttack" }),
      available: canAct,
      run: attack,
    },
    {
      id: "knockBack",
      by: "gm",
      fields: [harm("hps"), BEARING, APPLY],
      note: () => ({ key: "note.knockBack" }),
      available: isWeightless,
      run: personal((person, step, input) => takeHit(person, speedFrom(input.hps), true, input, step)),
    },
  ],
  traits: [{ id: ZOG_TRAINING, names: ["ZOG combat", "Zero gravity combat"] }],
  badges: [{ id: "spinning", hazard: SPIN, shown: (person) => isRunning(person, SPIN) }],
};
