import { describe, expect, it } from "vitest";
import { rollerOf } from "../dice.js";
import { parseSpan, readSpan, rollSpan } from "./span.js";
import { DAY, HOUR, MINUTE, WEEK } from "../time.js";

const context = { turnSeconds: 10 };
const threes = rollerOf({ roll: (count) => Array(count).fill(3) });

describe("a typed length of time", () => {
  it.each([
    [
      90 * MINUTE,
      ["1h30", "1 h 30", "1:30", "1:30 h", "1 ½ h", "1½h", "1 1/2 hours", "an hour and a half", "1 hora y media"],
    ],
    [90, ["1m30", "1:30 min", "0:01:30", "9 turns"]],
    [12 * HOUR, ["½ day", "1/2 day", "half a day", "ein halber Tag", "une demi-journée", "meio dia", "twelve hours"]],
    [76 * HOUR, ["3d 4h", "3 days and 4 hours", "3 Tage und 4 Stunden", "3 dagar och 4 timmar", "3 jours et 4 heures"]],
    [76 * HOUR, ["3 días y 4 horas", "3 dias e 4 horas", "3 days, and 4 hours", "3d + 4h"]],
    [DAY, ["every day", "Daily", "täglich", "diariamente"]],
    [53 * HOUR, ["2d5h"]],
    [60 * DAY, ["2 Monaten", "deux mois"]],
    [360 * DAY, ["un an", "1y", "a year"]],
    [10, ["One turn", "eine Runde", "en runda", "un tour", "un turno", "uma rodada"]],
    [20, ["2 rounds", "2 units"]],
    [0, ["0"]],
  ])("is %i seconds for each of %j", (seconds, texts) => {
    for (const text of texts) expect(readSpan(text, {}, context), text).toBe(seconds);
  });

  it.each([
    ["1d6 hours", 3 * HOUR, [6]],
    ["1d6 h", 3 * HOUR, [6]],
    ["d6h", 3 * HOUR, [6]],
    ["2D6+2 days", 8 * DAY, [6]],
    ["2D6 - 1 days", 5 * DAY, [6]],
    ["1D6-4 days", 0, [6]],
    ["D3 days", 3 * DAY, [3]],
    ["2W6 Tage", 6 * DAY, [6]],
    ["T6 dagar", 3 * DAY, [6]],
    ["1D6 rodadas", 30, [6]],
    ["1d6x10 minutes", 30 * MINUTE, [6]],
    ["1 week and 1d4 days and 1d12 hours", WEEK + 3 * DAY + 3 * HOUR, [4, 12]],
  ])("rolls %j", (text, seconds, sides) => {
    const rolled = rollSpan(parseSpan(text, {}, context), threes);
    expect(rolled.seconds).toBe(seconds);
    expect(rolled.rolls.map((roll) => roll.sides)).toEqual(sides);
  });

  it("gives a bare number or bare dice the caller's unit", () => {
    const days = (text) => rollSpan(parseSpan(text, {}, { defaultUnitSeconds: DAY }), threes).seconds / DAY;
    expect(["2D6", "4", "2D6+2", "12 h"].map(days)).toEqual([6, 4, 8, 0.5]);
  });

  it.each([
    ["1d6h", "ambiguousDice"],
    ["3d4h", "ambiguousDice"],
    ["2w3d", "ambiguousDice"],
    ["2D6", "spanNeedsUnit"],
    ["3 days 4", "spanNeedsUnit"],
    ["1h75", "spanNeedsUnit"],
    ["1 2 h", "spanNeedsUnit"],
    ["1:75", "notASpan"],
    ["1/0 h", "notASpan"],
    ["3 days and", "notASpan"],
    ["0d6 days", "notASpan"],
    ["5000d6 days", "tooManyDice"],
    ["a while", "unknownUnit"],
  ])("refuses %j as %s", (text, code) => expect(() => parseSpan(text, {}, context)).toThrow(code));
});
