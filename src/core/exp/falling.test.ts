import { describe, expect, it } from "vitest";
import { d, dice, play } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";

const [NONE, FORBIDDEN] = ["no roll", "no chance"];
const ROWS = [
  [[0.9], [NONE, NONE, 10]],
  [
    [1, 2],
    [NONE, 10, 20],
  ],
  [
    [2.5, 3],
    [20, 30, 50],
  ],
  [
    [4, 5],
    [30, 50, 100],
  ],
  [
    [6, 7],
    [50, 100, 1000],
  ],
  [[8], [100, 1000, FORBIDDEN]],
  [
    [9, 40],
    [1000, FORBIDDEN, FORBIDDEN],
  ],
];
const CELLS = ROWS.flatMap(([heights, cells]) =>
  heights.flatMap((hexes) => ["safe", "normal", "complex"].map((landing, column) => [hexes, landing, cells[column]])),
);

const lost = (scene) => 1000 - scene.dice().person.hp;

describe("Table 19.1", () => {
  it.each(CELLS)("%d hexes onto a %s landing: %s", (hexes, landing, cell) => {
    const rolls = { [NONE]: [], [FORBIDDEN]: [dice(hexes, 6, 2 * hexes)] }[cell] ?? [d(cell, 1)];
    const scene = play().dice(...rolls);
    expect(lost(scene.act("fall", { hexes, landing, voluntary: true }))).toBe(cell === FORBIDDEN ? hexes : 0);
  });
});

describe("a fall", () => {
  it("costs Merc Ades nothing when she jumps 2 hexes onto the figs", () =>
    expect(play().act("fall", { hexes: 2, landing: "safe", voluntary: true }).kinds).toEqual(["landed"]));

  it("costs her 2 when she is thrown 3 hexes and rolls 1, 1 and 3", () => {
    const scene = play().dice(d(50, 16), d(6, 1, 1, 3));
    expect(lost(scene.act("fall", { hexes: "6 m", landing: "safe" }))).toBe(2);
  });

  it("is escaped on DEX plus level, but never on the highest face", () => {
    expect(lost(play().dice(d(50, 15)).act("fall", { hexes: 3 }))).toBe(0);
    expect(lost(play().dice(d(10, 10), d(6, 4)).act("fall", { hexes: 1, voluntary: true }))).toBe(3);
  });

  it.each([
    [1, 78, 0, 390],
    [1, 500, 0, 390],
    [1.2, 10, 0, 60],
    [2.5, 10, 0, 100],
    [0.5, 10, 0, 25],
    [0.25, 12, 0, 15],
    [1.2, 10, 15, 45],
    [1, 10, 99, 0],
    [0, 10, 0, 0],
  ])("at %d G, from %i hexes with %i of cushion, costs at most %i", (gravity, hexes, cushion, damage) => {
    const scene = play({ conditions: { gravity } }, { dice: always(6) });
    expect(lost(scene.act("fall", { hexes, cushion }))).toBe(damage);
  });

  it("lands as complex in odd gravity", () => {
    const scene = play({ conditions: { gravity: 1.1 } }).dice(d(20, 1));
    expect(lost(scene.act("fall", { hexes: 2, landing: "safe", voluntary: true }))).toBe(0);
  });

  it.each([
    [1, { landing: "safe" }, "landingUnchosen"],
    [1.1, { voluntary: true }, "landingOddGravity"],
    [1, { landing: "complex" }, "rollPassed"],
  ])("at %d G with %j first says %s", (gravity, input, kind) =>
    expect(
      play({ conditions: { gravity } })
        .dice(d(20, 1))
        .act("fall", { hexes: 2, ...input }).kinds[0],
    ).toBe(kind),
  );

  it("reaches 55 h/u in 78 hexes", () => {
    const told = (hexes) => play({}, { dice: always(1) }).act("fall", { hexes, landing: "complex" }).events[0];
    expect(told(78)).toMatchObject({ kind: "terminalVelocity", words: { speed: 55, count: 78 } });
    expect(told(77).kind).toBe("fellHexes");
  });

  it("gives the unconscious no roll, and is no concern under water", () => {
    expect(play({ hp: 0 }).dice(d(6, 3)).act("fall", { hexes: 1 }).person.hp).toBe(-2);
    expect(lost(play({ conditions: { depth: 3 } }).act("fall", { hexes: 3 }))).toBe(0);
  });

  it("into water hurts by its height above the surface, less 10", () => {
    const diver = { conditions: { depth: 3 }, switches: ["aquarian"] };
    const fall = (input, ...rolls) =>
      lost(
        play(diver)
          .dice(...rolls)
          .act("fall", input),
      );
    expect(fall({ hexes: 800 }, dice(78, 6, 78 * 4))).toBe(78 * 3 - 10);
    expect(fall({ hexes: 13 }, dice(10, 6, 40))).toBe(20);
    expect(fall({ hexes: 10, intoWater: true, cushion: 25 }, dice(10, 6, 40))).toBe(5);
  });

  it("scales a falling object's damage too", () => {
    const asteroid = play({ conditions: { gravity: 0.25 } }, { dice: always(1) });
    expect(lost(asteroid.act("fallingObject", { hexes: 5, objectHps: 40 }))).toBe(10);
    expect(
      lost(
        play({ conditions: { gravity: 1.5 } })
          .dice(d(6, 3, 5))
          .act("fallingObject", { hexes: 2 }),
      ),
    ).toBe(9);
  });
});
