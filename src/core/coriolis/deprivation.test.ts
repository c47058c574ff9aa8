import { describe, expect, it } from "vitest";
import { play } from "../../../test/support/coriolis.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../time.js";

describe("thirst and hunger", () => {
  it("deal 6 and 1 damage in three days, on their own clocks", () => {
    const scene = play({ hp: 10, maxHp: 10 })
      .expose({ thirst: true, hunger: true })
      .pass(3 * DAY);
    const hours = (kind) => scene.events.filter((event) => event.kind === kind).map(({ at }) => at / HOUR);
    expect([scene.person.hp, hours("thirst"), hours("hunger")]).toEqual([3, [12, 24, 36, 48, 60, 72], [48]]);
  });

  it("take twice as long with Weatherproof", () => {
    const scene = play({ switches: ["weatherproof"] })
      .expose({ thirst: true, hunger: true })
      .pass(4 * DAY);
    expect(scene.person.hp).toBe(7 - 4 - 1);
  });

  it("stop recovery until they end", () => {
    const scene = play({ hp: 3 }).expose({ hunger: true }).pass(DAY);
    expect(scene.person.hp).toBe(3);
    expect(scene.expose({ hunger: false }).pass(2 * HOUR).person.hp).toBe(5);
  });

  it("start the clock again on a drink", () => {
    const scene = play()
      .expose({ thirst: true })
      .pass(11 * HOUR)
      .act("drank")
      .pass(12 * HOUR - 1);
    expect([scene.person.hp, scene.pass(1).person.hp]).toEqual([7, 6]);
  });

  it("deal one critical injury on breaking, fatal in D6 days", () => {
    const scene = play({ hp: 1 })
      .expose({ thirst: true, hunger: true })
      .dice([4])
      .pass(4 * DAY);
    expect([scene.state, scene.diesAt, scene.person.injuries.length]).toEqual(["broken", 12 * HOUR + 4 * DAY, 1]);
    expect(scene.pass(12 * HOUR).state).toBe("dead");
  });

  it("kill someone who was already broken, who could otherwise never get up", () => {
    expect(
      play({ hp: 0, conditions: { thirst: true } })
        .dice([1])
        .pass(36 * HOUR).state,
    ).toBe("dead");
  });
});

describe("supplies", () => {
  const fed = (uuid) => ({ uuid, supply: { thirst: ["party"], hunger: ["party"] } });

  it("are used by the day, and thirst begins for all when the water is gone", () => {
    const scene = play([fed("a"), fed("b")], {
      stocks: [{ uuid: "party", amounts: { water: 4, food: 10 } }],
      dice: always(1),
    }).pass(3 * DAY);
    expect(scene.world.stocks).toEqual([{ uuid: "party", amounts: { water: 0, food: 4 } }]);
    expect(scene.events.filter(({ kind }) => kind === "waterOut").map(({ at }) => at)).toEqual([2 * DAY, 2 * DAY]);
    expect(scene.world.people.map(({ hp }) => hp)).toEqual([5, 5]);
  });
});
