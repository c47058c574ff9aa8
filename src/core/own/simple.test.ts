import { afterEach, describe, expect, it, vi } from "vitest";
import { crew, RESTLESS } from "../../../test/support/coriolis.js";
import { d, persona } from "../../../test/support/exp.js";
import { always, pool, Scene } from "../../../test/support/scene.js";
import * as core from "../index.js";

const { combine, coriolis, exp, HOUR, MINUTE } = core;
const plus = (rules, rule) => ({ ...rules, ...combine([rules, rule]) });
const inSpores = (rule, parts) =>
  new Scene(plus(coriolis.rules, rule), [crew({ conditions: { spores: true }, ...parts })], RESTLESS);

describe("the example of CONTRIBUTING.md", () => {
  const spores = coriolis.simpleHazard({
    id: "spores",
    every: 2 * HOUR,
    test: "force",
    modifier: -1,
    damage: "1d6",
    protectedBy: ["vacuumSuit"],
  });

  // She has 7 hit points. Strength 3 and Force 0, less 1, is two dice.
  it("tests Force at −1 every two hours, and a six avoids the harm", () => {
    const scene = inSpores(spores).pass(2 * HOUR - 1);
    expect(scene.kinds).toEqual([]);
    scene.dice(pool(2, 1)).pass(1);
    expect([scene.kinds, scene.person.hp]).toEqual([["testPassed", "ownAvoided"], 7]);
    expect(scene.events[1].words).toEqual({ hazardName: { key: "hazard.spores" } });
  });

  it("deals a D6 once a failure is accepted, under its own texts", () => {
    const scene = inSpores(spores)
      .dice(pool(2))
      .pass(2 * HOUR);
    expect(scene.person.hp).toBe(7);
    scene.dice([4]).accept();
    expect(scene.person.hp).toBe(3);
    expect(scene.events.at(-1)).toMatchObject({ kind: "spores", routine: "spores", hp: -4 });
    expect(core.labelOf(spores.conditions[0])).toEqual({ key: "field.spores" });
  });

  it("deals nothing after a prayer that brings a six", () => {
    const scene = inSpores(spores)
      .dice(pool(2), pool(2, 1))
      .pass(2 * HOUR)
      .pray();
    expect([scene.person.hp, scene.person.rolls]).toEqual([7, []]);
  });

  it("spares someone in a sealed suit, and has no trait or icon of its own", () => {
    const scene = inSpores(spores, { switches: ["vacuumSuit"] }).pass(6 * HOUR);
    expect([scene.kinds, spores.traits, spores.badges]).toEqual([[], [], []]);
  });
});

describe("simpleHazard", () => {
  afterEach(() => vi.unstubAllGlobals());

  // CON 12 and level 1, less an intensity of 5, saves on 8 or less.
  it("makes a save under EXP", () => {
    const fumes = exp.simpleHazard({ id: "fumes", every: MINUTE, test: "toxin", intensity: 5, damage: "1d4" });
    const scene = new Scene(plus(exp.rules, fumes), [persona({ conditions: { fumes: true } })], RESTLESS);
    expect(scene.dice(d(20, 8)).pass(MINUTE).person.hp).toBe(1000);
    expect(scene.dice(d(20, 9), d(4, 3)).pass(MINUTE).person.hp).toBe(997);
  });

  it("names a fatal injury by its own text", () => {
    const scene = inSpores(coriolis.simpleHazard({ id: "spores", every: HOUR, damage: 8, critRating: 1 }));
    scene.dice(always(2)).pass(HOUR);
    expect([scene.person.injuries.map(core.injuryName), scene.diesAt]).toEqual([[{ key: "injury.spores" }], 3 * HOUR]);
  });

  it.each([
    [{ tset: "force" }, "tset"],
    [{ test: "froce" }, "froce"],
    [{ pool: 3 }, "poolOrDamage"],
    [{ every: 0 }, "every"],
    [{ stopsHealing: true }, "stopsHealing"],
  ])("refuses %j", (mistake, message) => {
    expect(() => coriolis.simpleHazard({ id: "spores", every: HOUR, damage: 1, ...mistake })).toThrow(message);
  });

  it("makes the example add-on: 3D6 less 10, with an icon, unless they have a filter mask", async () => {
    let rule;
    const addRule = (_game, added) => (rule = added);
    vi.stubGlobal("Hooks", { on: (_hook, listen) => listen((_id, add) => add({ core, addRule })) });
    await import("../../../examples/spores/spores.js");
    const scene = inSpores(rule)
      .dice([6, 4, 1], [1, 1, 1])
      .pass(4 * HOUR);
    expect([scene.kinds, scene.person.hp]).toEqual([["spores", "spores"], 6]);
    expect(core.shownBadges(scene.context.rules, scene.person)).toMatchObject([{ id: "spores", hazard: "spores" }]);
    expect(rule.traits).toEqual([{ id: "spores", names: ["Filter mask"] }]);
    const granted = [{ trait: "spores", source: "Filter mask" }];
    expect(inSpores(rule, { granted }).pass(4 * HOUR).kinds).toEqual([]);
  });
});
