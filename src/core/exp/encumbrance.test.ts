import { describe, expect, it } from "vitest";
import { play, standing } from "../../../test/support/exp.js";
import { addedWate, burdenOf, difficultyOf } from "./encumbrance.js";
import { exp } from "./index.js";
import { movementOf, moveRate } from "./movement.js";

describe("wate allowance", () => {
  // prettier-ignore
  const TABLE = [4.5, 5.6, 6.81, 8, 9, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 28, 31, 34, 39, 45, 52, 60, 69, 79, 90, 102, 115];
  it.each(TABLE.map((kg, index) => [index + 1, kg]))("at PSTR %i is %d kg", (pstr, kg) =>
    expect(burdenOf(standing({}, { stats: { pstr } })).allowanceKg).toBe(kg),
  );

  it("doubles for a large alien", () =>
    expect(burdenOf(standing({}, { stats: { allowanceFactor: 2 } })).allowanceKg).toBe(34));

  it.each([
    [0, "free", -1, { walk: 5, bolt: 10 }],
    [4.2, "unencumbered", 0, { walk: 5, run: 8 }],
    [4.25, "encumbered", 2, { walk: 5 }],
    [25.5, "encumbered", 2, { walk: 5 }],
    [25.6, "overEncumbered", 4, { walk: 3 }],
    [42.5, "overEncumbered", 4, { walk: 3 }],
    [42.6, "liftOnly", null, {}],
  ])("makes %d kg %s at PSTR 12", (load, band, difficulty, movement) => {
    const person = standing({}, { stats: { load } });
    expect([burdenOf(person).band, difficultyOf(person), movementOf(person)]).toEqual([band, difficulty, movement]);
  });

  it("is unknown in the status of someone without PSTR", () =>
    expect(exp.status({ ...play().person, stats: { con: 12 } })).toMatchObject({ encumbrance: null }));
});

describe("wate in other gravities", () => {
  it.each([
    [75, 1.1, 7.5],
    [2000, 1.25, 500],
    [65, 1.5, 32.5],
    [80, 0.5, -40],
    [2000, 0.5, -1000],
    [200, 0.75, -50],
  ])("changes %i kg at %d G by %d kg", (kg, gravity, added) => expect(addedWate(kg, gravity)).toBe(added));

  it("leaves the traveller over-encumbered at 1.5 G, and unable to move at 1.7 G", () => {
    expect(burdenOf(standing({ gravity: 1.5 }))).toEqual({ allowanceKg: 17, loadKg: 32.5, band: "overEncumbered" });
    expect(burdenOf(standing({ gravity: 1.5 }, { stats: { load: 4 } })).loadKg).toBe(38.5);
    expect(movementOf(standing({ gravity: 1.7 }))).toEqual({});
  });

  it("allows an 80 kg persona 57 kg at 0.5 G, unencumbered with 14.25 kg, and no faster", () => {
    const person = standing({ gravity: 0.5 }, { stats: { wate: 80, load: 28.5 } });
    expect(burdenOf(person)).toEqual({ allowanceKg: 57, loadKg: 14.25, band: "unencumbered" });
    expect(movementOf(person).walk).toBe(5);
  });

  it("does not count the 225 kg of air at 1.5 ATM", () => expect(burdenOf(standing({ pressure: 1.5 })).loadKg).toBe(0));

  it("weighs nothing under 0.1 G", () =>
    expect(burdenOf(standing({ gravity: 0.09 }, { stats: { load: 900 } }))).toMatchObject({ loadKg: 0, band: "free" }));
});

describe("movement", () => {
  // prettier-ignore
  it.each([[1, 1], [2, 1], [3, 2], [5, 2], [6, 3], [8, 3], [9, 4], [11, 4], [12, 5], [14, 5], [15, 6], [16, 6], [17, 7], [25, 15]])(
    "at DEX %i is %i h/u", (dex, rate) => expect(moveRate(standing({}, { stats: { dex } }))).toBe(rate));

  it.each([{ hp: 0 }, { dead: true }])("is none at %j", (parts) => expect(movementOf(standing({}, parts))).toEqual({}));

  it("stops at 3 G however strong she is", () => {
    const ant = { stats: { pstr: 29, wate: 10 } };
    expect(movementOf(standing({ gravity: 2.9 }, ant)).walk).toBe(5);
    expect(movementOf(standing({ gravity: 3 }, ant))).toEqual({});
  });

  it("is a quarter by handholds, and whole after pushing off", () =>
    expect(movementOf(standing({ gravity: 0 }, { stats: { dex: 18 } }))).toEqual({ handholds: 2, pushOff: 8 }));

  it.each([
    [{ stats: { pstr: 14 } }, { wade: 2 }],
    [{ stats: { pstr: 2, load: 12 } }, { wade: 1 }],
    [{ stats: { load: 50 } }, {}],
    [
      { stats: { dex: 20 }, switches: ["swimmer"] },
      { wade: 2, swim: 2 },
    ],
    [
      { stats: { dex: 20 }, switches: ["aquarian"] },
      { wade: 2, swim: 10 },
    ],
  ])("under water for %j is %j", (parts, movement) =>
    expect(movementOf(standing({ depth: 2 }, parts))).toEqual(movement),
  );

  it("adds 7 DD under water, except for an aquarian", () => {
    expect(difficultyOf(standing({ depth: 2 }, { stats: { load: 1 } }))).toBe(7);
    expect(difficultyOf(standing({ depth: 2 }, { stats: { load: 1 }, switches: ["aquarian"] }))).toBe(0);
  });
});
