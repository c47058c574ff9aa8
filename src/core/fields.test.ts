import { describe, expect, it } from "vitest";
import { mergeFields, named, readField, readFields, wholeNumber } from "./fields.js";
import { METRES, RATION_UNITS } from "./quantity.js";
import { RULE_SETS } from "./rule-sets.js";
import { MODIFIER } from "./coriolis/skills.js";
import { POINTS } from "./vehicles/hull.js";

const height = { id: "height", kind: "number", min: 0, max: 1000, units: METRES };
const span = { id: "span", kind: "span", min: 0, max: 1e9 };
const level = { id: "level", kind: "choice", options: ["weak", "gravBike"] };

describe("typed input", () => {
  it.each([
    ["0,5", 0.5],
    [" 1.5 M ", 1.5],
    ["12m", 12],
    [",5", 0.5],
    ["0.125", 0.125],
    ["+3", 3],
    ["1 ½", 1.5],
    ["3/4 m", 0.75],
    ["2 hexes", 4],
    ["３\u00a0m", 3],
  ])("reads the number %j", (text, value) => expect(readField(height, text)).toBe(value));

  it.each([
    ["3d 4h", 273600],
    ["90 min", 5400],
    ["1,5 h", 5400],
    [" 2 Days, 1 HR. ", 176400],
    ["1h30m", 5400],
    ["+10 s", 10],
    ["2 Tage", 172800],
  ])("reads the span %j", (text, seconds) => expect(readField(span, text)).toBe(seconds));

  it.each([
    [height, "1,500", "ambiguousNumber"],
    [height, "1.500", "ambiguousNumber"],
    [height, "1 000", "notANumber"],
    [height, "1,2,3", "notANumber"],
    [height, "1e3", "notANumber"],
    [height, "10²", "notANumber"],
    [height, "3 kg", "unknownUnit"],
    [height, "3 constructor", "unknownUnit"],
    [height, "−2", "negative"],
    [height, 1001, "outOfRange"],
    [height, NaN, "notANumber"],
    [height, true, "notANumber"],
    [height, [3], "notANumber"],
    [height, undefined, "notANumber"],
    [height, "9".repeat(500), "tooLong"],
    [span, "90", "spanNeedsUnit"],
    [span, "1d6 hours", "noDiceHere"],
    [span, "3 turns", "unknownUnit"],
    [height, false, "notANumber"],
    [level, "off", "notAnOption"],
    [span, "-1 h", "negative"],
    [span, "soon", "notASpan"],
    [span, "", "notASpan"],
    [span, "1 h - 5 min", "notASpan"],
    [wholeNumber("count", 0, 9), "2,5", "notWhole"],
    [level, "lots", "notAnOption"],
    [{ id: "on", kind: "flag" }, "maybe", "notAFlag"],
  ])("refuses %o given %j as %s", (field, input, code) => {
    expect(() => readField(field, input)).toThrow(
      expect.objectContaining({ code, words: expect.objectContaining({ id: field.id }) }),
    );
  });

  it("reads options and names whatever their case or spacing", () => {
    expect(readFields([level], { " Level": " Grav bike " })).toEqual({ level: "gravBike" });
  });

  it("finds a thing by its id in the same way", () => {
    expect(named([level, height], " HEIGHT ")).toBe(height);
    expect(named(["vacuumSuit"], "Vacuum-suit")).toBe("vacuumSuit");
    expect(named([level], "constructor")).toBeUndefined();
  });

  it("counts turns where it is told how long one is", () => {
    expect(readFields([span], { span: "3 turns" }, { turnSeconds: 10 })).toEqual({ span: 30 });
  });

  it.each([1, "1", "On", " YES ", true])("reads %j as a flag that is on", (input) =>
    expect(readField({ id: "on", kind: "flag" }, input)).toBe(true),
  );

  it.each([0, "0", false, "false", "Off", "none"])("reads %j as a condition that is off", (off) => {
    const coriolis = mergeFields(RULE_SETS.coriolis.conditions, {}, { vacuum: off, radiation: off, cold: off });
    expect(coriolis).toEqual({ vacuum: false, radiation: "none", cold: 0 });
    expect(mergeFields(RULE_SETS.exp.conditions, {}, { depth: off, fire: off })).toEqual({ depth: 0, fire: "none" });
  });

  it("never takes gravity or air away for a word that could mean normal", () => {
    const read = (input) => mergeFields(RULE_SETS.exp.conditions, {}, input);
    expect(read({ gravity: false, pressure: "false" })).toEqual({ gravity: 1, pressure: 1 });
    expect(read({ gravity: 0, pressure: "0" })).toEqual({ gravity: 0, pressure: 0 });
    expect(() => read({ gravity: "off" })).toThrow("ambiguousOff");
    expect(() => read({ pressure: "none" })).toThrow("ambiguousOff");
  });

  describe("a stock of 4", () => {
    const water = { ...wholeNumber("water", 0, 100), relative: true, units: RATION_UNITS };
    const typed = (input) => mergeFields([water], { water: 4 }, { water: input }).water;

    it.each([
      ["+10", 14],
      [" − 3", 1],
      ["+2 rations", 6],
      ["10", 10],
      [10, 10],
      ["10 rations", 10],
      ["10 Rations", 10],
    ])("given %j is %i", (input, left) => expect(typed(input)).toBe(left));

    it.each([
      ["-5", "notThatMany"],
      ["+97", "outOfRange"],
      ["+0.5", "notWhole"],
    ])("refuses %j", (input, code) => expect(() => typed(input)).toThrow(code));
  });

  it("refuses an unknown name and a missing value, and removes a blank one", () => {
    expect(() => readFields([level], { colour: "red" })).toThrow("unknownField");
    expect(() => readFields([level], {})).toThrow("required");
    expect(mergeFields([level, height], { level: "weak", height: 2 }, { level: null })).toEqual({ height: 2 });
  });
});

it.each([
  [POINTS, "3 HP", 3],
  [POINTS, "12 points", 12],
  [MODIFIER, "-2 dice", -2],
])("takes the unit that a whole number is counted in: %#", (field, typed, value) => {
  expect(readField(field, typed)).toBe(value);
});
