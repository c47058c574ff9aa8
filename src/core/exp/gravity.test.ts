import { describe, expect, it } from "vitest";
import { d, dice, play, UNIT } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { seededDice } from "../dice.js";
import { DAY, HOUR } from "../time.js";
import { exp } from "./index.js";
import { movementOf } from "./movement.js";
import { MONTH, YEAR } from "./scale.js";

const attributes = (scene) => exp.status(scene.person).attributes;

describe("extreme gravity", () => {
  it("asks no roll under 8 G", () => expect(play().expose({ gravity: 7.9 }).pass(DAY).events).toEqual([]));

  it("takes an impossible CON roll each unit from 8 G, and keeps her out until it eases", () => {
    const scene = play().dice(d(100, 13), d(100, 14)).expose({ gravity: 10 });
    expect(scene.pass(UNIT).state).toBe("ok");
    expect(scene.pass(MONTH).state).toBe("unconscious");
    expect(scene.expose({ gravity: 7 }).state).toBe("ok");
    expect(scene.person.hp).toBe(1000);
  });

  it("deals 12d6 a unit at 12 G, and nothing in less than a unit", () => {
    const scene = play().expose({ gravity: 12 }).pass(1);
    expect(scene.dice(d(100, 1), dice(12, 6, 42)).pass(1).person.hp).toBe(958);
    expect(scene.dice(seededDice(1)).pass(YEAR).state).toBe("dead");
  });
});

describe("years in high gravity", () => {
  it("raise PSTR from 12 to 16 in 4 years at 1.5 G, and no further", () => {
    const scene = play({ conditions: { gravity: 1.5 } });
    expect(attributes(scene.pass(4 * YEAR - 1)).pstr).toBe(15);
    expect(exp.status(scene.pass(50 * YEAR).person)).toMatchObject({
      encumbrance: "encumbered",
      attributes: { pstr: 16 },
    });
    expect(scene.person.stats.pstr).toBe(12);
  });

  it.each([1.2, 1.7])("give nothing at %d G, whatever she carries", (gravity) =>
    expect(attributes(play({ conditions: { gravity }, stats: { load: 15 } }).pass(2 * YEAR)).pstr).toBe(12),
  );

  it("must be unbroken", () => {
    const scene = play({ conditions: { gravity: 1.5 } }).pass(11 * MONTH);
    scene.expose({ gravity: 1 }).pass(MONTH).expose({ gravity: 1.5 });
    expect(attributes(scene.pass(11 * MONTH)).pstr).toBe(12);
  });
});

describe("low gravity sickness", () => {
  it.each([
    [0.5, 50],
    [0.25, 25],
  ])("at %d G spares her on %i or less", (gravity, face) => {
    expect(play().dice(d(100, face)).expose({ gravity }).kinds).toEqual(["rollPassed"]);
    expect(
      play()
        .dice(d(100, face + 1), d(20, 4), d(20, 7))
        .expose({ gravity }).kinds,
    ).toEqual(["rollFailed", "queasy", "rollPassed"]);
  });

  it("lasts 2d12 hours after a failed save", () => {
    const scene = play()
      .dice(d(100, 1), d(20, 4), d(20, 8), d(12, 3, 4))
      .expose({ gravity: 0 });
    expect(scene.pass(7 * HOUR - 1).kinds.at(-1)).toBe("gravitySick");
    expect(movementOf(scene.person)).toEqual({});
    expect(() => scene.act("pushOff")).toThrow("not available");
    expect(scene.pass(1).kinds.at(-1)).toBe("sicknessOver");
  });

  it("names the stat that it cannot roll without, and spares robots", () => {
    const scene = play({ stats: { mstr: undefined } })
      .dice(d(100, 99))
      .expose({ gravity: 0.5 });
    expect(scene.events.at(-1)).toMatchObject({ kind: "notRolled", words: { field: { key: "field.mstr" } } });
    expect(
      play({ switches: ["robot"] })
        .expose({ gravity: 0 })
        .pass(YEAR).events,
    ).toEqual([]);
  });
});

describe("months in low gravity", () => {
  const adrift = (parts) => play({ conditions: { gravity: 0 }, ...parts }, { dice: always(1) });

  it("take a point at 0.9 G only on more than 90", () => {
    const scene = play().dice(d(100, 1), d(100, 90), d(100, 90), d(100, 91)).expose({ gravity: 0.9 });
    expect(attributes(scene.pass(2 * MONTH))).toMatchObject({ con: 12, pstr: 11 });
  });

  it("take at most 3 CON and half of PSTR, which come back by the day and the month", () => {
    const scene = adrift({ stats: { pstr: 13 } });
    expect(attributes(scene.pass(2 * MONTH))).toMatchObject({ con: 10, pstr: 12 });
    expect(attributes(scene.pass(9 * YEAR))).toMatchObject({ con: 9, pstr: 7 });
    expect(attributes(scene.expose({ gravity: 1 }).pass(2 * DAY))).toMatchObject({ con: 11, pstr: 7 });
    expect(attributes(scene.pass(MONTH))).toMatchObject({ con: 12, pstr: 8 });
    expect(attributes(scene.pass(YEAR))).toMatchObject({ con: 12, pstr: 13 });
  });

  it("leave PSTR, but not CON, to a veterinarian's patient", () =>
    expect(attributes(adrift({ switches: ["exerciseProgramme"] }).pass(YEAR))).toMatchObject({ con: 9, pstr: 12 }));

  it("kill a persona of CON 3", () => expect(adrift({ stats: { con: 3 } }).pass(3 * MONTH).state).toBe("dead"));
});
