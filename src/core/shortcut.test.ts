import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { hurt, playWith, stinging } from "../../test/support/add-on.js";
import * as coriolis from "../../test/support/coriolis.js";
import * as exp from "../../test/support/exp.js";
import { seededDice } from "./dice.js";
import { retime } from "./retime.js";
import { Shortcut } from "./shortcut.js";
import { counter } from "./state.js";
import { DAY, HOUR } from "./time.js";
import { stopTimer, timerOf } from "./timers.js";

function expectSameAsAskingAll(play) {
  const quick = play();
  const askAll = vi.spyOn(Shortcut.prototype, "retime");
  askAll.mockImplementation((_before, _rewound, struck, step) => retime(struck, step));
  const plain = play();
  askAll.mockRestore();
  expect([quick.world, quick.events]).toEqual([plain.world, plain.events]);
}

it.each([
  ["Coriolis", coriolis.play],
  ["EXP", exp.play],
])("gives the same as asking every hazard after every event, in %s", (_name, play) => {
  const places = fc.array(fc.constantFrom(...Object.values(play().context.rules.presets)), { maxLength: 3 });
  const property = fc.property(places, fc.constantFrom(5, 12, 200), fc.nat(), (presets, hp, seed) => {
    const person = { hp, maxHp: hp, conditions: Object.assign({}, ...presets) };
    expectSameAsAskingAll(() => play(person, { dice: seededDice(seed) }).pass(5 * DAY));
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

const level = counter("level");

const TESTS = {
  always: () => true,
  hp: (person) => person.hp % 7 < 3,
  state: (person) => level.of(person) % 2 === 0,
  hpAfterState: (person) => level.of(person) % 2 === 1 && person.hp % 5 < 2,
  maxHp: (person) => person.maxHp % 2 === 1,
  timer: (person) => (timerOf(person, "h0")?.dueAt ?? 0) % 3 === 1,
  never: () => false,
};
const CHANGES = {
  wound: (person, step) => hurt(person, 1, step),
  nothing: (person) => person,
  state: (person) => level.set(person, (level.of(person) + 1) % 3),
  maxHp: (person) => ({ ...person, maxHp: person.maxHp + 1 }),
  timer: (person) => stopTimer(person, "h0"),
  combat: (person) => ({ ...person, inCombat: !person.inCombat }),
  sideline: (person) => ({ ...person, sidelined: true }),
  death: (person) => ({ ...person, dead: true }),
};
const test = fc.constantFrom(...Object.keys(TESTS));
const recipe = fc.record({
  runs: test,
  holds: fc.oneof(fc.constant("never"), test),
  rarely: fc.constantFrom(...Object.keys(CHANGES)),
  seconds: fc.integer({ min: 5, max: 40 }),
  perTurn: fc.boolean(),
  notices: fc.boolean(),
});

/** A hazard that started and stopped by its own timer would never come to rest. */
const testOf = (name, index) => TESTS[name === "timer" && index === 0 ? "always" : name];

const hazardFrom = ({ runs, holds, rarely, seconds, perTurn, notices }, index) => ({
  id: `h${index}`,
  perTurn,
  every: (person) => (testOf(runs, index)(person) ? seconds : null),
  holds: testOf(holds, index),
  first: (_person, step) => step.dice.sum(1, seconds).total,
  strike: (person, step) => CHANGES[step.dice.sum(1, 12).total === 1 ? rarely : "wound"](person, step),
  notice: (notices && ((person, step) => (step.at % 13 === 0 ? level.set(person, 1) : person))) || undefined,
});

it("gives the same for hazards that read and change anything", () => {
  const property = fc.property(fc.array(recipe, { minLength: 2, maxLength: 5 }), fc.nat(), (recipes, seed) => {
    const rule = { hazards: recipes.map(hazardFrom) };
    expectSameAsAskingAll(() => playWith(rule, {}, { dice: seededDice(seed) }).pass(HOUR / 4));
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});

it("soon stops asking a hazard that reads nothing that changes", () => {
  const every = vi.fn((person) => (person.conditions.fire ? 10 : null));
  const scene = playWith({ hazards: [stinging("gas"), stinging("fire", { every })] }, { conditions: { gas: true } });
  expect(scene.pass(10_000).events).toHaveLength(1000);
  expect(every.mock.calls.length).toBeLessThan(10);
});
