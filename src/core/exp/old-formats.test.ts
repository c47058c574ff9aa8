import { describe, expect, it } from "vitest";
import { play, UNIT } from "../../../test/support/exp.js";
import { owedMove, speedOf } from "./drift.js";
import { exp } from "./index.js";

// prettier-ignore
const BOW = { item: "Bow", weaponDice: "1d8", type: "B", range: 9, decay: 40, bp: 0, radius: 0, energy: false, striking: false, needsAir: false, zogBuilt: false };

describe("a persona saved in format 1", () => {
  it("has no state if nothing was counted", () => expect(exp.fromFormat1({}, { weapons: [] })).toEqual({}));

  it("keeps everything that was, in forms that the rules accept", () => {
    // prettier-ignore
    const tallies = {
      pstrGained: 2, pstrLost: 1, conLost: 3, pinned: 1, stable: 1, daysRested: 8, wornTo: 90, lightness: 2,
      speedX: 2500, speedY: -1300, owedY: 10000, airFelt: 4, airless: 3, inSmoke: 1, rescued: 5,
      lastDepth: 2, risen: 4, bent: 1, sinkRate: 3, alight: 7, unburnt: 2,
    };
    const state = exp.fromFormat1(tallies, { weapons: [BOW], damaged: [{ item: "Radio", percent: 54 }] });
    expect(state).toEqual({
      pstrGained: 2,
      pstrLost: 1,
      conLost: 3,
      pinned: true,
      stabilised: true,
      daysRested: 8,
      wornMaxHp: 90,
      gravityFelt: 0,
      driftSpeed: { x: 2.5, y: -1.3 },
      driftOwed: { x: 0, y: 10 },
      airFelt: "ebullia",
      airlessFrom: "anoxia",
      smokeFelt: true,
      rescuedFrom: ["water", "vacuum"],
      lastDepthHexes: 2,
      ascent: { risenHexes: 4, attacked: true },
      alightUnits: 7,
      flamesOwed: "accelerated",
      weapons: [BOW],
      damagedItems: [{ item: "Radio", percent: 54 }],
    });
    for (const [id, value] of Object.entries(state))
      expect(exp.states.find((each) => each.id === id).accepts(value), id).toBe(true);
  });

  it("goes on drowning by her old clock", () => {
    const timers = [{ hazard: "breath", subject: "", lengthSeconds: 48, dueAt: 10, leftSeconds: 0 }];
    const scene = play({ conditions: { depth: 2 }, timers, state: exp.fromFormat1({ airless: 1, lastDepth: 2 }, {}) });
    expect([scene.events, scene.diesAt]).toEqual([[], 10 + 180]);
  });

  it("goes on drifting, with no new roll for sickness", () => {
    const state = exp.fromFormat1({ lightness: 2, speedX: 5000, owedX: 15000 }, {});
    const { person } = play({ conditions: { gravity: 0 }, state }).pass(UNIT);
    expect([speedOf(person).hexes, owedMove(person, UNIT, { turnSeconds: UNIT }).hexes]).toEqual([5, 20]);
  });
});

it("starts no sinking, no body's drift and no new check for sickness in a world of format 2", () => {
  const state = { lightnessFelt: "low", sinkRate: 3, driftSpeed: { x: 1, y: 0 } };
  expect(exp.fromFormat2({ state, dead: true })).toEqual({ state: { gravityFelt: 0.1 } });
  expect(exp.fromFormat2({ state, dead: false }).state.driftSpeed).toEqual({ x: 1, y: 0 });
});
