import { expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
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
  const state = coriolis.fromFormat1({ ...counters, alight: 1, outOfAir: 1 }, {}, []);
  expect(state).toEqual({ ...counters, alight: true, oldAir: "empty" });
  for (const [id, value] of Object.entries(state))
    expect(coriolis.states.find((each) => each.id === id).accepts(value)).toBe(true);
  expect(coriolis.status(play({ state, stats: { radiation: 5 } }).person).radiation).toEqual({
    total: 5,
    permanent: 2,
  });
});

const death = { hazard: "death", subject: "wound", lengthSeconds: 3_600, dueAt: 60, leftSeconds: 0 };
const dying = { hp: 0, timers: [death], state: coriolis.fromFormat1({}, {}, [death]) };

it("keeps a death clock as it stood, whatever its injury says", () => {
  const wound = {
    id: "wound",
    cause: null,
    name: "Wound",
    fatal: true,
    timeLimit: "3 days",
    healTime: "",
    attempts: [],
  };
  expect(play({ ...dying, injuries: [wound] }).diesAt).toBe(60);
});

it("ends a death clock whose injury was deleted before the upgrade", () => {
  expect(play(dying, RESTLESS).person).toMatchObject({ timers: [], state: {} });
});
