import { describe, expect, it } from "vitest";
import { actor, openWorld, vehicle } from "../../../../test/support/memory/cast.js";
import { always, pool, scripted } from "../../../../test/support/scene.js";
import { HOUR } from "../../../core/time.js";
import { CARD_PATH } from "../../../app/storage/changes.js";
import { decodeCard, sectionsFor } from "../../../app/cards/card.js";

const [ANN, BO, THUG, TRUCK, BUGGY] = ["ann", "bo", "thug", "truck", "buggy"].map((id) => `Actor.${id}`);

/** Ann drives the truck, which she does not own: 6 dice, Weapon Damage 5. Vehicles have armor 2. */
async function road(settings = {}, documents = {}) {
  const { rules } = settings;
  const cast = {
    [BO]: actor("Bo", { rules, owners: ["bo"] }),
    [THUG]: actor("Secret Thug", { rules, type: "npc" }),
    [TRUCK]: vehicle("Truck", 25),
    [BUGGY]: vehicle("Buggy", 4),
  };
  const world = await openWorld({ ...cast, ...documents }, settings);
  const { network, ann, gm } = world;
  await ann.do({ type: "board", vehicle: TRUCK, targets: [ANN], driver: true });
  return {
    ...world,
    hp: (...uuids) => uuids.map((uuid) => gm.status(uuid).hp),
    dice: (...rolls) => (network.dice = scripted(...rolls)),
    cards: () => network.documents.ofKind("ChatMessage").map(([uuid]) => decodeCard(gm.table.valueAt(uuid, CARD_PATH))),
    darkness: () => network.documents.get("User.gm").darkness,
  };
}

const ram = (target, input) => ({ type: "coriolis.ram", vehicle: TRUCK, target, input });
const accept = (uuid) => ({ type: "coriolis.decide", targets: [uuid], choice: "accept" });

describe("vehicles at the table", () => {
  it("keeps a ram, an NPC's defence and its Darkness Point on one card, with one Undo", async () => {
    const { gm, ann, edit, hp, dice, cards, darkness } = await road();
    await edit("User.gm", { darkness: 1 });
    dice(pool(6, 3), pool(4, 1));
    await ann.do(ram(THUG));
    await expect(ann.do({ type: "coriolis.defend", target: THUG })).rejects.toThrow("notOwner");
    await gm.do({ type: "coriolis.defend", target: THUG });
    await ann.do(accept(ANN));
    await gm.do(accept(THUG));
    expect([hp(THUG), darkness(), cards().length]).toEqual([[1], 0, 2]);

    await gm.do({ type: "undo" });
    expect([hp(THUG), darkness(), cards()[1].undone]).toEqual([[7], 1, true]);
    expect([ANN, THUG].map((uuid) => gm.status(uuid).pending)).toEqual([null, null]);
  });

  it("answers the roll that a button was drawn for, or none", async () => {
    const { gm, ann, hp, dice } = await road();
    dice(pool(6, 1), pool(6, 2));
    await ann.do({ type: "coriolis.manoeuvre", vehicle: TRUCK });
    const manoeuvre = gm.status(ANN).pending.id;
    await ann.do(ram(THUG));
    await ann.do({ ...accept(ANN), roll: manoeuvre });
    await expect(ann.do({ ...accept(ANN), roll: manoeuvre })).rejects.toThrow("rollClosed");
    expect([hp(THUG), gm.status(ANN).pending.kind]).toEqual([[7], "ram"]);
  });

  it("keeps a ram from landing between a defence's declaration and its roll, with one Undo", async () => {
    const { gm, ann, hp, dice, cards } = await road();
    dice(pool(6, 2), pool(4, 1));
    await ann.do(ram(BO));
    await gm.do({ type: "coriolis.declareDefence", target: BO });
    await ann.do(accept(ANN));
    expect(hp(BO)).toEqual([7]);
    await gm.do({ type: "coriolis.defend", target: BO });
    await gm.do(accept(BO));
    expect([hp(BO), cards().length]).toEqual([[2], 2]);
    await gm.do({ type: "undo" });
    expect([hp(BO), gm.status(ANN).pending, gm.status(BO).pending]).toEqual([[7], null, null]);
  });

  it("passes a wrecking hit on once, whatever was done in between, to those who were aboard", async () => {
    const { gm, hp, dice, cards } = await road();
    await gm.do({ type: "refit", vehicle: TRUCK, stats: { hp: 2 } });
    dice(pool(2));
    await gm.do({ type: "damage", target: TRUCK, points: 3 });
    const { wreck } = cards().at(-1).sections[0].lines.at(-1).words;
    await gm.do({ type: "leave", target: ANN });
    await gm.do({ type: "board", vehicle: TRUCK, targets: [BO] });
    const press = () => gm.do({ type: "coriolis.hurtAboard", target: TRUCK, points: 3, wreck });
    await press();
    await expect(press()).rejects.toThrow("wreckSettled");
    expect(hp(ANN, BO)).toEqual([4, 7]);
    await gm.do({ type: "undo" });
    await press();
    expect(hp(ANN, BO)).toEqual([4, 7]);
  });

  it("takes a model's numbers and picture in one operation, with a card", async () => {
    const { gm, hp, cards } = await road({}, { [BUGGY]: vehicle("Buggy", 4, { img: "old.svg" }) });
    const picture = () => gm.table.valueAt(BUGGY, "img");
    await gm.do({ type: "takeModel", vehicle: BUGGY, model: "crawler", fuel: "", pictures: ["img"] });
    expect([hp(BUGGY), picture()]).toEqual([[25], "modules/harsh-horizon/icons/crawler.svg"]);
    expect(cards().at(-1).sections[0].lines).toMatchObject([{ kind: "modelTaken", hp: 21 }]);
    await gm.do({ type: "undo" });
    expect([hp(BUGGY), picture()]).toEqual([[4], "old.svg"]);
  });

  it("lets no NPC defend without a Darkness Point", async () => {
    const { gm, network } = await road();
    await expect(gm.do(ram(THUG, { defends: true }))).rejects.toThrow("noDarkness");
    expect([gm.status(ANN).pending, network.documents.ofKind("ChatMessage").length]).toEqual([null, 1]);
  });

  it("lets a player act only for their own driver, and take no controls from another", async () => {
    const { network, ann, edit } = await road();
    const bo = network.join("bo");
    await bo.do({ type: "board", vehicle: TRUCK, targets: [BO] });
    for (const command of [
      ram(BUGGY),
      { type: "coriolis.drive", vehicle: TRUCK },
      { type: "coriolis.manoeuvre", vehicle: TRUCK },
    ])
      await expect(bo.do(command)).rejects.toThrow("notOwner");
    await expect(bo.do({ type: "leave", target: ANN })).rejects.toThrow("notOwner");
    await expect(ann.do(ram(BO, { defends: true }))).rejects.toThrow("notOwner");
    await expect(ann.do({ type: "coriolis.drive", vehicle: BUGGY })).rejects.toThrow("noDriver");
    for (const type of ["damage", "repair"])
      await expect(ann.do({ type, target: BUGGY, points: 1 })).rejects.toThrow("notOwner");

    const takeOver = { type: "board", vehicle: TRUCK, targets: [BO], driver: true };
    await expect(bo.do(takeOver)).rejects.toThrow("controlsTaken");
    await edit(ANN, { "system.hp.value": 0 });
    await bo.do(takeOver);
    expect(bo.status(TRUCK).driver).toBe(BO);
  });

  it("names no NPC or hidden vehicle to a player, in a refusal or on the public part of a card", async () => {
    const tank = vehicle("Secret Tank", 40, { token: { hidden: true } });
    const { gm, ann, network, cards } = await road({}, { "Scene.deck": { name: "Road" }, "Actor.tank": tank });
    await gm.do({ type: "board", vehicle: BUGGY, targets: [THUG], driver: true });
    for (const command of [ram(THUG), ram("Actor.tank"), { type: "coriolis.drive", vehicle: THUG }]) {
      await expect(ann.do(command)).rejects.toThrow("vehicle.someone");
      await expect(gm.do(command)).rejects.toThrow("Secret");
    }
    network.dice = scripted(pool(6, 1), pool(2));
    await ann.do(ram(BUGGY));
    await ann.do(accept(ANN));
    const seen = cards().flatMap(({ sections }) => sections.filter(({ viewers }) => viewers === null));
    expect(gm.status(THUG).hp).toBe(2);
    expect(JSON.stringify(seen)).not.toMatch(/Secret|thug/);
  });

  it("exposes those aboard to where the vehicle is, once it no longer shelters them", async () => {
    const { gm, network, hp } = await road(
      { options: { naturalRecovery: false } },
      {
        "Scene.deck": { name: "Ice" },
        "Scene.deck.Token.ann": { actor: ANN },
        [TRUCK]: vehicle("Truck", 25, { token: {} }),
      },
    );
    await gm.do({ type: "expose", targets: ["Scene.deck"], conditions: { cold: HOUR } });
    network.dice = always(6);
    await gm.do({ type: "passTime", seconds: HOUR });
    await gm.do({ type: "damage", target: TRUCK, points: 27 });
    expect([hp(ANN, TRUCK), network.documents.get(TRUCK).badges]).toEqual([[7, 0], { wrecked: true }]);
    await gm.do({ type: "passTime", seconds: HOUR });
    expect(hp(ANN, BO)).toEqual([1, 7]);
  });

  it("seats all of a group or none, and never a vehicle", async () => {
    const { gm } = await road({}, { "Actor.cy": actor("Cy") });
    const board = (...targets) => gm.do({ type: "board", vehicle: TRUCK, targets });
    await expect(board(BO, THUG, "Actor.cy")).rejects.toThrow("vehicleFull");
    await expect(board(BO, BUGGY)).rejects.toThrow(/vehicleAboard.*Buggy/);
    expect(gm.status(TRUCK).occupants).toEqual([ANN]);
  });

  it.each([-1, "abc", NaN, 1.5, undefined])("refuses %s points by name", async (points) => {
    const { gm, hp } = await road();
    await expect(gm.do({ type: "damage", target: TRUCK, points })).rejects.toThrow("field.points");
    expect(hp(TRUCK)).toEqual([25]);
  });

  it("under EXP seats, damages and repairs, and rolls nothing for or against people", async () => {
    const { gm, hp, dice, cards } = await road({ rules: "exp" });
    dice(pool(2, 1));
    await gm.do({ type: "damage", target: TRUCK, points: 6 });
    await gm.do({ type: "repair", target: TRUCK, points: 2 });
    expect(hp(TRUCK)).toEqual([22]);
    expect(cards()[0].sections[0].lines.map(({ kind }) => kind)).toEqual(["boarded", "tookControls"]);
    for (const command of [
      ram(BUGGY),
      { type: "coriolis.manoeuvre", vehicle: TRUCK },
      { type: "coriolis.damage", target: ANN, points: 1 },
      { type: "coriolis.hurtAboard", target: TRUCK, points: 1 },
    ])
      await expect(gm.do(command)).rejects.toThrow("otherGame");
  });
});

it("a wreck does not tell of a passenger whose token is hidden", async () => {
  const tokens = Object.fromEntries(
    [ANN, TRUCK, BUGGY, THUG].map((actor) => [`Scene.road.Token.${actor.slice(6)}`, { actor, hidden: actor === THUG }]),
  );
  const { gm, ann, hp, network, cards } = await road({}, { "Scene.road": { name: "Road" }, ...tokens });
  await gm.do({ type: "board", vehicle: BUGGY, targets: [THUG] });
  network.dice = always(6);
  await ann.do(ram(BUGGY));
  await ann.do(accept(ANN));
  expect(hp(BUGGY, THUG)).toEqual([0, 0]);
  expect(sectionsFor(cards().at(-1), { id: "ann", isGM: false }).map(({ uuid }) => uuid)).not.toContain(THUG);
});

it("everyone gets out with one press, and back in with one Undo", async () => {
  const { gm, ann } = await road();
  await gm.do({ type: "board", vehicle: TRUCK, targets: [BO, THUG] });
  await expect(ann.do({ type: "emptyVehicle", vehicle: TRUCK })).rejects.toThrow("gmOnly");
  await gm.do({ type: "emptyVehicle", vehicle: TRUCK });
  expect(gm.status(TRUCK)).toMatchObject({ occupants: [], driver: null });
  await gm.do({ type: "undo" });
  expect(gm.status(TRUCK)).toMatchObject({ occupants: [ANN, BO, THUG], driver: ANN });
});
