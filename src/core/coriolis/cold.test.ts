import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
import { pool } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../time.js";

describe("cold", () => {
  it("rolls six dice at the GM's interval, and worn armor does not help", () => {
    const scene = play({ stats: { armor: 9 } }, RESTLESS).expose({ cold: 6 * HOUR });
    expect(scene.dice(pool(6, 2), pool(6), pool(6, 1)).pass(DAY - 1).person.hp).toBe(4);
  });

  it.each([
    [["rugged"], 3],
    [["resistant"], 6],
    [["resistant", "rugged"], 9],
  ])("meets the armor of %s", (switches, armor) => {
    expect(play({ switches }).expose({ cold: HOUR }).dice(pool(6, 3), pool(armor, 2)).pass(HOUR).person.hp).toBe(6);
  });

  it("kills in D6 hours once a six is left over", () => {
    expect(play({ hp: 1 }, RESTLESS).expose({ cold: HOUR }).dice(pool(6, 2), [5]).pass(HOUR).diesAt).toBe(6 * HOUR);
  });

  it("is kept out by a thermostatic suit", () => {
    expect(
      play({ switches: ["thermostatic"] })
        .expose({ cold: HOUR })
        .pass(DAY).events,
    ).toEqual([]);
  });
});

describe("recovery", () => {
  it("gets the broken up after D6 hours, then gives a hit point an hour up to the maximum", () => {
    const scene = play()
      .dice([4])
      .set({ hp: 0 })
      .pass(4 * HOUR - 1);
    expect([
      scene.person.hp,
      scene.pass(1).person.hp,
      scene.pass(3 * HOUR).person.hp,
      scene.pass(DAY).person.hp,
    ]).toEqual([0, 1, 4, 7]);
  });

  it("can be switched off", () => {
    expect(play({ hp: 3 }, RESTLESS).pass(DAY).person.hp).toBe(3);
  });
});
