import { describe, expect, it } from "vitest";
import { d, play, UNIT } from "../../../test/support/exp.js";
import { DAY, MINUTE } from "../time.js";
import { maxHpOf } from "./health.js";

const withTimeLeft = (parts, hps, ...rolls) =>
  play({ hp: 54, maxHp: 54, ...parts })
    .dice(...rolls)
    .act("wound", { hps });

describe("system shock", () => {
  it("takes more than half of her hit points at once", () => {
    expect(withTimeLeft({}, 27).state).toBe("ok");
    expect(withTimeLeft({}, 44, d(100, 42)).state).toBe("ok");
    expect(withTimeLeft({}, 44, d(100, 43)).state).toBe("unconscious");
    expect(withTimeLeft({ switches: ["alien"] }, 44).state).toBe("ok");
  });

  // prettier-ignore
  it.each([[1, 20], [2, 18], [4, 16], [6, 14], [8, 12], [11, 10], [12, 9], [16, 8], [18, 7], [20, 6], [21, 5], [22, 4], [23, 3], [24, 2], [25, 1]])(
    "lets CON %i try to wake every %i units", (con, units) => {
      const scene = withTimeLeft({ stats: { con } }, 44, d(100, 100), d(100, 51 + con), d(100, 50 + con));
      expect([scene.pass(2 * units * UNIT - 1).state, scene.pass(1).state]).toEqual(["unconscious", "ok"]);
    });
});

describe("at 0 hit points and below", () => {
  it("an anthro is stable at 0, and wakes with the first that she regains", () => {
    const scene = withTimeLeft({}, 54);
    expect([scene.state, scene.diesAt, scene.pass(DAY).state]).toEqual(["unconscious", null, "ok"]);
  });

  it("she loses one a minute below 0, and dies at minus half her maximum", () => {
    const scene = withTimeLeft({}, 60);
    expect(scene.diesAt).toBe(21 * MINUTE);
    expect([scene.pass(21 * MINUTE - 1).state, scene.pass(1).state, scene.person.hp]).toEqual([
      "unconscious",
      "dead",
      -27,
    ]);
    expect(scene.act("revive").state).toBe("ok");
  });

  it("stabilised, she loses one only on failing a daily CON roll", () => {
    const scene = withTimeLeft({}, 60).act("stabilise").dice(d(20, 13), d(20, 14));
    expect([scene.diesAt, scene.pass(2 * DAY).person.hp]).toEqual([null, -7]);
  });

  it("hit points typed on the sheet count too", () => expect(play().set({ hp: -500 }).state).toBe("dead"));

  it("an alien is dead, and a robot runs on a smaller maximum", () => {
    expect(withTimeLeft({ switches: ["alien"] }, 54).state).toBe("dead");
    const robot = withTimeLeft({ switches: ["robot"] }, 60);
    expect([robot.state, robot.person.hp, robot.act("wound", { hps: 42 }).person.hp]).toEqual(["ok", 42, 43]);
    expect(robot.act("wound", { hps: 9999 }).state).toBe("dead");
  });
});

describe("a robot's maximum of 100", () => {
  const worn = () => withTimeLeft({ switches: ["robot"], hp: 100, maxHp: 100 }, 100);

  it.each([
    [100, 81],
    [90, 81],
    [50, 45],
  ])("drops to 90, and with %i on the sheet then to %i", (maxHp, next) => {
    expect(maxHpOf(worn().person)).toBe(90);
    expect(maxHpOf(worn().set({ maxHp }).act("wound", { hps: 90 }).person)).toBe(next);
  });

  it("is whole again after a repair", () => {
    const scene = worn().act("repair");
    expect([maxHpOf(scene.person), scene.act("wound", { hps: 90 }).person.hp]).toEqual([100, 90]);
  });
});

describe("ten days of healing", () => {
  it.each([
    [[], 13],
    [["onTheMove"], 0],
    [["alien"], 20],
    [["alien", "onTheMove"], 10],
    [["robot"], 0],
  ])("for %j give %i", (switches, healed) =>
    expect(play({ hp: 100, switches }).pass(10 * DAY).person.hp).toBe(100 + healed),
  );

  it("are counted afresh after a wound", () =>
    expect(
      play({ hp: 100 })
        .pass(7 * DAY)
        .act("wound", { hps: 1 })
        .pass(3 * DAY).person.hp,
    ).toBe(109));
});
