import { describe, expect, it } from "vitest";
import { play } from "../../../test/support/exp.js";
import { d, dice } from "../../../test/support/exp.js";
import { always } from "../../../test/support/scene.js";
import { speedOf } from "./drift.js";
import { onHandholds } from "./readiness.js";

const CROSSBOW = { item: "Crossbow", type: "C", range: 25, decay: 125, bp: 142, weaponDice: "2d8" };
const REVOLVER = { item: "Revolver", type: "C", range: 30, decay: 50, weaponDice: "4d12" };
const GRENADE = { item: "Grenade", type: "grenade", range: 10, radius: 6, weaponDice: "4d10" };

/** Each stands so many hexes east of the first, who has the weapon. */
function armed(weapon, conditions, hexes, others = {}) {
  const people = [0, ...hexes].map((_, index) => ({
    uuid: "abcd"[index],
    conditions,
    switches: ["breathingGear"],
    ...(index && others),
  }));
  const scene = play(people, { dice: always(1) })
    .dice()
    .act("addWeapon", weapon);
  const footprint = (hex) => ({ scene: "map", x: 2 * hex, y: 0, z: 0, width: 2, depth: 2 });
  scene.context.footprintOf = (uuid) => footprint([0, ...hexes]["abcd".indexOf(uuid)]);
  return Object.assign(scene, { fire: (input) => scene.act("attack", { subject: weapon.item, other: "b", ...input }) });
}

const parts = ({ events }) =>
  events.filter(({ kind }) => kind === "toHitPart").map(({ words }) => [words.why.key, words.modifier]);
const lost = ({ world }) => world.people.map(({ hp, maxHp }) => maxHp - hp);
const speeds = ({ world }) => world.people.map((person) => speedOf(person).x);

describe("an attack", () => {
  it("must beat the armour rating, which is 584 for DEX 14 and no armour", () => {
    expect(lost(armed(CROSSBOW, {}, [25]).dice(d(1000, 442)).fire())).toEqual([0, 0]);
    expect(
      lost(
        armed(CROSSBOW, {}, [25])
          .dice(d(1000, 443), d(8, 3, 4))
          .fire(),
      ),
    ).toEqual([0, 7]);
  });

  it("tells its target who attacked, with what, and that it missed", () => {
    const { events } = armed(CROSSBOW, {}, [25]).dice(d(1000, 1)).fire();
    const told = events.filter(({ concerns }) => concerns?.includes("b"));
    expect(told.map(({ kind }) => kind)).toEqual(["attacks", "attackMissed"]);
  });

  it("hurts someone weightless who has no wate, and leaves the knock-back to the referee", () => {
    const maul = { item: "Maul", type: "A", bp: 600, weaponDice: "2d10" };
    const scene = armed(maul, { gravity: 0 }, [1], { stats: { wate: undefined, con: undefined } });
    scene.dice(d(1000, 1000), d(10, 9, 9)).fire();
    expect([lost(scene), speeds(scene), scene.kinds.includes("notRolled")]).toEqual([[0, 18], [0, 0], true]);
  });

  it("is capped at the maximum roll", () => {
    const against = (ar) => armed(CROSSBOW, {}, [5], { stats: { ar } });
    expect(against(817).dice(d(1000, 1000)).fire().kinds).toContain("attackMissed");
    expect(
      lost(
        against(816)
          .dice(d(1000, 1000), d(8, 1, 1))
          .fire(),
      ),
    ).toEqual([0, 2]);
  });

  it("names the chapter's modifiers: at 1.5 G, 17 hexes and 188 for each one more", () => {
    expect(parts(armed(CROSSBOW, { gravity: 1.5 }, [19]).dice(d(1000, 1)).fire({ toHitModifier: "+50" }))).toEqual([
      ["modifier.bonus", 142],
      ["modifier.overEncumbered", -300],
      ["modifier.decay", -376],
      ["modifier.referee", 50],
    ]);
  });

  it("deals a fifth more with a type A weapon at 1.2 G", () => {
    const club = { item: "Club", type: "A", bp: 200, weaponDice: "1d10" };
    expect(lost(armed(club, { gravity: 1.2 }, [1]).dice(d(1000, 900), d(10, 10)).fire())).toEqual([0, 12]);
    expect(() => armed(club, {}, [2]).fire()).toThrow("outOfReach");
  });

  it.each([
    [CROSSBOW, {}, 34, "outOfReach"],
    [CROSSBOW, { depth: 5 }, 4, "outOfReach"],
    [{ ...CROSSBOW, type: "B" }, { depth: 5 }, 1, "noMissiles"],
    [{ ...GRENADE, type: "aerosol" }, { depth: 5 }, 1, "noAerosols"],
    [{ ...CROSSBOW, weaponDice: "lots" }, {}, 1, "needsWeaponDice"],
  ])("with %j in %j at %i hexes is refused", (weapon, conditions, hexes, refusal) => {
    expect(() => armed(weapon, conditions, [hexes]).fire()).toThrow(refusal);
  });

  it("plays the revolver example with no gravity: 5 h/u back, and 1 h/u for 12 HPS", () => {
    const scene = armed(REVOLVER, { gravity: 0 }, [5])
      .dice(d(1000, 900), dice(4, 12, 12), d(100, 100))
      .fire();
    expect([speeds(scene), lost(scene)]).toEqual([
      [-5, 1],
      [0, 12],
    ]);
  });

  it("knocks back someone whom it kills", () => {
    const scene = armed(REVOLVER, { gravity: 0 }, [5], { hp: 10, maxHp: 10 })
      .dice(d(1000, 900), dice(4, 12, 40))
      .fire();
    expect([scene.named("b").dead, speeds(scene)[1]]).toEqual([true, 4]);
  });

  it("takes 150 more for each of a type E weapon's shots", () => {
    const scene = armed({ ...REVOLVER, type: "E" }, { gravity: 0 }, [5])
      .dice(always(1))
      .fire();
    expect(scene.events.filter(({ kind }) => kind === "toHitTotal").map(({ words }) => words.modifier)).toEqual([
      -150, -300, -450,
    ]);
  });

  it("waits for a foothold, and for the unit that an ambush costs the over-encumbered", () => {
    const pulling = armed(REVOLVER, { gravity: 0 }, [5]);
    expect(() => pulling.set(onHandholds.set(pulling.person, true)).fire()).toThrow("noFoothold");
    expect(pulling.act("gainFoothold").dice(always(1)).fire().kinds).toContain("attackMissed");
    const heavy = armed(REVOLVER, { gravity: 1.5 }, [5]).set({ inCombat: true }).act("ambush").turn();
    expect(() => heavy.fire()).toThrow("surprised");
    expect(heavy.turn().dice(always(1)).fire().kinds).toContain("attackMissed");
    expect(armed(REVOLVER, {}, [5]).act("ambush").kinds).toEqual(["reacts"]);
  });
});

describe("a grenade", () => {
  it("reaches 4 hexes from its epicentre at 1.5 G", () => {
    const scene = armed(GRENADE, { gravity: 1.5 }, [6, 10, 11])
      .dice(d(1000, 843), dice(4, 10, 20))
      .fire();
    expect(lost(scene)).toEqual([0, 20, 20, 0]);
  });

  it("throws people away from its epicentre where there is no gravity", () => {
    const scene = armed(GRENADE, { gravity: 0 }, [8, 6, 9], { switches: ["robot"] })
      .dice(d(1000, 700), dice(4, 10, 30))
      .fire();
    expect(speeds(scene)).toEqual([0, 3, -3, 3]);
  });

  it("is no use against someone under water, if it is an aerosol or needs air", () => {
    const fromShore = (weapon) => () => armed(weapon, {}, [5], { conditions: { depth: 1 } }).fire();
    expect(fromShore({ ...GRENADE, type: "aerosol" })).toThrow("noAerosols");
    expect(fromShore({ ...GRENADE, needsAir: true })).toThrow("noAir");
  });

  it("can be set off under water, with the referee's radius, unless it needs air", () => {
    const detonate = (weapon) =>
      armed(weapon, { depth: 5 }, [20, 29, 30]).dice(always(1)).act("detonate", { subject: "Grenade", other: "b" });
    expect(lost(detonate({ ...GRENADE, radiusInWater: 9 }))).toEqual([0, 4, 4, 0]);
    expect(() => detonate({ ...GRENADE, needsAir: true })).toThrow("noAir");
  });
});
