import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { ANN, answer, chain, expose, extra, pass, UNDO } from "../../../test/support/campaign.js";
import { Documents } from "../../../test/support/memory/documents.js";
import { Network } from "../../../test/support/memory/network.js";
import { DAY, HOUR } from "../../core/time.js";
import { typedNameOf } from "../event-names.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { asListed, byTheClock, doubtIn } from "../schedules/plan-order.js";

// Worlds that format 3 saved, each in the middle of one thing. Every later version must go on with it.
const SAVED = JSON.parse(readFileSync("test/fixtures/format-3-cases.json", "utf8"));

async function open(name, settings) {
  const network = new Network({}, settings);
  network.documents = new Documents(SAVED[name]);
  // Past the ids that the saved world has used.
  network.lastId = 1_000;
  const gm = network.join("gm");
  await network.quiet();
  expect([network.errors, network.warnings]).toEqual([[], []]);
  return gm;
}

it("drinks a crawler's one ration and then the party's two", async () => {
  expect(await (await open("stocks")).do(pass(9 * DAY))).toEqual({ passed: 3 * DAY });
});

it("brings an event for 6 pm when the leap over it is passed", async () => {
  expect(await (await open("lateEvent")).do(answer("apply"))).toEqual({ passed: 18 * HOUR });
});

it("keeps a swimmer afloat", async () => {
  const gm = await open("afloat", { rules: "exp" });
  await gm.do(expose("Scene.map", { depth: 40 }));
  expect([await gm.do(pass(HOUR)), gm.status(ANN).hp]).toEqual([{ passed: HOUR }, 500]);
});

it("undoes a guard's thirst on the token that has replaced his", async () => {
  const gm = await open("pasted");
  const hp = () => gm.status(extra("Scene.map", "pasted")).hp;
  const before = hp();
  await gm.do(UNDO);
  expect([before, hp()]).toEqual([6, 7]);
});

it("leaves a passenger with her teleported token through an Undo", async () => {
  const gm = await open("teleported");
  await gm.do(UNDO);
  expect(chain(gm, ANN)).toEqual(["Scene.cave"]);
});

it("plays a prepared leak from 18:00 to 06:00, when it is 19:00", async () => {
  const gm = await open("preparedHours");
  await gm.do({ type: "keepRunning", scene: "Scene.cave", keep: true });
  const { schedule } = readSnapshot(gm.table).places.get("Scene.cave");
  expect(schedule.events.map(({ at }) => at)).toEqual([23 * HOUR, 35 * HOUR]);
});

it("lifts a swimmer with the top of her region", async () => {
  const gm = await open("afloatInRegion", { rules: "exp" });
  gm.network.commit({ kind: "update", patches: [{ uuid: "Scene.map.Region.r.RegionBehavior.b", values: { top: 2 } }] });
  await gm.do(pass(HOUR));
  expect([gm.table.valueAt("Scene.map.Token.ann", "elevation"), gm.status(ANN).hp]).toEqual([2, 500]);
});

it("ends a leak and a night at once, when it was 19:00 and the calendar has leapt past both", async () => {
  const gm = await open("following", { leapSeconds: HOUR });
  gm.network.moveClock(13 * HOUR);
  await gm.network.quiet();
  expect(gm.status(ANN).conditions).toEqual({ hunger: true, radiation: "weak" });
  await gm.do(pass(1));
  expect(gm.status(ANN).conditions).toEqual({});
});

it("keeps the cold that she knows of under a hidden event for good", async () => {
  const gm = await open("hiddenForGood");
  expect(readSnapshot(gm.table).world.people).toMatchObject([
    { conditions: { cold: HOUR }, known: { cold: 6 * HOUR } },
  ]);
});

it("moves a body 10 m further on its next turn", async () => {
  const gm = await open("driftingBody", { rules: "exp" });
  gm.network.edit("Combat.fight", { round: 3 });
  await gm.network.quiet();
  expect(gm.table.valueAt("Scene.map.Token.ann", "x")).toBe(20);
});

it.each(["stoppedHours", "stoppedAt"])(
  "keeps the days of noon in five days, on a scene that stopped at 05:00: %s",
  async (name) => {
    const gm = await open(name);
    await gm.do({ type: "keepRunning", scene: "Scene.cantina", keep: true });
    expect(readSnapshot(gm.table).places.get("Scene.cantina").schedule.events).toMatchObject([{ at: 127 * HOUR }]);
  },
);

it("plays a storm at 18:00 before the calm at 06:00 that was added after it, when it is noon", async () => {
  const gm = await open("addedOrder");
  await gm.do({ type: "keepRunning", scene: "Scene.town", keep: true });
  const { schedule } = readSnapshot(gm.table).places.get("Scene.town");
  expect(schedule.events.map(({ at }) => at)).toEqual([6 * HOUR, 18 * HOUR]);
});

it.each([
  ["typedBeforeCountdown", { Storm: 2, Surge: 3 }],
  ["typedAfterCountdown", { Surge: 3, Storm: 26 }],
  ["countdownKeepsTime", { Lull: 1, Storm: 2, Calm: 25.5 }],
  ["answeredOrder", { A: 2, B: 25 }],
])("plays a countdown and a storm at 18:00 as they were added, when it is 16:00: %s", async (name, hours) => {
  const gm = await open(name);
  await gm.do({ type: "keepRunning", scene: "Scene.derelict", keep: true });
  const { events } = readSnapshot(gm.table).places.get("Scene.derelict").schedule;
  expect(Object.fromEntries(events.map(({ name, at }) => [name, at / HOUR]))).toEqual(hours);
});

it.each([
  ["countdownKeepsTime", [1, 2, 25.5]],
  ["answeredOrder", [2, 25]],
])("keeps in a preset which countdown is to wait: %s", async (name, hours) => {
  const gm = await open(name);
  const [{ schedule: plan }] = readSnapshot(gm.table).library.presets;
  await gm.do({ ...expose("party", { radiation: "weak" }), plan });
  const { events } = readSnapshot(gm.table).places.get("party").schedule;
  expect(events.map(({ at }) => at / HOUR)).toEqual(hours);
});

it.each([
  ["at their own times", byTheClock, { Storm: 6, Easing: 10, Calm: 18 }],
  ["as listed", asListed, { Easing: 10, Calm: 18, Storm: 30 }],
])("doubts a preset's order of 06:00, 10 h and 18:00 at noon, and plays them %s", async (_how, answered, hours) => {
  const gm = await open("presetByTheClock");
  const snapshot = readSnapshot(gm.table);
  const [{ schedule: saved }] = snapshot.library.presets;
  const plan = answered(saved, snapshot);
  expect([doubtIn(saved, snapshot).event.name, doubtIn(plan, snapshot)]).toEqual(["Storm", undefined]);
  await gm.do({ ...expose("party", { radiation: "weak" }), plan });
  const { events } = readSnapshot(gm.table).places.get("party").schedule;
  expect(Object.fromEntries(events.map(({ name, at }) => [name, at / HOUR]))).toEqual(hours);
});

it("keeps the turn of a countdown that waits for Start, before 18:00, and the names that were typed", async () => {
  const gm = await open("lookedAt");
  const snapshot = readSnapshot(gm.table);
  expect(doubtIn(snapshot.library.presets[0].schedule, snapshot)).toBeUndefined();
  await gm.do({ type: "schedule", target: "Scene.derelict", id: "Deck (3) (2)", byHand: false });
  await gm.do({ type: "keepRunning", scene: "Scene.derelict", keep: true });
  const { events } = readSnapshot(gm.table).places.get("Scene.derelict").schedule;
  expect(events.map((event) => [typedNameOf(event), event.at / HOUR])).toEqual([
    ["Deck (3)", 10],
    ["Deck (3)", 30],
  ]);
});
