import { describe, expect, it } from "vitest";
import {
  ANN,
  cardsOf,
  expose,
  extra,
  historyOf,
  pass,
  tick,
  tracker,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, openWorld, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";

const BO = "Actor.bo";
const DECK = "Scene.deck";
const titles = (gm) => historyOf(gm).map(({ title }) => title.key);
const hardy = { [ANN]: actor("Ann", { hp: 500, owners: ["ann"] }), [BO]: actor("Bo", { owners: ["bo"] }) };
const undoThrough = (gm, index) => gm.do({ ...UNDO, through: historyOf(gm)[index].id });

async function inReactor() {
  const world = await openWorld(hardy);
  world.network.dice = always(1);
  await world.gm.do(expose(ANN, { radiation: "extreme" }));
  return { ...world, dose: () => world.gm.status(ANN).radiation.total };
}

it("gives a calendar's short steps one entry, so that the second Undo reaches the GM's own act", async () => {
  const world = await inReactor();
  const { gm, network, dose } = world;
  await tick(world, 50, MINUTE);
  expect([dose(), titles(gm), historyOf(gm)[1].title.words]).toEqual([
    50,
    ["exposed", "passed"],
    { time: { seconds: 3000 } },
  ]);
  await gm.do(UNDO);
  await tick(world, 3, MINUTE);
  expect([dose(), cardsOf(network).every(({ undone }) => undone)]).toEqual([0, true]);
  await gm.do(UNDO);
  expect([gm.status(ANN).conditions, titles(gm)]).toEqual([{}, []]);
});

it("begins a new entry where a value was edited between two steps, so that Undo keeps the edit", async () => {
  const world = await openWorld(hardy);
  const { gm, edit } = world;
  await gm.do(expose(ANN, { thirst: true }));
  await tick(world, 24, 30 * MINUTE);
  await edit(ANN, { "system.hp.value": 100 });
  await tick(world, 24, 30 * MINUTE);
  await gm.do(UNDO);
  expect(gm.status(ANN).hp).toBe(100);
});

it("keeps twenty acts within reach, whatever the calendar does between them", async () => {
  const world = await openWorld(hardy);
  const { gm, network } = world;
  await gm.do(expose(ANN, { thirst: true }));
  for (let act = 1; act < 20; act++) {
    await tick(world, 5, DAY);
    await gm.do({ type: "keepSecret", secret: act % 2 === 1 });
  }
  await tick(world, 5, DAY);
  expect([gm.status(ANN).hp, historyOf(gm).length]).toEqual([300, 41]);
  while (historyOf(gm).length) await gm.do(UNDO);
  expect([gm.status(ANN).hp, gm.status(ANN).conditions, network.documents.time]).toEqual([500, {}, 100 * DAY]);
});

it("gives the NPCs' turns of a round one entry", async () => {
  const guards = ["a", "b", "c"].map((id) => extra(DECK, id));
  const tokens = Object.assign({}, ...["a", "b", "c"].map((id) => unlinked(DECK, id)));
  const world = await openWorld({ [DECK]: { name: "Deck" }, ...tokens });
  world.network.dice = always(1);
  const go = await tracker(world, [ANN, ...guards]);
  await go(1, 0);
  await world.gm.do(expose(DECK, { underwater: true }));
  for (const round of [1, 2]) for (const turn of [0, 1, 2, 3]) await go(round, turn);
  expect(historyOf(world.gm).map(({ about }) => about.length)).toEqual([0, 3, 3]);
});

it("does not give back rations with the act under them", async () => {
  const { gm, moveClock } = await openWorld(hardy);
  const water = () => readSnapshot(gm.table).world.stocks[0].amounts.water;
  await gm.do({ type: "stock", target: "party", supplies: { water: 10 } });
  await gm.do({ type: "setUp", targets: [BO], exempt: true });
  await moveClock(2 * DAY);
  expect([water(), titles(gm)]).toEqual([8, ["stocked", "setUp", "passed"]]);
  await gm.do(UNDO);
  expect([water(), gm.status(BO).inPlay]).toEqual([10, false]);
});

describe("Undo back to here", () => {
  async function played() {
    const world = await openWorld(hardy);
    await world.gm.do(expose(BO, { hunger: true }));
    await world.gm.do(expose(ANN, { thirst: true }));
    await world.gm.do(pass(DAY));
    await world.moveClock(HOUR);
    return world;
  }

  it("takes back that entry and all after it, and only the time that was passed", async () => {
    const { gm, network } = await played();
    await gm.do(pass(DAY));
    await undoThrough(gm, 1);
    expect([gm.status(ANN), gm.status(BO)]).toMatchObject([
      { hp: 500, conditions: {} },
      { hp: 7, conditions: { hunger: true } },
    ]);
    expect([titles(gm), network.documents.time]).toEqual([["exposed"], HOUR]);
  });

  it("undoes nothing if a value was edited on the way", async () => {
    const { gm, edit } = await played();
    await edit(ANN, { "system.hp.value": 50 });
    await gm.do(pass(DAY));
    await expect(undoThrough(gm, 1)).rejects.toThrow("changedSince");
    expect([gm.status(ANN).hp, titles(gm).length]).toEqual([48, 4]);
  });
});

it("puts a token back in the water with the death clock that it had there", async () => {
  const POOL = `${DECK}.Region.pool.RegionBehavior.pool`;
  const diver = actor("Ann", { rules: "exp", owners: ["ann"], token: { x: 5, behaviours: [POOL] } });
  const { gm, network, edit } = await openWorld(
    { [DECK]: { name: "Deck" }, [POOL]: region("Pool", {}), [ANN]: diver },
    { rules: "exp" },
  );
  network.regionsAt = (_token, { x }) => ({ behaviours: x === 5 ? [POOL] : [] });
  await gm.do(expose(POOL, { depth: 2 }));
  await gm.do(pass(48));
  await edit(ANN, { token: { x: 0, behaviours: [] } });
  expect(gm.status(ANN).diesAt).toBeNull();
  await gm.do(UNDO);
  // A CON of 12 is awake for 48 seconds, and alive for 180 more.
  expect([network.documents.get(ANN).token.x, gm.status(ANN).diesAt]).toEqual([5, 228]);
});

it("puts a ram's damage on no card but the ram's", async () => {
  const CAR = "Actor.car";
  const { gm, network } = await openWorld({ [CAR]: vehicle("Car", 20), [BO]: hardy[BO] });
  network.dice = { roll: (count) => Array.from({ length: count }, (_, index) => (index ? 1 : 6)) };
  await gm.do({ type: "board", vehicle: CAR, targets: [ANN], driver: true });
  await gm.do({ type: "coriolis.ram", vehicle: CAR, target: BO });
  await gm.do({ type: "coriolis.manoeuvre", vehicle: CAR });
  await gm.do({ type: "coriolis.decide", targets: [ANN], choice: "accept" });
  const hurting = cardsOf(network).filter(({ sections }) => sections.some(({ hp }) => hp.after < hp.before));
  expect([gm.status(BO).hp, hurting.map(({ title }) => title.key)]).toEqual([3, ["accepted"]]);
});
