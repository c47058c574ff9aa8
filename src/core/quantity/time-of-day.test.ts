import { describe, expect, it } from "vitest";
import { clockText, EARTH, nextDawnOrDusk, phaseAt } from "../calendar.js";
import { DAY, HOUR, MINUTE } from "../time.js";
import { secondsSince, secondsUntil } from "./time-of-day.js";

const FIELD = { id: "seconds" };
const TWO_PM = { calendar: EARTH, worldTime: 3 * DAY + 14 * HOUR };
/** Ten hours of a hundred minutes, whose first day began at 01:00. */
const DECIMAL = {
  daySeconds: 100_000,
  hourSeconds: 10_000,
  minuteSeconds: 100,
  midnight: -10_000,
  dawn: 25_000,
  dusk: 75_000,
};

describe("a time of day", () => {
  it.each([
    ["until 18:00", 4],
    [" Until  18.30 ", 4.5],
    ["till 6 pm", 4],
    ["at 6", 16],
    ["until 12 am", 10],
    ["until 24:00", 10],
    ["until 14:00", 24],
    ["dawn", 16],
    ["until dusk", 4],
    ["bis 18 Uhr", 4],
    ["Bis zum Morgen", 16],
    ["Bis zum Abend", 4],
    ["Jusqu'au soir", 4],
    ["jusqu’à 18h30", 4.5],
    ["hasta las 18:00", 4],
  ])("%s is %d hours after two in the afternoon", (text, hours) => {
    expect(secondsUntil(FIELD, text, TWO_PM)).toBe(hours * HOUR);
  });

  it.each([
    ["06:00", 8],
    ["since 6:00", 8],
    ["6am", 8],
    ["22:00", 16],
    ["14:00", 0],
    ["since dawn", 8],
  ])("%s was %d hours before it", (text, hours) => {
    expect(secondsSince(FIELD, text, TWO_PM)).toBe(hours * HOUR);
  });

  it("leaves lengths of time alone", () => {
    for (const text of ["1:30", "18:00", "3 d", "a day", 90]) expect(secondsUntil(FIELD, text, TWO_PM)).toBeUndefined();
    for (const text of ["1:30", "10:30 h", "8 h", "6", 90]) expect(secondsSince(FIELD, text, TWO_PM)).toBeUndefined();
  });

  it.each(["until 25:00", "until 18:60", "until 13 pm", "until teatime"])("refuses %s", (text) => {
    expect(() => secondsUntil(FIELD, text, TWO_PM)).toThrow("notATimeOfDay");
  });

  it("goes by the world's calendar", () => {
    const now = { calendar: DECIMAL, worldTime: 0 };
    expect([clockText(DECIMAL, 0), clockText(DECIMAL, 7_500)]).toEqual(["01:00", "01:75"]);
    expect(secondsUntil(FIELD, "until 2:80", now)).toBe(18_000);
    expect(() => secondsUntil(FIELD, "until 18:00", now)).toThrow("notATimeOfDay");
    expect([0, 15_000, 64_999, 65_000].map((time) => phaseAt(DECIMAL, time))).toEqual(["night", "day", "day", "night"]);
  });

  it("has nights before time zero, and days that span midnight", () => {
    expect([phaseAt(EARTH, -7 * HOUR), nextDawnOrDusk(EARTH, -7 * HOUR)]).toEqual(["day", -6 * HOUR]);
    const late = { ...EARTH, dawn: 20 * HOUR, dusk: 90 * MINUTE };
    expect([HOUR, 2 * HOUR, 21 * HOUR].map((time) => phaseAt(late, time))).toEqual(["day", "night", "day"]);
  });
});
