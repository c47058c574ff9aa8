import { describe, expect, it } from "vitest";
import {
  ANN,
  answer,
  cardsOf,
  counted,
  create,
  expose,
  extra,
  noticesOf,
  pass,
  tick,
  tracker,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { lastPass } from "./commands.js";

const BO = "Actor.bo";
const GUARD = "Actor.guard";
const EXO = { [`${ANN}.Item.exo`]: { name: "Exo shell", type: "gear", system: { equipped: true } } };
const asked = (network) => cardsOf(network).flatMap(({ questions }) => questions);

describe.each([1, 60, 600, DAY])("an outside step of %i s", (seconds) => {
  it("leaves a failed Force test open, and is offered to the GM", async () => {
    const { gm, network, moveClock } = await openWorld();
    network.dice = always(1);
    await gm.do(expose(ANN, { vacuum: true }));
    await moveClock(seconds);
    expect(gm.status(ANN)).toMatchObject({ hp: 7, state: "ok", pending: { kind: "vacuum" } });
    expect([noticesOf(gm), asked(network)]).toEqual([{ uncounted: seconds }, seconds > 300 ? ["uncounted"] : []]);
  });

  it.each([
    ["coriolis", { underwater: true }],
    ["coriolis", { flames: 6 }],
    ["exp", { depth: 2 }],
  ])("rolls nothing under %s for someone who has just met %o", async (rules, conditions) => {
    const { gm, network, moveClock } = await openWorld({}, { rules });
    await gm.do(expose(ANN, conditions));
    const before = gm.status(ANN);
    const dice = (network.dice = counted(6));
    await moveClock(seconds);
    expect([dice.rolled, gm.status(ANN).hp, gm.status(ANN).state]).toEqual([[], before.hp, "ok"]);
  });
});

it("counts up to the moment when a suit's air runs out, and no further", async () => {
  const { gm, moveClock } = await openWorld(EXO);
  await gm.do(expose(ANN, { vacuum: true, thirst: true }));
  await moveClock(DAY);
  expect([gm.status(ANN).hp, gm.status(ANN).pending, noticesOf(gm)]).toEqual([7, null, { uncounted: 16 * HOUR }]);
});

it("stops ten minutes before a party member would die, and not for an NPC", async () => {
  const { gm, network, moveClock } = await openWorld({ [GUARD]: actor("Guard", { type: "npc" }) });
  const wound = (timeLimit) => ({
    name: "Wound",
    type: "injury",
    system: { fatal: true, timeLimit, healTime: "", addedInPlay: true },
  });
  await gm.do({ type: "include", targets: [GUARD], included: true });
  await create(network, { [`${ANN}.Item.wound`]: wound("2 hours"), [`${GUARD}.Item.wound`]: wound("1 hour") });
  await moveClock(3 * HOUR);
  expect([gm.status(ANN).state, gm.status(GUARD).state]).toEqual(["ok", "dead"]);
  expect([gm.status(ANN).diesAt, noticesOf(gm)]).toEqual([3 * HOUR + 600, { uncounted: HOUR + 600 }]);
});

it("counts the tracker's rounds while someone is urgent", async () => {
  const world = await openWorld({ [BO]: actor("Bo", { owners: ["bo"] }) });
  const { gm, network } = world;
  network.dice = always(1);
  const go = await tracker(world, [ANN]);
  await go(1, 0);
  await gm.do(expose(ANN, { underwater: true }));
  await gm.do(expose(BO, { radiation: "extreme" }));
  for (let round = 2; round <= 7; round++) await tick(world, 1, 20).then(() => go(round, 0));
  expect([gm.status(BO).radiation.total, noticesOf(gm)]).toEqual([1, { uncounted: 120 }]);
});

it("writes nothing for a calendar's ticks that do not count, but for one card after five minutes and one for each hour", async () => {
  const world = await openWorld();
  const { gm, network, moveClock } = world;
  await gm.do(expose(ANN, { underwater: true }));
  const writes = () => network.log.filter(({ from }) => from).length;
  const before = writes();
  await tick(world, 5, MINUTE);
  expect(writes()).toBe(before);
  await tick(world, 100, MINUTE);
  expect([asked(network), noticesOf(gm)]).toEqual([["uncounted"], { uncounted: 105 * MINUTE }]);
  await moveClock(HOUR);
  expect(asked(network)).toEqual(["uncounted", "uncounted"]);
});

it("passes uncounted time without moving the calendar, and Undo returns it", async () => {
  const { gm, network, moveClock } = await openWorld();
  network.dice = always(1);
  await gm.do(expose(ANN, { underwater: true, thirst: true }));
  await moveClock(DAY);
  await gm.do(expose(ANN, { underwater: null }));
  await gm.do(answer("apply"));
  expect([gm.status(ANN).hp, network.documents.time, noticesOf(gm)]).toEqual([5, DAY, {}]);
  await gm.do(UNDO);
  expect([gm.status(ANN).hp, network.documents.time, noticesOf(gm)]).toEqual([7, DAY, { uncounted: DAY }]);
});

it("pauses a countdown whose end was undone, through ticks and the tracker's rounds, until time is passed", async () => {
  const world = await openWorld(EXO);
  const { gm } = world;
  await gm.do(expose(ANN, { vacuum: true }));
  await gm.do(pass(8 * HOUR - 2));
  await world.moveClock(4);
  await gm.do(UNDO);
  await tick(world, 10, MINUTE);
  await world.moveClock(10, { byTracker: true });
  expect(noticesOf(gm)).toEqual({ paused: true, uncounted: 610 });
  expect([await gm.do(pass(HOUR)), noticesOf(gm).paused]).toEqual([{ passed: 2 }, undefined]);
  await gm.do(UNDO);
  expect(noticesOf(gm).paused).toBe(true);
});

it("passes uncounted time with the nights of the span that ends now", async () => {
  const { gm, network, moveClock } = await openWorld({}, { leapSeconds: HOUR });
  const dice = (network.dice = counted(1));
  await gm.do({ ...expose("party", { cold: HOUR }), when: "night" });
  // From midnight to noon, it is night until six.
  await moveClock(12 * HOUR);
  await gm.do(answer("apply"));
  expect(dice.rolled).toHaveLength(6);
});

it("leaves the uncounted time alone when only a part of a later Pass time is rewound", async () => {
  const { gm, moveClock } = await openWorld();
  await gm.do(expose(ANN, { thirst: true }));
  await moveClock(12 * HOUR);
  await gm.do(UNDO);
  await moveClock(MINUTE);
  await gm.do(pass(2 * HOUR));
  await moveClock(-HOUR);
  expect(noticesOf(gm)).toEqual({ uncounted: MINUTE, rewind: HOUR });
});

it("counts the time that another GM's window saw while the GM was away", async () => {
  const { gm, network, moveClock } = await openWorld();
  network.join("gm2");
  await gm.do(expose(ANN, { thirst: true }));
  network.drop(gm);
  await network.quiet();
  await moveClock(2 * HOUR);
  const back = network.join("gm");
  await network.quiet();
  await moveClock(10 * HOUR);
  expect([back.status(ANN).hp, noticesOf(back)]).toEqual([6, {}]);
});

it("has nothing to offer after a leap in a world where time changes nothing", async () => {
  const { gm, moveClock } = await openWorld();
  await moveClock(400 * DAY);
  expect(noticesOf(gm)).toEqual({});
});

it.each([
  ["Continue", (after) => ({ ...pass(DAY), after })],
  ["Pass it", (after) => ({ ...answer("apply"), after })],
])("passes the time once when two GMs press %s together", async (_button, command) => {
  const { gm, network, moveClock } = await openWorld({ [ANN]: actor("Ann", { hp: 200, owners: ["ann"] }) });
  const other = network.join("gm2");
  await gm.do(expose(ANN, { thirst: true }));
  await gm.do(pass(1));
  await gm.do({ type: "schedule", target: "party", in: DAY });
  await moveClock(40 * DAY);
  const { id } = lastPass(readSnapshot(gm.table).head);
  const presses = Promise.allSettled([gm, other].map(({ relay }) => relay.request(command(id))));
  await network.quiet();
  expect((await presses).map(({ reason }) => reason?.code)).toEqual([undefined, "alreadyPassed"]);
  expect(gm.status(ANN).hp).toBe(198);
});

it("closes a Force test when the air is back, so that nobody can pray for it", async () => {
  const { gm, ann, network } = await openWorld();
  network.dice = always(1);
  await gm.do(expose("party", { vacuum: true }));
  await gm.do(expose("party", { vacuum: null }));
  await expect(ann.do({ type: "coriolis.decide", targets: [ANN], choice: "pray" })).rejects.toThrow("nothingPending");
  expect([gm.status(ANN).hp, network.documents.get("User.ann").darkness]).toEqual([7, 0]);
});

describe("backdating", () => {
  it("deals a waiting raider the thirst that is set, and none of the cold that he stands in", async () => {
    const { gm, network } = await openWorld({ "Scene.ice": { name: "Ice" } });
    network.dice = always(6);
    await gm.do(expose("Scene.ice", { cold: HOUR }));
    await create(network, unlinked("Scene.ice", "raider"));
    await gm.do({ ...expose(extra("Scene.ice", "raider"), { thirst: true }), since: "1 d" });
    expect(gm.status(extra("Scene.ice", "raider")).hp).toBe(5);
  });

  it("refuses a preset with a schedule", async () => {
    const { gm } = await openWorld();
    const plan = { day: {}, night: { cold: 12 * HOUR }, events: [] };
    await expect(gm.do({ ...expose("party", { thirst: true }), plan, since: "2 d" })).rejects.toThrow(
      "backdatedSchedule",
    );
    expect(gm.status(ANN).conditions).toEqual({});
  });
});
