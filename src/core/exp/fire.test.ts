import { describe, expect, it } from "vitest";
import { d, dice, play, UNIT } from "../../../test/support/exp.js";
import { DAY } from "../time.js";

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
