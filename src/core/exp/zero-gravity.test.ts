import { describe, expect, it } from "vitest";
import { d, play, UNIT } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { owedMove, speedOf, withMoveMade } from "./drift.js";
import { movementOf } from "./movement.js";
import { MONTH, YEAR } from "./scale.js";

const afloat = (a = {}, b = {}) =>
  play(
    [a, { uuid: "b", ...b }].map((parts) => ({ conditions: { gravity: 0 }, ...parts })),
    { dice: always(1) },
  ).dice();

/** Hexes a unit to the right, for each of the two. */
const speeds = (scene) => scene.dice().world.people.map((person) => speedOf(person).x);
const strike = (scene, blow) => scene.act("zogAttack", { other: "b", bearing: 90, ...blow });

describe("pushing off", () => {
  it("from a wall gives her move rate", () => expect(speeds(afloat().act("pushOff", { bearing: 90 }))).toEqual([5, 0]));

  it("sends a 100 kg persona and a 50 kg one apart at 50% each", () => {
    const scene = afloat({ stats: { wate: 100 } }, { stats: { wate: 50 } });
    expect(speeds(scene.act("pushApart", { other: "b", bearing: 90 }))).toEqual([2.5, -2.5]);
  });

  it("takes a handhold first for someone in mid-air", () => {
    const scene = afloat().act("pushOff", { bearing: 90 });
    expect(() => scene.act("pushOff", { bearing: 90 })).toThrow("not available");
    expect(() => scene.act("pushApart", { other: "b", bearing: 90 })).toThrow("inMidAir");
    expect(speeds(scene.act("grab").act("pushOff", { bearing: 270 }))).toEqual([-5, 0]);
  });

  it("parts two who drift together", () => {
    const scene = afloat().act("pushOff", { bearing: 90 }).act("pushOff", { bearing: 90 }, "b");
    expect(speeds(scene.act("pushApart", { other: "b", bearing: 90 }))).toEqual([10, 0]);
  });

  it("sends a light object off faster than her", () => {
    const scene = afloat({ stats: { wate: 100 } }).act("pushOff", { bearing: 90, objectWate: "20 kg" });
    expect([speeds(scene)[0], scene.events.at(-2).words.hexes]).toEqual([1, 4]);
  });
});

describe("recoil and knock-back", () => {
  it("parts equals at 2 h/u each after a blow of 21", () => {
    const scene = strike(afloat(), { type: "A", hps: 21 });
    expect([...speeds(scene), scene.named("b").hp]).toEqual([-2, 2, 979]);
  });

  it("splits that into 1.3 and 0.7 against twice her wate", () =>
    expect(speeds(strike(afloat({}, { stats: { wate: 130 } }), { type: "A", hps: 21 }))).toEqual([-1.3, 0.7]));

  it.each([
    [{ type: "B", hps: 30 }, [0, 3]],
    [{ type: "C", hps: 12, maxHps: 48 }, [-5, 1]],
    [{ type: "C", hps: 12, zogBuilt: true }, [0, 1]],
  ])("of %j is %j", (shot, expected) => expect(speeds(strike(afloat().dice(d(100, 50)), shot))).toEqual(expected));

  it("kicks on a miss, but not with a laser or with training", () => {
    expect(speeds(strike(afloat(), { type: "D", maxHps: 48 }))).toEqual([-5, 0]);
    expect(speeds(strike(afloat(), { type: "C", hps: 40, energy: true }))).toEqual([0, 0]);
    expect(speeds(strike(afloat({ switches: ["zogTraining"] }), { type: "C", maxHps: 48 }))).toEqual([0, 0]);
    expect(() => strike(afloat(), { type: "C", hps: 12 })).toThrow("needsMaxHps");
  });

  it("takes 8 h/u to 12 with 40 HPS in the back, and a 12% chance of 1d10 units of sickness", () => {
    const shot = (...rolls) =>
      afloat({ stats: { dex: 18 } })
        .act("pushOff", { bearing: 90 })
        .dice(...rolls)
        .act("knockBack", { hps: 40, bearing: 90 });
    expect(speeds(shot(d(100, 13)))).toEqual([12, 0]);
    const sick = shot(d(100, 12), d(20, 10), d(20, 2), d(10, 4));
    expect(sick.pass(3 * UNIT).kinds.at(-1)).toBe("spinSick");
    expect(movementOf(sick.person)).toEqual({});
    expect(() => sick.act("pushOff")).toThrow("not available");
    expect(sick.pass(UNIT).kinds.at(-1)).toBe("sicknessOver");
    expect(movementOf(sick.person).pushOff).toBe(8);
  });
});

describe("drift", () => {
  it("adds up with direction", () => {
    const scene = afloat()
      .dice(always(100))
      .act("knockBack", { hps: 30, bearing: 90 })
      .act("knockBack", { hps: 40, bearing: 180 });
    expect(speedOf(scene.person)).toEqual({ x: 3, y: 4, hexes: 5, bearing: 143 });
  });

  it("is shown on each turn in combat, and owed until the token moves", () => {
    const scene = afloat({ inCombat: true }).act("pushOff").turn().turn();
    expect(scene.kinds.slice(-2)).toEqual(["drifted", "drifted"]);
    expect(owedMove(scene.person, scene.world.at, scene.context.options)).toMatchObject({ hexes: 10, bearing: 0 });
    expect(owedMove(withMoveMade(scene.person, 0), 0, scene.context.options).hexes).toBe(0);
  });

  it("is still owed after a handhold, but not a month later, nor after the next push", () => {
    const scene = afloat({ switches: ["robot"] }, { switches: ["robot"] });
    const owed = () => owedMove(scene.person, scene.world.at, scene.context.options).hexes;
    scene.act("pushOff", { bearing: 90 }).pass(UNIT).act("grab").pass(600);
    expect(owed()).toBe(5);
    scene.pass(MONTH);
    expect(owed()).toBe(0);
    scene.act("pushOff", { bearing: 0 }).pass(UNIT);
    expect(owedMove(scene.person, scene.world.at, scene.context.options)).toMatchObject({ x: 0, y: -5 });
  });

  it("is arithmetic over a year, and ends at a handhold or in gravity", () => {
    const scene = afloat({ switches: ["robot"] }, { switches: ["robot"] })
      .act("pushOff", { bearing: 90 })
      .pass(YEAR);
    expect([scene.events.length, owedMove(scene.person, scene.world.at, scene.context.options).hexes]).toEqual([
      1,
      (5 * YEAR) / UNIT,
    ]);
    expect(speeds(scene.act("grab"))).toEqual([0, 0]);
    expect(speeds(scene.act("pushOff", { bearing: 90 }).expose({ gravity: 1 }))).toEqual([0, 0]);
  });
});

it("shares a coordinated push-off as the referee says, between two who are trained", () => {
  const trained = { switches: ["zogTraining"] };
  const push = (other) => afloat(trained, other).act("pushApart", { other: "b", bearing: 90, ownPercent: "80 %" });
  expect(speeds(push(trained))).toEqual([4, -1]);
  expect(() => push({})).toThrow("needsZogTraining");
});
