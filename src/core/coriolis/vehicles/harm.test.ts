import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../../test/support/coriolis.js";
import { pool } from "../../../../test/support/scene.js";
import { call, hull, vehicle } from "../../../../test/support/vehicles.js";
import { seededDice } from "../../dice.js";
import { damagePerson, damageVehicle, hurtInWreck } from "./impact.js";
import { repair } from "../../vehicles/hull.js";

const aboard = (parts = {}, people = [{}]) =>
  play(people, {
    ...RESTLESS,
    vehicles: [vehicle("gravcraft", { occupants: people.map(({ uuid = "a" }) => uuid), ...parts })],
  });

const hit = (scene, points) => call(scene, damageVehicle, "gravcraft", { kind: "hit", points });
const left = (scene) => hull(scene, "gravcraft").hp;

describe("damage to a vehicle", () => {
  it("plays the text's example: 4 damage, less one six on Armor Rating 3", () => {
    expect(left(hit(aboard().dice(pool(3, 1)), 4))).toBe(17);
  });

  it("rolls no armor against no damage, and never heals by it", () => {
    expect(left(hit(aboard({ hp: 9 }), 0))).toBe(9);
    expect(left(hit(aboard({ hp: 9 }).dice(pool(3, 3)), 1))).toBe(9);
  });

  it("wrecks once, and leaves it to the GM whether those aboard are hurt", () => {
    const scene = hit(hit(aboard({ hp: 2 }).dice(pool(3, 1), pool(3)), 6), 6);
    expect(scene.events.filter(({ kind }) => kind === "wreckedByHit")).toMatchObject([{ words: { damage: 5 } }]);
    expect([left(scene), scene.person.hp]).toEqual([0, 7]);
  });

  it("hurts the living who are aboard, and nobody else", () => {
    const scene = aboard({ occupants: ["a", "dead"] }, [{}, { uuid: "dead", dead: true, hp: 0 }, { uuid: "outside" }]);
    call(scene, hurtInWreck, ["a", "dead"], 9);
    expect(scene.world.people.map(({ hp }) => hp)).toEqual([0, 0, 7]);
    expect(scene.kinds).toEqual(["inWreck", "broken"]);
  });

  it("adds the vehicle's armor to an occupant's own, and leaves the vehicle whole", () => {
    const scene = aboard({}, [{ stats: { armor: 2 } }]).dice(pool(3, 1), pool(2, 1));
    expect([call(scene, damagePerson, "a", { kind: "hit", points: 5 }).person.hp, left(scene)]).toEqual([4, 20]);
  });

  it("is repaired up to its starting hit points, a wreck too", () => {
    const scene = call(aboard({ hp: 0 }), repair, "gravcraft", 3);
    expect([left(scene), left(call(scene, repair, "gravcraft", 99))]).toEqual([3, 20]);
    expect(() => call(scene, repair, "gravcraft", 1)).toThrow("undamaged");
  });

  it("stays between 0 and its starting hit points, and its cards add up to the change", () => {
    const property = fc.property(fc.array(fc.integer({ min: -30, max: 30 })), fc.integer(), (amounts, seed) => {
      const scene = aboard().dice(seededDice(seed));
      for (const amount of amounts) {
        if (amount >= 0) hit(scene, amount);
        else if (left(scene) < 20) call(scene, repair, "gravcraft", -amount);
        expect(left(scene)).toBeGreaterThanOrEqual(0);
        expect(left(scene)).toBeLessThanOrEqual(20);
      }
      expect(scene.events.reduce((total, { hp = 0 }) => total + hp, 20)).toBe(left(scene));
    });
    fc.assert(property, { seed: 1 });
  });
});
