import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dice, play, UNIT } from "../../../test/support/exp.js";
import { seededDice } from "../dice.js";
import { readField } from "../fields.js";
import { forecast } from "../forecast.js";
import { DAY, HOUR } from "../time.js";
import { exp } from "./index.js";
import { YEAR } from "./scale.js";

const mostly = (usual, ...others) => fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, fc.constantFrom(...others));
const attribute = fc.integer({ min: 2, max: 22 });
const person = fc.record({
  hp: fc.constantFrom(-5, 0, 30, 200, 400, 400),
  maxHp: fc.constant(400),
  stats: fc.record({ con: attribute, pstr: attribute, mstr: attribute }),
  switches: fc.subarray(
    exp.traits.map(({ id }) => id),
    { maxLength: 2 },
  ),
  conditions: fc.record({
    gravity: fc.constantFrom(0, 0, 0.3, 1, 1.5, 9, 12),
    pressure: mostly(1, 0, 0.1, 0.3, 0.5),
    depth: mostly(0, 2, 40),
    fire: mostly("none", "common", "accelerated"),
    smoke: mostly(false, true),
    smokeDelay: mostly(0, 4),
  }),
});
const expedition = fc.record({
  people: fc.array(person, { minLength: 1, maxLength: 3 }),
  steps: fc.array(fc.oneof(fc.nat(9), fc.nat(HOUR), fc.nat(9 * DAY), fc.nat(YEAR)), { minLength: 2, maxLength: 10 }),
  seed: fc.nat(),
});

function begin({ people, seed }) {
  const scene = play(
    people.map((each, index) => ({ ...each, uuid: `p${index}` })),
    { dice: seededDice(seed) },
  );
  const drifts = exp.actions.find(({ id }) => id === "pushOff").available(scene.person);
  return drifts ? scene.act("pushOff", { bearing: 37 }) : scene;
}

const total = (steps) => steps.reduce((sum, step) => sum + step);
const outcome = ({ world, events }) => JSON.parse(JSON.stringify({ world, events }));
const check = (property) => fc.assert(fc.property(expedition, property), { seed: 19, numRuns: 150 });

describe("every terrain at once", () => {
  it("gives the same in one long step as in many short ones, saved and reloaded between", () =>
    check((given) => {
      const scene = begin(given);
      for (const step of given.steps) scene.world = JSON.parse(JSON.stringify(scene.pass(step).world));
      expect(outcome(scene)).toEqual(outcome(begin(given).pass(total(given.steps))));
    }));

  it("reports every hit point, in few events, and leaves the base stats alone", () =>
    check((given) => {
      const scene = begin(given).pass(total(given.steps));
      scene.world.people.forEach(({ uuid, hp, stats }, index) => {
        const reported = scene.events.reduce((sum, event) => sum + (event.uuid === uuid ? (event.hp ?? 0) : 0), 0);
        expect(hp - given.people[index].hp).toBe(reported);
        expect(stats).toMatchObject(given.people[index].stats);
      });
      expect(scene.events.length).toBeLessThan(10_000);
    }));

  it("has killed by the time that it foretold", () =>
    check((given) => {
      const scene = begin(given);
      if (scene.diesAt !== null) expect(scene.pass(scene.diesAt).state).toBe("dead");
    }));

  it("has nothing more to do until something changes", () =>
    check((given) => {
      const scene = begin(given).pass(given.steps[0]);
      const { person } = scene;
      expect(scene.apply((same) => same).person).toBe(person);
    }));

  it("forecasts the 13% chance of keeping awake through a unit at 9 G", () => {
    const { world, context } = play({ conditions: { gravity: 9 } });
    expect(Math.abs(forecast(world, 2, context)[0].brokenChance - 0.87)).toBeLessThan(0.02);
  });
});

describe("without a CON", () => {
  const stranger = (parts) => play({ stats: { con: undefined }, ...parts });
  const needs = (id, value, switches) =>
    exp.conditions.find((each) => each.id === id).needs(value, stranger({ switches }).person);

  it.each([
    ["pressure", 0, "robot"],
    ["pressure", 0, "vacuumSuit"],
    ["pressure", 0.5, "breathingGear"],
    ["smoke", true, "breathingGear"],
    ["depth", 5, "aquarian"],
    ["depth", 5, "robot"],
    ["gravity", 9, "robot"],
  ])("%s %s needs one, but not with %s", (id, value, trait) =>
    expect([needs(id, value, []), needs(id, value, [trait])]).toEqual([["con"], []]),
  );

  it("a mask is not enough at 0 ATM", () => expect(needs("pressure", 0, ["breathingGear"])).toEqual(["con"]));

  it.each([
    ["gravity", 12, dice(12, 6, 42), 42, "check.strain"],
    ["depth", 50, dice(5, 4, 15), 15, "check.breath"],
  ])("%s %i still crushes, and the roll is named", (id, value, roll, damage, key) => {
    const scene = stranger()
      .expose({ [id]: value })
      .dice(roll)
      .pass(UNIT);
    expect([needs(id, value, []), scene.person.hp]).toEqual([[], 1000 - damage]);
    expect(scene.events.filter(({ kind }) => kind === "notRolled")).toMatchObject([
      { words: { check: { key }, field: { key: "field.con" } } },
    ]);
  });

  it("drowning starts once she has one", () => {
    const scene = stranger().expose({ depth: 50 });
    expect([scene.diesAt, scene.set({ stats: { con: 12 } }).diesAt]).toEqual([null, 24 * UNIT + 180]);
  });

  it("a fast ascent is named", () =>
    expect(
      stranger({ switches: ["breathingGear"] })
        .expose({ depth: 9 })
        .expose({ depth: 0 }).events,
    ).toMatchObject([{ kind: "notRolled", words: { check: { key: "check.dysbaria" } } }]));
});

describe("typed numbers", () => {
  const read = (id, text) =>
    readField(
      [...exp.conditions, ...exp.stats].find((field) => field.id === id),
      text,
    );

  it.each([
    ["gravity", "0,5", 0.5],
    ["gravity", " 1.5 G", 1.5],
    ["pressure", ".1 ATM", 0.1],
    ["depth", "60 m", 30],
    ["wate", "65 kg", 65],
    ["fire", " Common", "common"],
  ])("reads %s %j", (id, text, value) => expect(read(id, text)).toBe(value));

  it.each([
    ["gravity", "-1", "negative"],
    ["depth", -3, "negative"],
    ["gravity", "2 atm", "unknownUnit"],
    ["con", "0", "outOfRange"],
  ])("refuses %s %j as %s", (id, text, code) => expect(() => read(id, text)).toThrow(code));
});
