import { expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { levelOf, percentLeft } from "./levels.js";

it.each([
  [8 * HOUR, "calm"],
  [2 * HOUR + 1, "calm"],
  [2 * HOUR, "warning"],
  [25 * MINUTE, "warning"],
  [24 * MINUTE, "alarm"],
  [0, "alarm"],
])("reads %i s of eight hours' air as %s", (left, level) => {
  expect(levelOf(left, { lengthSeconds: 8 * HOUR })).toBe(level);
});

it("does not call a short clock calm because it is full", () => {
  expect(levelOf(10 * MINUTE, { lengthSeconds: 10 * MINUTE })).toBe("alarm");
  expect(levelOf(HOUR, { lengthSeconds: HOUR })).toBe("warning");
});

it("never calls a death clock calm", () => {
  expect(levelOf(6 * DAY, { lengthSeconds: 6 * DAY, mortal: true })).toBe("warning");
  expect(levelOf(HOUR, { lengthSeconds: HOUR, mortal: true })).toBe("alarm");
});

it("keeps a gauge between empty and full, and shows the last second", () => {
  const stakes = { lengthSeconds: HOUR };
  expect([2 * HOUR, 30 * MINUTE, 1, 0, -5].map((left) => percentLeft(left, stakes))).toEqual([100, 50, 1, 0, 0]);
});
