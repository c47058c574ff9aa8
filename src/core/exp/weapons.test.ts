import { describe, expect, it } from "vitest";
import { d, play, standing, wield } from "../../../test/support/exp.js";
import { damagedItems, savedWeapons } from "./equipment.js";

const CROSSBOW = { type: "C", range: 25, decay: 125 };

describe("weapons in high gravity", () => {
  // At 1.05 G she has gained 3.25 kg.
  it.each([
    [0, -50, 0],
    [0.5, -100, 0],
    [10, -200, 0],
    [30, -300, -300],
    [50, -500, -500],
  ])("Table 19.2: carrying %d kg is %i, and %i with a laser", (load, toHit, laser) => {
    const person = standing({ gravity: 1.05 }, { stats: { load } });
    for (const type of "ABCDEF") expect(wield(person, { type }).toHit).toBe(toHit);
    expect(wield(person, { ...CROSSBOW, energy: true })).toMatchObject({ toHit: laser, range: 25, decay: 125 });
  });

  it.each([
    [1, CROSSBOW, { toHit: 0, range: 25, decay: 125, flight: 33, reasons: [] }],
    [1.5, CROSSBOW, { toHit: -300, damageFactor: 1 }],
    [2, CROSSBOW, { range: 13, decay: 250 }],
    [1.5, { type: "grenade", radius: 6 }, { radius: 4 }],
    [1.5, { type: "grenade", radius: 6, energy: true }, { radius: 6 }],
    [1.2, { type: "A" }, { damageFactor: 1.2 }],
    [3, { type: "A" }, { damageFactor: 2 }],
    [5, { type: "C", energy: true }, { toHit: -800 }],
  ])("at %d G, %j gives %j", (gravity, weapon, here) =>
    expect(wield(standing({ gravity }), weapon)).toMatchObject(here),
  );
});

describe("weapons in low and zero gravity", () => {
  it.each([
    [0.5, { type: "A", bp: 142 }, { toHit: -71, damageFactor: 1 }],
    [0.25, { type: "B", bp: 100 }, { toHit: -75 }],
    [0.5, { type: "grenade", bp: 100, radius: 6 }, { toHit: -50, radius: 6 }],
    [0.5, { ...CROSSBOW, bp: 142 }, { toHit: 0, range: 25, decay: 125, flight: 66 }],
    [0.5, { ...CROSSBOW, energy: true }, { flight: null }],
    [0.5, CROSSBOW, { carry: { range: 50, decay: 63 }, reach: 33 }],
    [0, CROSSBOW, { range: 25, decay: 125, flight: null, reach: 33 }],
    [0, { type: "C", energy: true }, { toHit: -150 }],
    [0, { type: "C", zogBuilt: true }, { toHit: 0 }],
  ])("at %d G, %j gives %j", (gravity, weapon, here) =>
    expect(wield(standing({ gravity }), weapon)).toMatchObject(here),
  );

  it.each([
    ["A", [-200]],
    ["B", [-100]],
    ["C", [-150]],
    ["D", [-150, -300]],
    ["E", [-150, -300, -450]],
    ["F", [-150, -300, -450, -450, -450]],
  ])("Table 19.3: type %s is %j, and nothing with training", (type, shots) => {
    expect(wield(standing({ gravity: 0 }), { type, bp: 100 })).toMatchObject({ toHit: shots[0], shots });
    expect(wield(standing({ gravity: 0 }, { switches: ["zogTraining"] }), { type }).shots).toEqual(shots.map(() => 0));
  });
});

describe("weapons in water and vacuum", () => {
  it.each([
    [{ depth: 1 }, { type: "A" }, { usable: true, toHit: -200, damageFactor: 1 }],
    [{ depth: 1 }, { type: "A", striking: true }, { usable: false }],
    [{ depth: 1 }, { type: "B" }, { usable: false }],
    [{ depth: 1 }, { type: "grenade", radius: 6 }, { usable: false, radius: 6 }],
    [{ depth: 1 }, CROSSBOW, { usable: true, toHit: -342, range: 3, decay: 1250, flight: 3 }],
    [{ depth: 1 }, { type: "F" }, { toHit: -342 }],
    [{ depth: 1, gravity: 1.5 }, CROSSBOW, { toHit: -642, range: 2, decay: 1875 }],
    [{ pressure: 0 }, CROSSBOW, { usable: true, toHit: 0, range: 25 }],
    [{ pressure: 0 }, { type: "C", needsAir: true }, { usable: false }],
  ])("in %j, %j gives %j", (place, weapon, here) => expect(wield(standing(place), weapon)).toMatchObject(here));
});

describe("saved weapons", () => {
  it("are renamed in place, and never overwrite one another", () => {
    const scene = play().act("addWeapon", { item: "Axe", type: "A" }).act("addWeapon", { item: "Bow", type: "B" });
    expect(() => scene.act("addWeapon", { item: "bow", type: "C" })).toThrow("weaponExists");
    scene.act("editWeapon", { subject: "Axe", item: "Maul", type: "A" });
    expect(savedWeapons.of(scene.person).map(({ item }) => item)).toEqual(["Maul", "Bow"]);
    expect(savedWeapons.of(scene.act("removeWeapon", { subject: "Maul" }).person)).toMatchObject([{ item: "Bow" }]);
  });
});

describe("an equipment check", () => {
  const check = (scene, ...faces) =>
    scene.dice(...faces.map((face) => d(100, face))).act("checkEquipment", { item: "Detector", ordeal: "gravity" });

  it.each([
    [10, 1, false],
    [11, 11, true],
    [50, 51, false],
    [89, 100, false],
    [90, 100, true],
  ])("by Sphincter dice of %i against %i is won: %s", (player, referee, won) =>
    expect(check(play(), player, referee, 1).kinds[0]).toBe(won ? "itemSurvived" : "itemFailed"),
  );

  // prettier-ignore
  it.each([[10, undefined], [11, 90], [60, 90], [61, 60], [90, 60], [91, 30], [99, 30], [100, 0]])(
    "that is lost leaves, on %i, a percentage of %s", (face, percent) =>
      expect(damagedItems.of(check(play(), 1, 1, face).person)[0]?.percent).toBe(percent));

  it("multiplies with earlier damage, and spares what is built for the place", () => {
    expect(damagedItems.of(check(check(play(), 1, 1, 61), 1, 1, 11).person)).toEqual([
      { item: "Detector", percent: 54 },
    ]);
    expect(play().act("checkEquipment", { item: "Lamp", ordeal: "water", hardened: true }).kinds).toEqual([
      "itemHardened",
    ]);
  });
});
