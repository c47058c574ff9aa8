import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../test/support/coriolis.js";
import { pool } from "../../../test/support/scene.js";
import { call, vehicle } from "../../../test/support/vehicles.js";
import { HOUR } from "../time.js";
import { pray } from "./prayer.js";
import { manoeuvre } from "./vehicles/pilot.js";

const item = (name, stat, value, more) => ({
  item: `id${name}`,
  name,
  stat,
  value,
  onReroll: false,
  automatic: true,
  ...more,
});
const talent = (trait, name, ...modifiers) => ({ granted: [{ trait, source: name }], modifiers });
const named = (scene) => scene.events.filter(({ kind }) => kind === "modified").map(({ words }) => words);
const fighting = (person) => play({ inCombat: true, ...person }).expose({ vacuum: true });
const IN_THE_BAG = { automatic: false };

describe("item modifiers", () => {
  it("count in an automatic roll, by name, unless their item is put away", () => {
    const modifiers = [
      item("Broken ribs", "force", -2),
      item("Crowbar", "force", 1, IN_THE_BAG),
      item("Gloves", "pilot", 1),
    ];
    const scene = fighting({ modifiers }).dice(pool(1, 1)).turn();
    expect(named(scene)).toEqual([{ source: "Broken ribs", modifier: -2 }]);
    expect(scene.events.at(-1).words).toMatchObject({ dice: 1, modifier: -2 });
  });

  it("can be ticked on and off, by id or by name", () => {
    const modifiers = [item("Gloves", "pilot", 1), item("Goggles", "pilot", 3, IN_THE_BAG)];
    const scene = play({ stats: { pilot: 1 }, modifiers }, { vehicles: [vehicle("crawler", { occupants: ["a"] })] });
    call(scene.dice(pool(8)), manoeuvre, "crawler", { withItems: "goggles", withoutItems: "idGloves" });
    expect(named(scene)).toEqual([{ source: "Goggles", modifier: 3 }]);
    expect(() => call(scene, manoeuvre, "crawler", { withItems: "Gogles" })).toThrow(/noSuchModifier.*Gogles/);
  });

  it("add a prayer's dice to the prayer alone", () => {
    const failed = () =>
      fighting({ modifiers: [item("Faithful", "force", 1, { onReroll: true })] })
        .dice(pool(3))
        .turn();
    expect(named(failed().dice(pool(6, 1)).pray("a", 2))).toEqual([{ source: "Faithful", modifier: 1 }]);
    const unticked = failed().dice(pool(3, 1));
    unticked.apply((world, step) => pray(world, unticked.person, 0, step, undefined, { idFaithful: false }));
    expect(named(unticked)).toEqual([]);
  });

  it("roll an implant's armor under its name, and take a penalty off the suit's", () => {
    const modifiers = [item("Body armor", "armor", 3), item("Rust", "armor", -1)];
    const scene = play({ stats: { armor: 2 }, modifiers })
      .dice(pool(4, 4), pool(1, 1), pool(3, 1))
      .act("fall", { metres: 6 });
    expect([scene.person.hp, scene.events[0].rolls.at(-1).source]).toEqual([5, "Body armor"]);
  });
});

describe("a talent that has its bonus on its item too", () => {
  it("counts once, and only where it applies: Exo Specialist", () => {
    const modifiers = [item("Exo Specialist", "dexterity", 2), item("Exo Specialist", "force", 2)];
    const scene = fighting({
      ...talent("exoSpecialist", "Exo Specialist", ...modifiers),
      state: { suitSearch: "nearby" },
    });
    expect(named(scene.dice(pool(3, 1), pool(6, 1)).turn().act("suitUp"))).toEqual([
      { source: "Exo Specialist", modifier: 2 },
    ]);
  });

  it("counts once: Field Medicurg", () => {
    const injuries = [{ id: "cut", cause: null, name: "Cut", fatal: true, timeLimit: "", healTime: "", attempts: [] }];
    const medic = talent("fieldMedicurg", "Feldmedikurg", item("Feldmedikurg", "medicurgy", 2));
    const scene = play([{ injuries }, { uuid: "medic", stats: { medicurgy: 1 }, ...medic }]).dice(pool(6, 1));
    expect(named(scene.act("stabilise", { medic: "medic", subject: "cut" }))).toHaveLength(1);
  });

  it("counts once against fire and cold, and not against a fall: Rugged", () => {
    const rugged = () => play(talent("rugged", "Rugged", item("Rugged", "armor", 3)), RESTLESS);
    expect(rugged().expose({ flames: 2 }).dice(pool(2, 2), pool(3, 1)).pass(10).person.hp).toBe(6);
    expect(rugged().expose({ cold: HOUR }).dice(pool(6, 2), pool(3, 1)).pass(HOUR).person.hp).toBe(6);
    expect(rugged().dice(pool(2, 2)).act("fall", { metres: 4 }).person.hp).toBe(5);
  });
});
