import { describe, expect, it } from "vitest";
import { hurt, playWith, stinging } from "../../test/support/add-on.js";
import { leaveOpen } from "./open-rolls.js";
import { retime } from "./retime.js";
import { passThrough, stepAt } from "./timeline.js";
import { startTimer } from "./timers.js";
import { withPerson } from "./world.js";

const GAS = { conditions: { gas: true } };
const gas = (more) => ({ hazards: [stinging("gas", more)] });
const AT_ONCE = { onEntering: () => true };
const hitPoints = (scene) => scene.world.people.map(({ hp }) => hp);

function spreading(spread) {
  const { strike: _strike, ...timing } = stinging("gas");
  return { ...timing, spread };
}

describe("a combatant's turn", () => {
  it("lets a hazard spread, and starts the clocks of those whom it reaches", () => {
    const infect = spreading((world, person, step) => ({
      ...world,
      people: world.people.map((each) => (each === person ? hurt(each, 1, step) : { ...each, ...GAS })),
    }));
    const scene = playWith({ hazards: [infect] }, [{ ...GAS, inCombat: true }, {}]).turn();
    expect([hitPoints(scene), scene.named("b").timers[0].dueAt]).toEqual([[9, 10], 10]);
  });

  it("runs each countdown that has a subject", () => {
    const fuse = { id: "fuse", perTurn: true, strike: (person, step, subject) => hurt(person, 1, step, subject) };
    const scene = playWith({ hazards: [fuse] }, { inCombat: true }).apply((world) =>
      withPerson(world, startTimer(startTimer(world.people[0], "fuse", 0, 20, "long"), "fuse", 0, 10, "short")),
    );
    expect(scene.turn().kinds).toEqual(["short"]);
    expect(scene.turn().turn().kinds).toEqual(["short", "long"]);
  });

  it("brings no harm from a part-interval that is only kept", () => {
    const scene = playWith(gas({ carriesOver: true }), GAS)
      .pass(4)
      .expose({ gas: false });
    expect(scene.set({ inCombat: true }).turn().kinds).toEqual([]);
  });

  it("brings no harm to someone who is paused", () => {
    expect(
      playWith(gas(), { ...GAS, inCombat: true })
        .set({ pausedAt: 0 })
        .turn().kinds,
    ).toEqual([]);
  });
});

describe("a strike on entering", () => {
  it("comes at once, and the next a turn later", () => {
    expect(
      playWith(gas(AT_ONCE), GAS)
        .pass(10)
        .events.map(({ at }) => at),
    ).toEqual([0, 10]);
  });

  it("counts for the first round of a combat that begins before a turn has passed", () => {
    const scene = playWith(gas(AT_ONCE), GAS).pass(9).set({ inCombat: true });
    expect([scene.turn().person.hp, scene.turn().person.hp]).toEqual([9, 8]);
  });

  it("does not count for a combat that begins later", () => {
    expect(playWith(gas(AT_ONCE), GAS).pass(10).set({ inCombat: true }).turn().person.hp).toBe(7);
  });

  it("waits for a combatant's turn", () => {
    const scene = playWith(gas(AT_ONCE), { ...GAS, inCombat: true });
    expect([scene.person.hp, scene.turn().person.hp]).toEqual([10, 9]);
  });

  it("is not made just after an undo", () => {
    const { context, person } = playWith(gas(AT_ONCE));
    expect(retime({ ...person, ...GAS }, stepAt(context, 0, [], { entryForgiven: true })).hp).toBe(10);
  });
});

describe("crossing a hazard in one move", () => {
  function hpAfterCrossing({ context, person, world }) {
    const step = stepAt(context, world.at, []);
    return passThrough(person, retime({ ...person, ...GAS }, step), step).hp;
  }

  it.each([
    ["once where it strikes in passing", { inPassing: true }, {}, 9],
    ["once where it also strikes on entering", { inPassing: true, ...AT_ONCE }, {}, 9],
    ["once in a combat", { inPassing: true, ...AT_ONCE }, { inCombat: true }, 9],
    ["not otherwise", {}, {}, 10],
    ["not for someone who was in it already", { inPassing: true }, GAS, 10],
    ["not for someone who is sidelined", { inPassing: true }, { sidelined: true }, 10],
  ])("strikes %s", (_name, hazard, person, hp) => {
    expect(hpAfterCrossing(playWith(gas(hazard), person))).toBe(hp);
  });

  it("strikes someone who has a part-interval from an earlier stay", () => {
    const scene = playWith(gas({ inPassing: true, carriesOver: true }), GAS).pass(4);
    expect(hpAfterCrossing(scene.expose({ gas: false }))).toBe(9);
  });
});

describe("passing time", () => {
  const FOR_A = { stopFor: ({ uuid }) => uuid === "a" };
  const roll = { id: "r", kind: "test", faces: [1], desperate: false, details: {} };
  const alarm = (person, step) => {
    step.report(person, { kind: "alarm", stops: true });
    return person;
  };

  it.each([
    ["broken", (person, step) => hurt(person, 10, step)],
    ["dead", (person) => ({ ...person, dead: true })],
    ["decision", (person, step) => leaveOpen(person, roll, step)],
    ["alarm", alarm],
    ["danger", (person) => ({ ...person, conditions: { gas: true, fire: true } })],
  ])("stops with the reason %s, but only for those asked about", (reason, strike) => {
    const rule = { hazards: [stinging("gas", { strike }), stinging("fire")] };
    const scene = playWith(rule, GAS).pass(15, FOR_A);
    expect([scene.world.at, scene.stop]).toEqual([10, { uuid: "a", reason }]);
    const other = playWith(rule, [{}, GAS]).pass(15, FOR_A);
    expect([other.world.at, other.stop]).toEqual([15, null]);
  });

  it("lets all that is due at that moment strike", () => {
    expect(hitPoints(playWith(gas(), [{ ...GAS, hp: 1 }, GAS]).pass(100, FOR_A))).toEqual([0, 9]);
  });

  it("stops for someone who is only told something by another's hazard", () => {
    const tell = spreading((world, _person, step) => {
      alarm(world.people[0], step);
      return world;
    });
    expect(playWith({ hazards: [tell] }, [{}, GAS]).pass(100, FOR_A).stop).toEqual({ uuid: "a", reason: "alarm" });
  });
});
