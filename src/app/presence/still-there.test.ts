import { describe, expect, it } from "vitest";
import { ANN, askedOf, cardsOf, counted, create, expose, pass, tick, tracker } from "../../../test/support/campaign.js";
import { actor, openWorld, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";

const MAP = "Scene.map";
const TOWN = "Scene.town";
const STAY = { type: "answer", choice: "stay" };
const GONE = { type: "answer", choice: "gone" };

/** Ann's token is on the map, which is active. The town is only a picture. */
async function onMap(rules = "coriolis", documents = {}) {
  const world = await openWorld(
    {
      [ANN]: actor("Ann", { rules, hp: 200, owners: ["ann"] }),
      [MAP]: { name: "Map" },
      [TOWN]: { name: "Town", active: false },
      [`${MAP}.Token.ann`]: { actor: ANN },
      ...documents,
    },
    { rules },
  );
  async function show(scene) {
    const patches = [MAP, TOWN].map((uuid) => ({ uuid, values: { active: uuid === scene } }));
    world.network.commit({ kind: "update", patches });
    await world.network.quiet();
  }
  const personOf = (uuid = ANN) => readSnapshot(world.gm.table).world.people.find((each) => each.uuid === uuid);
  return { ...world, show, personOf };
}

const BACK = [
  ["the map is shown again", ({ show }) => show(MAP)],
  ["the GM says that they are still there", ({ gm }) => gm.do(STAY)],
];

const ACCEPT = { type: "coriolis.decide", targets: [ANN], choice: "accept" };
const SUIT = { [`${ANN}.Item.suit`]: { name: "Exo shell", type: "armor", system: { equipped: true } } };

/** Ann has failed against the map's vacuum, and a picture is shown before she has answered. */
async function failedBeforePicture() {
  const world = await onMap();
  world.network.dice = always(1);
  await world.gm.do(expose(MAP, { vacuum: true }));
  await world.show(TOWN);
  return world;
}

/** Ann has used 5 of her suit's 8 hours, and a picture has been up for 2 hours of ticks. */
async function suitedBeforePicture() {
  const world = await onMap("coriolis", SUIT);
  await world.gm.do(expose(MAP, { vacuum: true }));
  await world.gm.do(pass(5 * HOUR));
  await world.show(TOWN);
  await tick(world, 24, 5 * MINUTE);
  const air = () => world.personOf().timers.find(({ hazard }) => hazard === "oxygen").dueAt - 7 * HOUR;
  return { ...world, air };
}

it("lets a failure come to nothing, and a suit stay refilled, if they have left", async () => {
  const failed = await failedBeforePicture();
  await failed.ann.do(ACCEPT);
  await failed.gm.do(GONE);
  failed.network.dice = always(6);
  await failed.show(MAP);
  expect(failed.gm.status(ANN)).toMatchObject({ hp: 200, pending: null });

  const suited = await suitedBeforePicture();
  await suited.gm.do(GONE);
  await suited.show(MAP);
  expect(suited.air()).toBe(8 * HOUR);
});

it("leaves the turns of a fight to its tracker while the GM is asked, and after they have stayed", async () => {
  const world = await onMap();
  const { gm, network, show } = world;
  const dice = (network.dice = counted(6));
  const track = await tracker(world, [ANN]);
  network.edit("Combat.fight", { scene: MAP });
  await gm.do(expose(MAP, { flames: 2 }));
  await track(1, 0);
  expect(dice.rolled).toEqual([2]);
  await show(TOWN);
  await tick(world, 3, MINUTE);
  await gm.do(STAY);
  await tick(world, 3, MINUTE);
  expect(dice.rolled).toEqual([2]);
  await track(2, 0);
  await show(MAP);
  expect(dice.rolled).toEqual([2, 3]);
  await track(3, 0);
  expect(dice.rolled).toEqual([2, 3, 4]);
});

it("asks before ticks burn someone whose fight a picture has interrupted", async () => {
  const world = await onMap();
  const { gm, network, show } = world;
  const dice = (network.dice = counted(1));
  const track = await tracker(world, [ANN]);
  network.edit("Combat.fight", { scene: MAP });
  await track(1, 0);
  await gm.do(expose(ANN, { flames: 2 }));
  await show(TOWN);
  await tick(world, 3, MINUTE);
  expect([dice.rolled, askedOf(gm).length]).toEqual([[], 1]);
  await gm.do(GONE);
  await world.moveClock(10);
  expect([dice.rolled, askedOf(gm).length]).toEqual([[2], 0]);
});

it("asks anew when those who stayed turn up on a further map", async () => {
  const { gm, network, show } = await onMap("coriolis", {
    [`${TOWN}.Token.ann`]: { actor: ANN },
    "Scene.inn": { name: "Inn", active: false },
    "Scene.inn.Token.ann": { actor: ANN },
  });
  await gm.do(expose(MAP, { thirst: true }));
  await show(TOWN);
  await gm.do(STAY);
  await gm.do(pass(12 * HOUR));
  expect([gm.status(ANN).hp, askedOf(gm)]).toEqual([199, []]);
  network.edit("Scene.inn", { active: true });
  await show("Scene.inn");
  expect(gm.status(ANN).conditions).toEqual({});
  expect(askedOf(gm)).toEqual([{ kind: "stillThere", scene: MAP, people: [ANN] }]);
  await gm.do(STAY);
  await gm.do(pass(12 * HOUR));
  expect([gm.status(ANN).hp, askedOf(gm)]).toEqual([198, []]);
});

describe.each(BACK)("after a picture, when %s,", (_, back) => {
  it("a failure that was accepted meanwhile counts, and not again after Undo", async () => {
    const world = await failedBeforePicture();
    await world.ann.do(ACCEPT);
    expect(world.gm.status(ANN).state).toBe("ok");
    await back(world);
    expect(world.gm.status(ANN)).toMatchObject({ state: "broken", diesAt: MINUTE });
    await world.gm.do({ type: "undo" });
    await world.moveClock(1);
    expect(world.gm.status(ANN).state).toBe("ok");
  });

  it("a prayer that was heard meanwhile counts", async () => {
    const world = await failedBeforePicture();
    world.network.dice = always(6);
    await world.ann.do({ ...ACCEPT, choice: "pray" });
    await back(world);
    expect(world.gm.status(ANN)).toMatchObject({ state: "ok", pending: null });
  });

  it.each([
    ["a suit's air", "coriolis", SUIT, { vacuum: true }, 8 * HOUR - 5],
    ["a held breath", "exp", {}, { depth: 2 }, 45],
  ])("%s that Undo has stopped still stands", async (_, rules, items, conditions, seconds) => {
    const world = await onMap(rules, items);
    await world.gm.do(expose(MAP, conditions));
    await world.gm.do(pass(seconds));
    await world.moveClock(5);
    await world.gm.do({ type: "undo" });
    await world.show(TOWN);
    await back(world);
    await tick(world, 2, MINUTE);
    expect(world.gm.status(ANN)).toMatchObject({ state: "ok", pending: null });
    expect(world.personOf().timers.filter(({ stopped }) => stopped)).toHaveLength(1);
  });

  it("a suit has the air that it had", async () => {
    const world = await suitedBeforePicture();
    await back(world);
    expect(world.air()).toBe(3 * HOUR);
  });

  it("the next Force test in a vacuum fight is a die worse than the last", async () => {
    const world = await onMap();
    const { gm, network, show, moveClock } = world;
    const dice = (network.dice = counted(6));
    const track = await tracker(world, [ANN]);
    network.edit("Combat.fight", { scene: MAP });
    await gm.do(expose(MAP, { vacuum: true }));
    await track(1, 0);
    await track(2, 0);
    await show(TOWN);
    for (let minute = 0; minute < 10; minute++) await moveClock(MINUTE);
    await back(world);
    await show(MAP);
    await track(3, 0);
    expect(dice.rolled).toEqual([4, 3, 2]);
  });

  const SPORES = { id: "spores", name: "Spores", every: 10, pool: 1, grows: true, onEntering: true };
  it.each([
    ["coriolis", { underwater: true }],
    ["coriolis", { flames: 2 }],
    ["coriolis", { spores: true }],
    ["exp", { pressure: 0 }],
    ["exp", { pressure: 0.3 }],
    ["exp", { depth: 10 }],
    ["exp", { smoke: true, smokeDelay: 20 }],
    ["exp", { fire: "common" }],
    ["exp", { gravity: 0 }],
    ["exp", { gravity: 9 }],
  ])("no die is rolled and all is as it was, under %s in %o", async (rules, conditions) => {
    const world = await onMap(rules);
    const { gm, network, show, moveClock, personOf } = world;
    network.dice = always(2);
    await gm.do({ type: "defineHazard", definition: SPORES });
    await gm.do(expose(MAP, conditions));
    await moveClock(rules === "exp" ? 1 : 25);
    const summary = ({ hp, state, timers }) => ({ hp, state, timers: new Set(timers) });
    const before = summary(personOf());
    const dice = (network.dice = counted(2));
    await show(TOWN);
    expect(gm.status(ANN).conditions).toEqual({});
    await back(world);
    expect([summary(personOf()), dice.rolled]).toEqual([before, []]);
  });

  it("a suit has the air that it had", async () => {
    const world = await onMap();
    const { gm, network, show, personOf } = world;
    await create(network, { [`${ANN}.Item.suit`]: { name: "Vacuum suit", system: { equipped: true } } });
    await gm.do(expose(MAP, { vacuum: true }));
    await gm.do(pass(3 * HOUR));
    await show(TOWN);
    await back(world);
    expect(personOf().timers).toMatchObject([{ hazard: "oxygen", dueAt: 8 * HOUR }]);
  });

  it("a passenger's thirst goes on with the party's", async () => {
    const world = await onMap("coriolis", {
      "Actor.guide": actor("Guide", { type: "npc" }),
      "Actor.crawler": vehicle("Crawler", 20),
      [`${MAP}.Token.crawler`]: { actor: "Actor.crawler" },
    });
    const { gm, show } = world;
    await gm.do({ type: "board", vehicle: "Actor.crawler", targets: [ANN, "Actor.guide"] });
    await gm.do(expose(MAP, { thirst: true }));
    await gm.do(pass(11 * HOUR));
    await show(TOWN);
    await back(world);
    await gm.do(pass(HOUR));
    expect(gm.status("Actor.guide").hp).toBe(6);
  });
});

it("starts the Force tests afresh for those who come back after time was passed elsewhere", async () => {
  const { gm, network, show, moveClock } = await onMap();
  const dice = (network.dice = counted(6));
  await gm.do(expose(MAP, { vacuum: true }));
  await moveClock(10);
  await show(TOWN);
  await gm.do(pass(HOUR));
  await show(MAP);
  expect(dice.rolled).toEqual([4, 3, 4]);
});

it.each([0, HOUR])(
  "deals EXP's second dysbaria only when the GM says that they are gone, %i s later",
  async (later) => {
    const { gm, network, show } = await onMap("exp");
    const attacks = () =>
      cardsOf(network).flatMap(
        ({ sections }) => sections[0]?.lines.filter(({ kind }) => kind === "secondDysbaria") ?? [],
      );
    network.dice = always(1);
    await gm.do(expose(MAP, { pressure: 0 }));
    await show(TOWN);
    if (later) await gm.do(pass(later));
    expect(attacks()).toHaveLength(0);
    const { hp } = gm.status(ANN);
    await gm.do({ type: "answer", choice: "gone" });
    expect(attacks()).toHaveLength(1);
    await gm.do({ type: "undo" });
    expect([gm.status(ANN).hp, askedOf(gm).length]).toEqual([hp, 1]);
  },
);

it.each([
  ["the map is made safe", expose(MAP, { thirst: null })],
  ["she is exempt", { type: "setUp", targets: [ANN], exempt: true }],
  ["the hazard is undone", { type: "undo" }],
])("no longer asks whether she is still there once %s", async (_, command) => {
  const { gm, show } = await onMap();
  await gm.do(expose(MAP, { thirst: true }));
  await show(TOWN);
  expect(askedOf(gm)).toHaveLength(1);
  await gm.do(command);
  expect(askedOf(gm)).toEqual([]);
});
