import { describe, expect, it } from "vitest";
import { counted } from "../../../test/support/campaign.js";
import { play } from "../../../test/support/coriolis.js";
import { vehicle } from "../../../test/support/vehicles.js";
import { hull } from "../../../test/support/vehicles.js";
import { readFields } from "../fields.js";
import { applyHit, hitFields } from "./hits.js";
import { readFeatures } from "./weapon-features.js";

const GUN = { weapon: "Gun", sixes: 1, damage: 3, crit: 2, blastPower: 0, ranged: true };

/** Every die shows a 1, and `rolled` has the size of each roll. */
function shoot(features, { input = {}, stats, at = "a" } = {}) {
  const dice = counted(1);
  const scene = play({ stats: { mindPoints: 6, ...stats } }, { dice, vehicles: [vehicle("crawler")] });
  const roll = { ...GUN, features: readFeatures(features) };
  const target = at === "a" ? scene.person : hull(scene, at);
  scene.apply(
    (world, step) =>
      applyHit(world, { roll, choices: readFields(hitFields(roll), input), target, others: [] }, step).world,
  );
  return Object.assign(scene, { rolled: dice.rolled });
}

it("reads a weapon's list, however it is spelt", () => {
  expect(readFeatures("Heavy, armour piercing;FIRE 3 , Antivehículo")).toEqual({
    armorPiercing: true,
    fire: 3,
    antiVehicle: true,
  });
  expect(readFeatures("Light, Automatic fire")).toBeUndefined();
});

describe("a hit for 3", () => {
  it("with Stun takes Mind Points, and does nothing to a vehicle", () => {
    const { person, kinds } = shoot("Stun");
    expect([person.hp, person.stats.mindPoints, kinds]).toEqual([7, 3, ["weaponHit", "stuns", "stunned"]]);
    expect(hull(shoot("Stun", { at: "crawler" }), "crawler").hp).toBe(25);
  });

  it("with Armor-piercing meets 2 less armor, and is 1 less where there is none", () => {
    const armored = shoot("Armor-piercing", { stats: { armor: 5 } });
    expect([armored.rolled, armored.person.hp, shoot("Armor-piercing").person.hp]).toEqual([[3], 4, 5]);
  });

  it("with Anti-vehicle is 2 more against a vehicle alone", () => {
    expect([hull(shoot("Anti-vehicle", { at: "crawler" }), "crawler").hp, shoot("Anti-vehicle").person.hp]).toEqual([
      20, 4,
    ]);
  });

  it("with Fire 3 burns with 3 dice each turn", () => expect(shoot("Fire 3").pass(30).rolled).toEqual([3, 3, 3]));

  it("with Fire 3 sets nobody alight whom its blast has no dice for", () => {
    const roll = { ...GUN, blastPower: 6, features: { fire: 3 } };
    const choices = readFields(hitFields(roll), { blastRange: "short" });
    const dice = counted(1);
    const scene = play({}, { dice });
    scene.apply((world, step) => applyHit(world, { roll, choices, target: scene.person, others: [] }, step).world);
    scene.pass(30);
    expect(dice.rolled.filter(Boolean)).toEqual([]);
  });

  it("with Silent is 1 less only while that is switched on", () => {
    expect([shoot("Silent").person.hp, shoot("Silent", { input: { silenced: true } }).person.hp]).toEqual([4, 5]);
  });

  it("takes the dialog's changes to damage and armor", () => {
    const { person, rolled } = shoot("", { stats: { armor: 4 }, input: { moreDamage: "+1", moreArmor: "-3" } });
    expect([person.hp, rolled]).toEqual([3, [1]]);
  });
});
