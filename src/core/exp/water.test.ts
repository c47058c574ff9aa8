import { describe, expect, it } from "vitest";
import { attack, d, dice, play, UNIT } from "../../../test/support/exp.js";
import { DAY } from "../time.js";
import { exp } from "./index.js";
import { waterWate } from "./water.js";

const diver = (depth, switches = ["breathingGear"]) => play({ switches, conditions: { depth }, stats: { mstr: 2 } });

describe("under water", () => {
  it.each([
    ["breathingGear", 5, { con: 9, pstr: 9, dex: 11, mstr: 1 }],
    ["breathingGear", 0, { con: 12 }],
    ["aquarian", 5, { con: 12 }],
    ["aquarian", 0, { con: 9 }],
    ["liquidAlien", 5, { con: 12 }],
  ])("with %s at a depth of %i she lives, at %j", (trait, depth, attributes) => {
    const scene = diver(depth, [trait]).pass(DAY);
    expect([scene.state, scene.person.stats.con]).toEqual(["ok", 12]);
    expect(exp.status(scene.person).attributes).toMatchObject(attributes);
  });

  it.each([
    [26, 1],
    [30, 1],
    [31, 2],
    [50, 5],
  ])("%i hexes crush for %id4 a unit", (depth, count) =>
    expect(
      diver(depth)
        .dice(dice(count, 4, 3 * count))
        .pass(UNIT).person.hp,
    ).toBe(1000 - 3 * count),
  );

  it("nothing crushes at 25 hexes, or through pressure gear", () => {
    expect(diver(25).pass(DAY).events).toEqual([]);
    expect(diver(5000, ["pressureGear"]).pass(DAY).expose({ depth: 0 }).events).toEqual([]);
  });

  // Ruling: the chapter puts its 42 tonnes at 5,000 hexes, which is out by ten.
  it.each([
    [5, 420],
    [50, 4_200],
    [500, 42_000],
  ])("the water above %i hexes has a wate of %i kg", (depth, kg) => expect(waterWate(diver(depth).person)).toBe(kg));

  it("she sinks at 1d4 h/u", () =>
    expect(diver(5).dice(d(4, 3)).act("sink").events).toMatchObject([{ kind: "sinking", words: { hexes: 3 } }]));
});

describe("an ascent", () => {
  it("is safe at 3 h/u", () => {
    const scene = diver(21);
    for (let depth = 18; depth >= 0; depth -= 3) scene.expose({ depth }).pass(UNIT);
    expect(scene.events).toEqual([]);
  });

  it("brings one 4d4 attack if it is faster, and another only after a stop", () => {
    const scene = diver(24)
      .expose({ depth: 22 })
      .dice(...attack(4, 10, 27, 20))
      .expose({ depth: 20 });
    expect(scene.pass(UNIT).expose({ depth: 14 }).pass(UNIT).expose({ depth: 8 }).person.hp).toBe(973);
    expect(
      scene
        .pass(2 * UNIT)
        .dice(...attack(4, 4, 4, 20))
        .expose({ depth: 0 }).person.hp,
    ).toBe(969);
  });
});

describe("a token in a place with water", () => {
  it.each([
    [-1, { gravity: 2 }],
    [0, { gravity: 2, depth: 5 }],
    [4, { gravity: 2, depth: 5 }],
    [61, { gravity: 2, depth: 30.5 }],
  ])("%i m below its top is in %j", (metres, conditions) =>
    expect(exp.atDepth({ gravity: 2, depth: 5 }, metres)).toEqual(conditions),
  );

  it("is not in water for being below ground", () => expect(exp.atDepth({ smoke: true }, 20)).toEqual({ smoke: true }));
});
