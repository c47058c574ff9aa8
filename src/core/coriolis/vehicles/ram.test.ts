import { describe, expect, it } from "vitest";
import { play, RESTLESS } from "../../../../test/support/coriolis.js";
import { always, pool } from "../../../../test/support/scene.js";
import { call, hull, vehicle } from "../../../../test/support/vehicles.js";
import { HOUR } from "../../time.js";
import { board, leave } from "../../seats.js";
import { declareDefence, defend, ramAt } from "./defence.js";
import { ramDamage } from "./impact.js";
import { MODELS } from "../../vehicles/models.js";
import { ram } from "./ram.js";

const SABAH = { uuid: "sabah", stats: { agility: 3, pilot: 2 } };
const MERCENARY = { uuid: "mercenary", isPlayer: false, stats: { strength: 3, meleecombat: 1 } };
const RIDERS = [{ uuid: "rider" }, { uuid: "armored", stats: { armor: 6 } }];

const hp = (scene, ...uuids) => uuids.map((uuid) => scene.named(uuid).hp);

/** Sabah's bike, with 7 dice and Weapon Damage 2, and a mercenary on foot. */
const slums = (mercenary = {}, bike = {}) =>
  play([SABAH, { ...MERCENARY, ...mercenary }], {
    ...RESTLESS,
    vehicles: [vehicle("gravBike", { occupants: ["sabah"], ...bike })],
  });

/** Sabah's crawler, with 5 dice and Weapon Damage 5, and a gravcraft with two aboard. */
const desert = (gravcraft = {}, crawler = {}, riders = RIDERS) =>
  play([SABAH, ...riders], {
    ...RESTLESS,
    vehicles: [
      vehicle("crawler", { occupants: ["sabah"], ...crawler }),
      vehicle("gravcraft", { occupants: riders.map(({ uuid }) => uuid), ...gravcraft }),
    ],
  });

const rideAt = (scene, faces, input = {}) => call(scene.dice(...faces), ram, "gravBike", "mercenary", input);
const crash = (scene, faces) => call(scene.dice(faces), ram, "crawler", "gravcraft", {});
const ramAtMercenary = (scene, id) => ramAt(scene.world, scene.named("mercenary"), id);
const parry = (scene, faces, id) => call(scene.dice(faces), defend, "mercenary", ramAtMercenary(scene, id), {});
const declare = (scene) => call(scene, declareDefence, "mercenary", ramAtMercenary(scene));

describe("ramming a person", () => {
  it("plays the text's example: 7 dice, two sixes after a prayer, 3 damage", () => {
    const scene = rideAt(slums(), [pool(7)]);
    expect(hp(scene, "mercenary")).toEqual([7]);
    expect(hp(scene.dice(pool(7, 2)).pray(), "mercenary")).toEqual([4]);
  });

  it("deals a fifth of the starting hit points, rounded up, however damaged the vehicle is", () => {
    expect(Object.keys(MODELS).map((model) => ramDamage(vehicle(model, { hp: 1 })))).toEqual([4, 2, 8, 5, 4]);
  });

  it("adds the modifier, and misses without a six", () => {
    const scene = rideAt(slums(), [pool(5)], { modifier: -2 }).accept();
    expect([scene.kinds.at(-1), ...hp(scene, "mercenary")]).toEqual(["ramMissed", 7]);
  });

  it("waits for an answer even when every die is a six, and deals no critical injury", () => {
    const scene = rideAt(slums(), [pool(7, 7)]);
    expect(scene.person.rolls[0].kind).toBe("ram");
    expect(scene.accept().named("mercenary")).toMatchObject({ hp: 0, injuries: [] });
  });

  it("rolls the target's worn armor", () => {
    const scene = rideAt(slums({ stats: { armor: 4 } }), [pool(7, 2)]);
    expect(hp(scene.dice(pool(4, 2)).accept(), "mercenary")).toEqual([6]);
  });

  it("fails without a roll at Pilot 0", () => {
    const scene = rideAt(slums().set({ stats: { agility: 5, pilot: 0, radiation: 0 } }), []);
    expect([scene.kinds, scene.person.rolls]).toEqual([["untrainedPilot"], []]);
  });
});

describe("defending against a ram", () => {
  it.each([
    ["sabah", "mercenary"],
    ["mercenary", "sabah"],
  ])("cancels six for six, once both rolls are final: %s first", (first, second) => {
    const scene = parry(rideAt(slums(), [pool(7, 3)]), pool(4, 1)).accept(first);
    expect(hp(scene, "mercenary")).toEqual([7]);
    expect(hp(scene.accept(second), "mercenary")).toEqual([4]);
  });

  it("can be prayed for, and can stop the whole ram", () => {
    const scene = parry(rideAt(slums(), [pool(7, 2)]), pool(4, 1)).accept();
    scene.dice(pool(3, 1)).pray("mercenary");
    expect([scene.kinds.at(-1), ...hp(scene, "mercenary")]).toEqual(["ramParried", 7]);
  });

  it("is applied once when the clock lets both rolls stand", () => {
    const scene = rideAt(slums(), [pool(7, 3), pool(4, 1)], { defends: true }).pass(60);
    expect(hp(scene, "mercenary")).toEqual([4]);
  });

  it("is tried once, and not by the broken or by a vehicle", () => {
    const scene = parry(rideAt(slums(), [pool(7, 2)]), pool(4));
    expect(() => parry(scene, pool(4))).toThrow("nothingToDefend");
    expect(() => ramAt(scene.accept("mercenary").world, scene.named("mercenary"))).toThrow("nothingToDefend");
    expect(() => parry(rideAt(slums({ hp: 0 }), [pool(7)]), pool(4))).toThrow("cannotAct");
    expect(() => call(desert(), ram, "crawler", "gravcraft", { defends: true })).toThrow("vehicleDefends");
  });

  it("keeps a second ram apart from a first that is still waiting on the defence", () => {
    const scene = parry(rideAt(slums(), [pool(7, 2)]), pool(4)).accept();
    expect(hp(rideAt(scene, [pool(7, 1)]).accept(), "mercenary")).toEqual([5]);
    expect(hp(scene.accept("mercenary"), "mercenary")).toEqual([2]);
  });
});

describe("a declared defence", () => {
  const waiting = () => declare(rideAt(slums(), [pool(7, 2)])).accept();

  it("holds the ram back until it is rolled", () => {
    const scene = waiting();
    expect([scene.kinds.at(-1), ...hp(scene, "mercenary")]).toEqual(["ramWaits", 7]);
    expect(hp(parry(scene, pool(4, 1)).accept("mercenary"), "mercenary")).toEqual([5]);
    expect(scene.named("mercenary").rolls).toEqual([]);
  });

  it("lets the ram land when it is given up, or when time goes by", () => {
    expect(hp(waiting().accept("mercenary"), "mercenary")).toEqual([4]);
    expect(hp(waiting().pass(60), "mercenary")).toEqual([4]);
  });

  it("can be made again after it was given up, while the ram is open", () => {
    const scene = declare(rideAt(slums(), [pool(7, 2)])).accept("mercenary");
    expect(hp(parry(declare(scene), pool(4, 4)).accept(), "mercenary")).toEqual([7]);
  });

  it("cannot be prayed for", () => {
    expect(() => waiting().pray("mercenary")).toThrow("nothingRolled");
  });
});

describe("a ram that is open", () => {
  it("is the only one that a defence against it cancels", () => {
    const scene = rideAt(rideAt(slums(), [pool(7, 1)]), [pool(7, 3)]);
    const second = scene.events.findLast(({ kind }) => kind === "ramTarget").words;
    parry(scene, pool(4, 4), second);
    expect(hp(scene.accept(), "mercenary")).toEqual([5]);
    expect([scene.accept().kinds.at(-1), ...hp(scene, "mercenary")]).toEqual(["ramParried", 5]);
    expect(() => ramAtMercenary(scene, second)).toThrow("nothingToDefend");
  });

  it.each([
    ["the target boards the rammer", (scene) => call(scene, board, "gravBike", "mercenary")],
    ["the driver gets out", (scene) => call(scene, leave, "sabah")],
    ["the driver is broken", (scene) => scene.set({ hp: 0 })],
  ])("comes to nothing if %s", (_case, change) => {
    const scene = change(rideAt(slums({}, { seats: 2 }), [pool(7, 2)])).accept();
    expect([scene.kinds.at(-1), ...hp(scene, "mercenary")]).toEqual(["ramLost", 7]);
  });

  it.each([
    ["miss", 0, 1],
    ["parry", 1, 1],
    ["breaking hit", 7, 0],
  ])("tells both sides of every step to a %s", (_case, hits, parries) => {
    const { events } = parry(rideAt(slums(), [pool(7, hits)]), pool(4, parries)).pass(60);
    expect(events.length).toBeGreaterThan(5);
    for (const { concerns } of events) expect(concerns).toEqual(expect.arrayContaining(["sabah", "mercenary"]));
  });
});

describe("ramming a vehicle", () => {
  it("rolls its armor, and leaves those aboard unhurt", () => {
    const scene = crash(desert(), pool(5, 2)).dice(pool(3, 1)).accept();
    expect([hull(scene, "gravcraft").hp, ...hp(scene, "rider", "armored")]).toEqual([15, 7, 7]);
  });

  it("passes a wrecking hit on whole, with no more armor, and does not harm the rammer", () => {
    const scene = crash(desert({ hp: 2 }), pool(5, 2))
      .dice(pool(3, 1))
      .accept();
    expect(scene.world.vehicles.map((each) => each.hp)).toEqual([25, 0]);
    expect(hp(scene, "sabah", "rider", "armored")).toEqual([7, 2, 2]);
  });

  it("compares starting hit points, of which as many is enough", () => {
    expect(() => call(desert({}, { hp: 1 }), ram, "gravcraft", "crawler", {})).toThrow("tooLight");
    expect(crash(desert({ maxHp: 25, hp: 25 }, { hp: 1 }), pool(5)).person.rolls).toHaveLength(1);
  });

  it.each([
    ["ramsItself", "crawler", {}, {}],
    ["ramsOwnCrew", "sabah", {}, {}],
    ["ramsPassenger", "rider", {}, {}],
    ["ramsWreck", "gravcraft", { hp: 0 }, {}],
    ["wrecked", "gravcraft", {}, { hp: 0 }],
    ["poolNeeded", "gravcraft", {}, { driver: null }],
  ])("refuses: %s", (code, target, gravcraft, crawler) => {
    expect(() => call(desert(gravcraft, crawler), ram, "crawler", target, {})).toThrow(code);
  });

  it("refuses a broken driver", () => {
    expect(() => crash(desert().set({ hp: 0 }), pool(5))).toThrow("cannotAct");
  });

  it.each([
    ["target is gone", (vehicles) => [vehicles[0]]],
    ["vehicle is gone", (vehicles) => [vehicles[1]]],
    ["target is already a wreck", ([crawler, gravcraft]) => [crawler, { ...gravcraft, hp: 0 }]],
    ["vehicle is a wreck", ([crawler, gravcraft]) => [{ ...crawler, hp: 0 }, gravcraft]],
  ])("comes to nothing if the %s when the roll stands", (_case, change) => {
    const scene = crash(desert({ hp: 1 }), pool(5, 2));
    scene.apply((world) => ({ ...world, vehicles: change(world.vehicles) })).pass(HOUR);
    expect([scene.kinds.at(-1), ...hp(scene, "rider")]).toEqual(["ramLost", 7]);
  });

  it("takes the shelter away at the moment of the wreck, in the middle of a long span", () => {
    const sheltered = { uuid: "rider", conditions: { cold: HOUR }, granted: [{ trait: "coldShelter", source: "cab" }] };
    const scene = crash(desert({ hp: 1 }, {}, [sheltered]), pool(5, 1));
    scene.dice(always(1)).pass(2 * HOUR + 10);
    expect(scene.events.filter(({ kind }) => kind === "cold").map(({ at }) => at)).toEqual([HOUR + 10, 2 * HOUR + 10]);
  });

  it("rolls a typed pool as it is, and applies it at once", () => {
    const scene = rideAt(slums({}, { occupants: [], driver: null }), [pool(4, 2)], { pool: 4 });
    expect(hp(scene, "mercenary")).toEqual([4]);
    expect(() => rideAt(slums(), [], { pool: 4 })).toThrow("poolWithDriver");
  });
});
