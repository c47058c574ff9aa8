import { describe, expect, it } from "vitest";
import { d, dice, play, UNIT } from "../../../test/support/exp.js";
import { retime } from "../retime.js";
import { DAY } from "../time.js";
import { stepAt } from "../timeline.js";
import { timeLeft } from "./units.js";

const alight = () =>
  play()
    .expose({ fire: "common" })
    .dice(dice(3, 10, 20), d(100, 20), d(10, 3))
    .pass(UNIT);

describe("fire", () => {
  it("deals 3d10 a unit, with that chance of catching", () => {
    const scene = play()
      .expose({ fire: "common" })
      .dice(dice(3, 10, 20), d(100, 21))
      .pass(UNIT);
    expect(scene.expose({ fire: "none" }).pass(9 * UNIT).person.hp).toBe(980);
  });

  it("adds 2d10 a unit for 1d10 units, in the flames or out, and never stacks", () => {
    const scene = alight()
      .dice(dice(2, 10, 5), dice(3, 10, 30))
      .pass(UNIT)
      .expose({ fire: "none" });
    expect(scene.dice(dice(2, 10, 6), dice(2, 10, 7)).pass(9 * UNIT).person.hp).toBe(1000 - 20 - 35 - 13);
  });

  it.each([(scene) => scene.act("douse"), (scene) => scene.expose({ depth: 1 })])("is put out by %s", (putOut) =>
    expect(putOut(alight().expose({ fire: "none" })).pass(9 * UNIT).person.hp).toBe(980),
  );

  it("deals 6d10 when accelerated, which alone sets the naked alight", () => {
    const scene = play({ switches: ["unclothed"] })
      .expose({ fire: "common" })
      .dice(dice(3, 10, 30))
      .pass(UNIT);
    scene
      .expose({ fire: "accelerated" })
      .dice(dice(6, 10, 60), d(100, 60), d(10, 1))
      .pass(UNIT);
    expect([scene.person.hp, scene.kinds.at(-1)]).toEqual([910, "caughtFire"]);
  });

  it("does nothing through fireproof gear", () =>
    expect(
      play({ switches: ["fireproof"] })
        .expose({ fire: "accelerated" })
        .pass(DAY).events,
    ).toEqual([]));
});

describe("the time left alight", () => {
  it("is on a clock of its own, which goes when the flames do", () => {
    const scene = alight().expose({ fire: "none" });
    const left = () => timeLeft(scene.person, "burnsOut", scene.world.at);
    expect(left()).toBe(3 * UNIT);
    scene
      .set({ inCombat: true })
      .dice(dice(2, 10, 5))
      .turn();
    expect(left()).toBe(2 * UNIT);
    scene.act("douse");
    expect(left()).toBe(Infinity);
  });
});

describe("a run through a wall of flame", () => {
  it.each([
    ["common", 3],
    ["accelerated", 6],
  ])("that is %s deals one unit's %id10, which may set her alight", (fire, count) => {
    const scene = play({ inCombat: true })
      .expose({ fire })
      .dice(dice(count, 10, 20), d(100, 20), d(10, 1));
    expect(scene.expose({ fire: "none" }).person.hp).toBe(980);
    expect(
      scene
        .dice(dice(2, 10, 5))
        .turn()
        .turn().person.hp,
    ).toBe(975);
  });

  it("deals as much for each short stay, by the worst of its flames", () => {
    const scene = play().dice(dice(3, 10, 10), d(100, 99), dice(6, 10, 30), d(100, 99));
    scene.expose({ fire: "common" }).pass(1).expose({ fire: "none" });
    scene.expose({ fire: "common" }).expose({ fire: "accelerated" }).pass(1).expose({ fire: "none" });
    expect(scene.person.hp).toBe(960);
  });

  it("is free for someone who turns out to have fireproof gear", () =>
    expect(
      play()
        .expose({ fire: "common" })
        .set({ switches: ["fireproof"] }).events,
    ).toEqual([]));

  it("is free where an undo put her into the flames, or took her out", () => {
    const undone = (scene, conditions) =>
      scene.set(
        retime({ ...scene.person, conditions }, stepAt(scene.context, 0, scene.events, { entryForgiven: true })),
      );
    expect(undone(play(), { fire: "common" }).expose({ fire: "none" }).events).toEqual([]);
    expect(undone(play().expose({ fire: "common" }), {}).events).toEqual([]);
  });
});

describe("fire with other terrain", () => {
  it("does not reach under water, nor does its smoke: she drowns in 24 units and 3 minutes", () => {
    const scene = play().expose({ fire: "accelerated", smoke: true, depth: 2 });
    expect([scene.diesAt, scene.pass(23 * UNIT).state, scene.person.hp]).toEqual([24 * UNIT + 180, "ok", 1000]);
  });

  it("sets nobody alight in ebullia, which also puts her out", () => {
    const scene = alight()
      .set({ switches: ["vacuumSuit"] })
      .expose({ pressure: 0 });
    expect(scene.kinds.at(-1)).toBe("doused");
    expect(scene.dice(dice(3, 10, 30)).pass(UNIT).person.hp).toBe(950);
  });
});
