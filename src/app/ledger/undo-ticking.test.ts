// Undo while a calendar moves the clock by itself.
import { expect, it } from "vitest";
import {
  ANN,
  cardsOf,
  counted,
  expose,
  historyOf,
  noticesOf,
  pass,
  tick,
  UNDO,
} from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";

const GUARD = "Actor.guard";
const HOLD = "Scene.deck";

const inHold = () =>
  openWorld({
    [HOLD]: { name: "Hold" },
    [ANN]: actor("Ann", { owners: ["ann"], token: {} }),
    [GUARD]: actor("Guard", { type: "npc", token: {} }),
  });

it("vents a hold from now when Seal is undone four minutes later, and rolls nothing", async () => {
  const world = await inHold();
  const { gm, network } = world;
  network.dice = always(6);
  await gm.do(expose(HOLD, { vacuum: true }));
  await gm.do(pass(10));
  await gm.do(expose(HOLD, { vacuum: null }));
  await tick(world, 4, MINUTE);
  network.dice = counted(1);
  await gm.do(UNDO);
  await gm.do(pass(9));
  expect(network.dice.rolled).toEqual([]);
  for (const uuid of [ANN, GUARD])
    expect(gm.status(uuid)).toMatchObject({ hp: 7, state: "ok", pending: null, conditions: { vacuum: true } });
  await gm.do(pass(1));
  expect(gm.status(ANN).pending).toMatchObject({ kind: "vacuum" });
});

it("deals no Radiation Point for the hour since Safe when that is undone", async () => {
  const world = await inHold();
  const { gm, network, moveClock } = world;
  network.dice = always(1);
  await gm.do(expose(HOLD, { radiation: "extreme" }));
  await moveClock(20);
  await gm.do(expose(HOLD, { radiation: null }));
  await tick(world, 60, MINUTE);
  await gm.do(UNDO);
  await moveClock(39);
  expect(gm.status(ANN)).toMatchObject({ radiation: { total: 0 }, conditions: { radiation: "extreme" } });
  await moveClock(1);
  expect(gm.status(ANN).radiation.total).toBe(1);
});

it("does not bring an undone strike of thirst back until the GM resumes the clocks", async () => {
  const world = await openWorld();
  const { gm, moveClock } = world;
  await gm.do(expose(ANN, { thirst: true }));
  await moveClock(12 * HOUR - 2 * MINUTE);
  await tick(world, 2, MINUTE);
  expect(gm.status(ANN).hp).toBe(6);
  await gm.do(UNDO);
  await tick(world, 10, MINUTE);
  expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([7, { paused: true, uncounted: 10 * MINUTE }]);
  await gm.do({ type: "answer", choice: "resume" });
  await moveClock(MINUTE - 1);
  expect(gm.status(ANN).hp).toBe(7);
  await moveClock(1);
  expect(gm.status(ANN).hp).toBe(6);
});

it("undoes Pass time, and what lies under it, after a real minute at 60×", async () => {
  const world = await openWorld();
  const { gm, network } = world;
  await gm.do(expose(ANN, { thirst: true }));
  await gm.do(pass(DAY));
  await tick(world, 60, MINUTE);
  await gm.do(UNDO);
  expect([gm.status(ANN).hp, network.documents.time]).toEqual([7, HOUR]);
  await tick(world, 5, MINUTE);
  await gm.do(UNDO);
  expect([gm.status(ANN).hp, gm.status(ANN).conditions, historyOf(gm)]).toEqual([7, {}, []]);
});

it("gives routine recovery no card and no place in History, and takes it back with what lies under it", async () => {
  const world = await openWorld();
  const { gm, network } = world;
  await gm.do(expose(ANN, { thirst: true }));
  await gm.do(pass(3 * DAY));
  await gm.do(expose(ANN, { thirst: null }));
  const counts = () => [cardsOf(network).length, historyOf(gm).length];
  const before = counts();
  await tick(world, 48, 5 * MINUTE);
  expect([gm.status(ANN).hp, counts()]).toEqual([5, before]);
  await gm.do(UNDO);
  expect(gm.status(ANN)).toMatchObject({ hp: 1, conditions: { thirst: true } });
});

it("posts no card a minute for an NPC who lies dying in extreme radiation", async () => {
  const world = await openWorld({ [GUARD]: actor("Guard", { type: "npc", hp: 1 }) });
  const { gm, network } = world;
  network.dice = always(6);
  await gm.do(expose(GUARD, { radiation: "extreme" }));
  await tick(world, 2, MINUTE);
  expect(gm.status(GUARD)).toMatchObject({ hp: 0, state: "broken", diesAt: 2 * MINUTE + 6 * DAY });
  const before = [cardsOf(network).length, historyOf(gm).length];
  await tick(world, 30, MINUTE);
  expect(gm.status(GUARD)).toMatchObject({ state: "broken", radiation: { total: 32 } });
  expect([cardsOf(network).length, historyOf(gm).length]).toEqual(before);
});
