import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
import { pool } from "../../../test/support/scene.js";
import { HOUR, MINUTE } from "../time.js";

const injuryTable = {
  die: 66,
  rows: [
    { from: 11, to: 36, name: "Low", template: null },
    { from: 41, to: 66, name: "High", template: null },
  ],
};

describe("falling", () => {
  it("rolls a die for each metre past two, and nothing under three", () => {
    expect(play().act("fall", { metres: "2,9 m" }).person.hp).toBe(7);
    expect(play().dice(pool(8, 3)).act("fall", { metres: 10 }).person.hp).toBe(4);
  });

  it("meets worn armor and hydrostatic gel", () => {
    const scene = play({ stats: { armor: 2 }, switches: ["hydrostaticGel"] }).dice(pool(8, 3), pool(2, 1), pool(3, 1));
    expect(scene.act("fall", { metres: 10 }).person.hp).toBe(6);
  });

  it("draws from the GM's table at three sixes left over, and not at two", () => {
    const fall = (...rolls) =>
      play({ hp: 1 }, { options: { injuryTable, naturalRecovery: false } })
        .dice(...rolls)
        .act("fall", { metres: 8 });
    expect(fall(pool(6, 3)).person.injuries).toEqual([]);
    expect(fall(pool(6, 4), [4, 2]).person.injuries).toMatchObject([{ name: "High" }]);
  });

  it("asks for the D66 to be looked up where no table is linked", () => {
    const scene = play({ hp: 1 }, RESTLESS).dice(pool(6, 4), [4, 2]).act("fall", { metres: 8 });
    expect(scene.events.at(-1)).toMatchObject({ kind: "injuryDue", words: { result: 42 } });
  });
});

describe("explosions", () => {
  it("roll Blast Power up close and six fewer at Short Range; shrapnel has Weapon Damage 2", () => {
    expect(play().dice(pool(8, 2)).act("explosion", { blastPower: 8 }).person.hp).toBe(5);
    expect(
      play().dice(pool(2, 2)).act("explosion", { blastPower: 8, blastRange: "short", shrapnel: true }).person.hp,
    ).toBe(4);
  });
});

describe("drowning", () => {
  it("rolls 2, 4, 6 dice, goes on while broken, and kills in D6 minutes at two sixes left over", () => {
    const scene = play({ hp: 1, stats: { armor: 3 } }, RESTLESS)
      .expose({ underwater: true })
      .dice(pool(2, 1), pool(4, 1))
      .pass(20);
    expect([scene.state, scene.diesAt]).toEqual(["broken", null]);
    expect(scene.dice(pool(6, 2), [4]).pass(10).diesAt).toBe(30 + 4 * MINUTE);
  });

  it("spares those who breathe water, and divers for two hours", () => {
    expect(
      play({ switches: ["waterBreathing"] })
        .expose({ underwater: true })
        .pass(9 * HOUR).events,
    ).toEqual([]);
    expect(
      play({ switches: ["divingGear"] })
        .expose({ underwater: true })
        .pass(2 * HOUR).events,
    ).toMatchObject([{ kind: "outOfAir", at: 2 * HOUR }]);
  });
});

describe("fire", () => {
  it("adds a die a turn, and follows whoever it has hurt until a Dexterity test is passed", () => {
    const scene = play({}, RESTLESS).expose({ flames: 6 }).dice(pool(6), pool(7, 1)).pass(20);
    scene.expose({ flames: 0 }).dice(pool(8, 2)).pass(10).dice(pool(4, 1)).act("smother", { helper: "a" });
    expect(scene.pass(HOUR).person.hp).toBe(4);
  });

  it("does not follow someone whose armor stopped it", () => {
    const scene = play({ stats: { armor: 2 } })
      .expose({ flames: 3 })
      .dice(pool(3, 1), pool(2, 1))
      .pass(10);
    expect(scene.expose({ flames: 0 }).pass(HOUR).person.hp).toBe(7);
  });

  it("kills in D6 turns", () => {
    expect(play({ hp: 1 }, RESTLESS).expose({ flames: 3 }).dice(pool(3, 2), [5]).pass(10).diesAt).toBe(60);
  });
});
