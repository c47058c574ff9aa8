import { describe, expect, it } from "vitest";
import { vehicle } from "../../../test/support/vehicles.js";
import { MODELS } from "./models.js";
import { refit } from "./refit.js";

const CRAWLER = vehicle("crawler", { occupants: ["a", "b"], shelters: ["cold"] });

describe("a vehicle's numbers", () => {
  it("start as in Table 3.7", () => {
    const rows = Object.values(MODELS).map((each) => [
      each.gearBonus,
      each.maxHp,
      each.movementRate,
      each.armor,
      each.seats,
    ]);
    expect(rows).toEqual([
      [1, 20, 20, 3, 4],
      [2, 8, 30, 0, 1],
      [0, 40, 16, 8, 8],
      [0, 25, 10, 4, 8],
      [0, 20, 7, 2, 8],
    ]);
  });

  it("are read as people type them, and the rest is kept", () => {
    const typed = { gearBonus: " +2", movementRate: "12 Yards", armor: "5,0", vacuum: true, fuel: "" };
    const read = { gearBonus: 2, movementRate: 12, armor: 5, shelters: ["cold", "vacuum"], fuel: "" };
    expect(refit(CRAWLER, typed)).toEqual({ ...CRAWLER, ...read });
  });

  it("keep an undamaged vehicle whole, and a damaged one damaged, under new starting hit points", () => {
    const hp = (before, maxHp) => refit({ ...CRAWLER, hp: before }, { maxHp }).hp;
    expect([hp(25, 30), hp(20, 30), hp(20, 10), hp(0, 30)]).toEqual([30, 20, 9, 0]);
  });

  it.each([1, 5, 12, 13, 24])("are not repaired by lowering starting hit points to %i and raising them", (maxHp) => {
    expect(refit(refit({ ...CRAWLER, hp: 12 }, { maxHp }), { maxHp: 25 }).hp).toBeLessThanOrEqual(12);
  });

  it.each([
    [{ armor: "-3" }, /negative.*armor/],
    [{ seats: "abc" }, /notANumber.*seats/],
    [{ gearBonus: " " }, /required.*gearBonus/],
    [{ maxHp: 0 }, /outOfRange.*maxHp/],
    [{ hp: 26 }, /outOfRange.*"max":25/],
    [{ hp: 1.5 }, /notWhole.*hp/],
    [{ seats: 1 }, /tooFewSeats/],
    [{ speed: 1 }, /unknownField.*speed/],
  ])("refuse %j by name", (typed, reason) => {
    expect(() => refit(CRAWLER, typed)).toThrow(reason);
  });
});

it("adds hit points that are typed with a sign, up to those it started with", () => {
  const hp = (typed) => refit({ ...CRAWLER, hp: 12 }, { hp: typed }).hp;
  expect(["+3", "-3", "3"].map(hp)).toEqual([15, 9, 3]);
  expect(() => hp("+100")).toThrow("outOfRange");
});
