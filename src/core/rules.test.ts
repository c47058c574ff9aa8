import { describe, expect, it } from "vitest";
import { scripted } from "../../test/support/scene.js";
import { rollerOf } from "./dice.js";
import { RULE_SETS } from "./rule-sets.js";
import { harmlessValue } from "./rules.js";

describe("a condition's harmless value", () => {
  const valuesIn = ({ conditions }) => Object.fromEntries(conditions.map((each) => [each.id, harmlessValue(each)]));

  it("is none, off, 1 G or 1 ATM in the two games", () => {
    expect(valuesIn(RULE_SETS.coriolis)).toMatchObject({ radiation: "none", vacuum: false, cold: 0, flames: 0 });
    expect(valuesIn(RULE_SETS.exp)).toMatchObject({
      gravity: 1,
      pressure: 1,
      pressureLimit: 1,
      depth: 0,
      fire: "none",
    });
  });

  it("is its initial value where 0 and 1 both do harm", () => {
    const heat = { id: "heat", kind: "number", min: -50, max: 90, severity: (degrees) => Math.abs(degrees - 20) };
    expect(harmlessValue({ ...heat, initial: 20 })).toBe(20);
  });
});

it("a roll tells the dice how it is read, and gives that reading", () => {
  const dice = scripted([6, 2, 6], [4, 3], [1, 5]);
  const readings = [];
  const roller = rollerOf({
    roll(count, sides, reading) {
      readings.push(reading);
      return dice.roll(count, sides);
    },
  });
  expect(roller.pool(3)).toEqual({ sixes: 2, shown: { sides: 6, faces: [6, 2, 6], pool: true } });
  expect(roller.sum(2, 4)).toEqual({ total: 7, shown: { sides: 4, faces: [4, 3] } });
  expect(roller.roll(2, 6)).toEqual([1, 5]);
  expect(readings).toEqual(["sixes", "sum", "faces"]);
});
