import { describe, expect, it } from "vitest";
import { gameWith, hurt, playWith, stinging } from "../../test/support/add-on.js";
import { leaveOpen } from "./open-rolls.js";
import { counter } from "./state.js";
import { firstDueAt, startTimer } from "./timers.js";
import { withPerson } from "./world.js";

const GAS = { conditions: { gas: true } };
const gas = (more) => ({ hazards: [stinging("gas", more)] });
const starting = (hazard, seconds) => (world, step) =>
  withPerson(world, startTimer(world.people[0], hazard, step.at, seconds));

describe("retiming", () => {
  it("names the hazards that do not come to rest, and no other", () => {
    const level = counter("level");
    const wanting = (id, value) => stinging(id, { notice: (person) => level.set(person, value) });
    const hazards = [stinging("gas"), wanting("up", 1), wanting("down", 2)];
    expect(() => playWith({ hazards }, GAS)).toThrow(/do not come to rest: up, down\.$/);
  });

  it("starts a hazard that waits for the timer of a later one", () => {
    const echo = stinging("echo", {
      every: ({ timers }) => (timers.some(({ hazard }) => hazard === "gas") ? 10 : null),
    });
    expect(playWith({ hazards: [echo, stinging("gas")] }, GAS).pass(10).kinds).toEqual(["echo", "gas"]);
  });

  it("keeps the timer of an add-on that is switched off, with the time that it had left", () => {
    const scene = playWith(gas(), GAS).pass(4);
    const { rules } = scene.context;
    scene.context.rules = gameWith();
    expect(firstDueAt(scene.set({}).person)).toBe(Infinity);
    expect(scene.pass(1000).turn().kinds).toEqual([]);
    scene.context.rules = rules;
    expect(scene.set({}).pass(5).kinds).toEqual([]);
    expect(scene.pass(1).kinds).toEqual(["gas"]);
  });
});

describe("someone who is sidelined", () => {
  it("has their clocks held, and resumed when the mark goes", () => {
    const fuse = { id: "fuse", strike: (person, step) => hurt(person, 1, step, "fuse") };
    const scene = playWith({ hazards: [stinging("gas"), fuse] }, GAS).apply(starting("fuse", 12));
    scene.pass(4).set({ sidelined: true }).pass(1000).set({ sidelined: false }).pass(8);
    expect(scene.events.map(({ kind, at }) => [kind, at])).toEqual([
      ["gas", 1010],
      ["fuse", 1012],
    ]);
  });

  it("begins no hazard, listed or not", () => {
    const rule = gas({ unlisted: true, onEntering: () => true });
    expect(playWith(rule, { ...GAS, sidelined: true }).pass(100).kinds).toEqual([]);
  });

  it("still dies when a death clock runs out", () => {
    const death = { id: "death", mortal: true, strike: (person) => ({ ...person, dead: true }) };
    const scene = playWith({ hazards: [death] }, { sidelined: true }).apply(starting("death", 60));
    expect([scene.pass(59).state, scene.pass(1).state]).toEqual(["ok", "dead"]);
  });

  it("still takes their turn's harm in a combat", () => {
    expect(playWith(gas(), { ...GAS, sidelined: true, inCombat: true }).turn().kinds).toEqual(["gas"]);
  });
});

describe("an open roll", () => {
  const decisions = [{ id: "test", resolve: (world, person, _roll, step) => withPerson(world, hurt(person, 1, step)) }];
  const roll = { id: "r", kind: "test", faces: [1], desperate: false, details: {} };
  const opened = (parts) =>
    playWith({ decisions }, parts).apply((world, step) => withPerson(world, leaveOpen(world.people[0], roll, step)));

  it.each([{}, { sidelined: true }])("stands after a turn's time for %j", (parts) => {
    expect(opened(parts).pass(10).person).toMatchObject({ hp: 9, rolls: [] });
  });

  it.each([{ attended: true }, { inCombat: true }])("waits for %j", (parts) => {
    expect(opened(parts).pass(1000).person).toMatchObject({ hp: 10, rolls: [roll] });
  });

  it("goes when they die", () => {
    expect(opened({ attended: true }).set({ dead: true }).person).toMatchObject({ rolls: [], timers: [] });
  });
});
