import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { play } from "../../test/support/coriolis.js";
import { always } from "../../test/support/scene.js";
import { diceFrom, seededDice } from "./dice.js";
import { DAY, HOUR } from "./time.js";

const rarely = fc.constantFrom(false, false, false, true);
const person = fc.record({
  hp: fc.integer({ min: 0, max: 7 }),
  stats: fc.record({ radiation: fc.nat(6), force: fc.nat(4), armor: fc.nat(3) }),
  switches: fc.subarray(["rugged", "vacuumSuit", "weatherproof"]),
  supply: fc.constantFrom({}, { thirst: ["party"] }),
  conditions: fc.record({
    radiation: fc.constantFrom("none", "weak", "strong", "extreme"),
    cold: fc.constantFrom(0, HOUR, 5000, DAY),
    thirst: rarely,
    hunger: rarely,
    vacuum: rarely,
    underwater: rarely,
    flames: fc.constantFrom(0, 0, 0, 2),
  }),
});
const evening = fc.record({
  people: fc.array(person, { minLength: 1, maxLength: 4 }),
  steps: fc.array(fc.oneof(fc.nat(90), fc.nat(3 * HOUR), fc.nat(4 * DAY)), { minLength: 2, maxLength: 12 }),
  options: fc.record({ hazardInjuries: fc.boolean(), naturalRecovery: fc.boolean() }),
  seed: fc.nat(),
});

const begin = ({ people, options, seed }) =>
  play(
    people.map((each, index) => ({ ...each, uuid: `p${index}` })),
    { options, dice: seededDice(seed), stocks: [{ uuid: "party", amounts: { water: 5 } }] },
  );

/** Points counted without a roll are reported once for each step, so they are compared through the totals. */
const outcome = ({ world, events }) =>
  JSON.parse(JSON.stringify({ world, events: events.filter(({ kind }) => kind !== "irradiatedUnrolled") }));
const inOneStep = (given) => outcome(begin(given).pass(given.steps.reduce((total, step) => total + step)));
const check = (property) => fc.assert(fc.property(evening, property), { seed: 2, numRuns: 150 });

describe("the timeline", () => {
  it("gives the same in one long skip as in many short ones", () =>
    check((given) => {
      expect(outcome(given.steps.reduce((scene, step) => scene.pass(step), begin(given)))).toEqual(inOneStep(given));
    }));

  it("gives the same if the world is saved and reloaded between steps", () =>
    check((given) => {
      const scene = begin(given);
      for (const step of given.steps) scene.world = JSON.parse(JSON.stringify(scene.pass(step).world));
      expect(outcome(scene)).toEqual(inOneStep(given));
    }));

  it("gives the same when it stops for players and is continued", () =>
    check((given) => {
      const scene = begin(given);
      const until = given.steps.reduce((total, step) => total + step);
      do scene.pass(until - scene.world.at, { stopFor: ({ isPlayer }) => isPlayer });
      while (scene.world.at < until);
      expect(outcome(scene)).toEqual(inOneStep(given));
    }));

  it("leaves no timer that a full look at the person would change", () =>
    check((given) => {
      const scene = begin(given);
      for (const step of given.steps) {
        const { people } = scene.pass(step).world;
        expect(scene.apply((same) => same).world.people).toEqual(people);
      }
    }));

  it("keeps events in time order and hit points within their bounds", () =>
    check((given) => {
      const { world, events } = inOneStep(given);
      expect(events.map(({ at }) => at)).toEqual(events.map(({ at }) => at).toSorted((a, b) => a - b));
      world.people.forEach(({ uuid, hp }, index) => {
        const change = events
          .filter((event) => event.uuid === uuid)
          .reduce((total, event) => total + (event.hp ?? 0), 0);
        expect([hp >= 0 && hp <= 7, hp]).toEqual([true, given.people[index].hp + change]);
      });
    }));

  it("stops where a player character breaks, and not for an NPC", () => {
    const thirsty = (uuid, hp, isPlayer) => ({ uuid, hp, isPlayer, conditions: { thirst: true } });
    const scene = play([thirsty("npc", 1, false), thirsty("pc", 3, true)], { dice: always(6) }).pass(30 * DAY, {
      stopFor: ({ isPlayer }) => isPlayer,
    });
    expect([scene.world.at, scene.stop]).toEqual([36 * HOUR, { uuid: "pc", reason: "broken" }]);
  });
});

describe("dice", () => {
  it("map a draw to a face as Foundry does", () => {
    const draws = [0, 0.16, 0.17, 0.5, 0.999];
    expect(diceFrom(() => draws.shift()).roll(5, 6)).toEqual([6, 6, 5, 3, 1]);
  });

  it("refuse a roll past the limit", () => {
    expect(() => seededDice(1).roll(1001, 6)).toThrow("tooManyDice");
  });
});
