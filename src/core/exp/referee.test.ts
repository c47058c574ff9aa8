import { describe, expect, it } from "vitest";
import { d, play, standing } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { DAY } from "../time.js";
import { passThrough, stepAt } from "../timeline.js";
import { difficultyOf, initiativeOf } from "./encumbrance.js";
import { damagedItems } from "./equipment.js";
import { whyNoMove } from "./movement.js";
import { attribute } from "./persona.js";
import { YEAR } from "./scale.js";
import { spareCargo } from "./vehicles.js";

// What happens over time in other gravity, and the figures that the text leaves to the referee.

const pstr = ({ person }) => attribute(person, "pstr");
const heavy = (more) => play({ conditions: { gravity: 1.5, ...more } });

describe("training in high gravity", () => {
  it.each([
    [30 * DAY - 1, 13],
    [30 * DAY, 12],
  ])("after a break of %i seconds leaves PSTR %i at the year's end", (away, expected) => {
    const scene = heavy()
      .pass(359 * DAY)
      .expose({ gravity: 1 })
      .pass(away);
    expect(pstr(scene.expose({ gravity: 1.5 }).pass(DAY))).toBe(expected);
  });

  it("goes at a clinic's pace, up to the referee's cap", () => {
    expect(pstr(heavy({ trainingMonths: 3 }).pass(YEAR))).toBe(16);
    expect(pstr(heavy({ trainingCap: 14 }).pass(4 * YEAR))).toBe(14);
  });
});

describe("low gravity", () => {
  const checks = ({ events }) => events.filter(({ words }) => words?.check?.key === "check.balance").length;

  it("checks for sickness on arrival, and for each tenth of a G less", () => {
    const scene = play({}, { dice: always(1) });
    expect([0.95, 0.9, 0.85, 0.1, 0.5, 0.45, 0.4].map((gravity) => checks(scene.expose({ gravity })))).toEqual([
      1, 1, 2, 3, 3, 3, 4,
    ]);
  });

  it("rolls for CON after a month in all", () => {
    const scene = play({}, { dice: always(1) })
      .expose({ gravity: 0.5 })
      .pass(29 * DAY)
      .expose({ gravity: 1 })
      .pass(DAY);
    expect(attribute(scene.expose({ gravity: 0.5 }).dice(d(100, 51)).pass(DAY).person, "con")).toBe(11);
  });

  it("adds the referee's DD until she has adjusted, and with no gravity her load adds none", () => {
    const scene = play({}, { dice: always(1) }).expose({ gravity: 0, adjustingDD: 2, adjustingDays: 1 });
    expect([
      difficultyOf(scene.pass(DAY - 1).person),
      difficultyOf(scene.pass(1).person),
      initiativeOf(scene.person),
    ]).toEqual([2, 0, 0]);
  });
});

it("adds the referee's DD while she wears a suit", () => {
  const dd = (switches) => difficultyOf(play({ switches, stats: { load: 1, suitDD: 3 } }).person);
  expect([dd([]), dd(["vacuumSuit"])]).toEqual([0, 3]);
});

it("destroys electronics in water, unless they are hardened or the referee asks for the dice", () => {
  const dip = (input) =>
    damagedItems.of(
      play({}, { dice: always(95) }).act("checkEquipment", { item: "Radio", ordeal: "water", ...input }).person,
    );
  expect([dip({}), dip({ hardened: true }), dip({ disputed: true })]).toEqual([
    [{ item: "Radio", percent: 0 }],
    [],
    [],
  ]);
});

it.each([
  [2000, 1.25, -500],
  [2000, 0.5, 1000],
  [200, 0.75, 50],
])("changes the cargo of a %i kg vehicle at %f G by %i kg", (wate, gravity, change) => {
  expect(spareCargo({ stats: { wate, cargoLimit: 600 } }, { gravity })).toBe(600 + change);
});

it.each([
  [{ gravity: 3 }, "tooHeavy"],
  [{ gravity: 1.7 }, "overloaded"],
  [{ gravity: 1.5 }, undefined],
])("in %j says why she cannot move: %s", (conditions, reason) => {
  expect(whyNoMove(standing(conditions))).toBe(reason);
});

it("lets others carry the unconscious, but not at 3 G", () => {
  expect([1.7, 3].map((gravity) => whyNoMove(standing({ gravity }, { hp: 0 })))).toEqual([undefined, "tooHeavy"]);
});

it("survives crossing 12 G in one move", () => {
  const scene = play();
  const outside = scene.person;
  expect(passThrough(outside, scene.expose({ gravity: 12 }).person, stepAt(scene.context, 0, [])).hp).toBe(1000);
});
