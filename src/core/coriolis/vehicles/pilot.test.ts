import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../../test/support/coriolis.js";
import { pool } from "../../../../test/support/scene.js";
import { call, vehicle } from "../../../../test/support/vehicles.js";
import { drive, manoeuvre } from "./pilot.js";

/** Agility 4, in a gravcraft with gear bonus +1. */
const flying = (pilot, parts = {}) =>
  play({ stats: { pilot } }, { ...RESTLESS, vehicles: [vehicle("gravcraft", { occupants: ["a"], ...parts })] });

const swerve = (scene, input = {}) => call(scene, manoeuvre, "gravcraft", input);

describe("driving", () => {
  it("takes no roll and no skill, and covers the vehicle's movement rate", () => {
    expect(call(flying(0), drive, "gravcraft").events).toMatchObject([{ kind: "drove", words: { metres: 20 } }]);
  });

  it.each([drive, manoeuvre])("is beyond a wreck, and a broken driver", (rule) => {
    const input = rule === drive ? [] : [{}];
    expect(() => call(flying(2, { hp: 0 }), rule, "gravcraft", ...input)).toThrow("wrecked");
    expect(() => call(flying(2).set({ hp: 0 }), rule, "gravcraft", ...input)).toThrow("cannotAct");
  });
});

describe("a manoeuvre", () => {
  it.each([
    [0, "manoeuvreFailed"],
    [1, "manoeuvreMade"],
    [3, "manoeuvreCritical"],
  ])("rolls Agility, Pilot, gear bonus and modifier: %i sixes after a prayer", (sixes, outcome) => {
    const scene = swerve(flying(2).dice(pool(4)), { modifier: -3 });
    expect(scene.dice(pool(4, sixes)).pray().kinds.at(-1)).toBe(outcome);
  });

  it("fails without a roll at Pilot 0, whatever the modifier", () => {
    expect(swerve(flying(0), { modifier: 5 }).kinds).toEqual(["untrainedPilot"]);
  });

  it("rolls just the typed pool when nobody drives", () => {
    expect(swerve(flying(2, { driver: null }).dice(pool(6, 1)), { pool: 6 }).kinds.at(-1)).toBe("manoeuvreMade");
  });
});
