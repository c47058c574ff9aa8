import { expect, it } from "vitest";
import { play } from "../../../test/support/coriolis.js";
import { coriolis } from "./index.js";

it("turns each of format 1's numbers into a state that the rules declare", () => {
  const counters = {
    permanentRadiation: 2,
    turnsUnderWater: 3,
    fireDice: 7,
    vacuumTests: 1,
    nextSuitTry: 2,
    injuriesDealt: 4,
  };
  const state = coriolis.fromFormat1({ ...counters, alight: 1, outOfAir: 1 }, {});
  expect(state).toEqual({ ...counters, alight: true, outOfAir: true });
  for (const [id, value] of Object.entries(state))
    expect(coriolis.states.find((each) => each.id === id).accepts(value)).toBe(true);
  expect(coriolis.status(play({ state, stats: { radiation: 5 } }).person).radiation).toEqual({
    total: 5,
    permanent: 2,
  });
});
