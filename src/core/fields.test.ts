import { describe, expect, it } from "vitest";
import { mergeFields, readField, readFields, wholeNumber } from "./fields.js";
import { METRES } from "./quantity.js";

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
    [span, "1h30", "notASpan"],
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

  it("refuses an unknown name and a missing value, and removes a blank one", () => {
    expect(() => readFields([level], { colour: "red" })).toThrow("unknownField");
    expect(() => readFields([level], {})).toThrow("required");
    expect(mergeFields([level, height], { level: "weak", height: 2 }, { level: null })).toEqual({ height: 2 });
  });
});
