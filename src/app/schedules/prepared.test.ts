import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, expose, UNDO } from "../../../test/support/campaign.js";
import { CANTINA, DERELICT } from "../../../test/support/cantina.js";
import { derelict, putBefore } from "../../../test/support/derelict.js";
import { PARTY, schedule } from "../../../test/support/weather.js";
import { HOUR } from "../../core/time.js";
import { planOf } from "./plan.js";

const STORM = [
  ["18:00", "strong"],
  ["06:00", null],
];

describe("times of day that are prepared for one condition", () => {
  it.each([
    ["18:00", "06:00", 12, { A: 6, B: 18 }],
    ["18:00", "06:00", 19, { A: 23, B: 35 }],
    ["18:00", "06:00", 2, { A: 16, B: 28 }],
    ["00:00", "06:00", 2, { A: 22, B: 28 }],
    ["1 d at 02:00", "06:00", 12, { A: 14, B: 18 }],
    ["1 d at 02:00", "06:00", 3, { A: 23, B: 27 }],
    ["1 d at 18:00", "06:00", 12, { A: 30, B: 42 }],
    ["4 d", "06:00", 12, { A: 96, B: 114 }],
    ["18:00", "1 d at 22:00", 19, { A: 23, B: 51 }],
    ["3 h", "18:00", 16, { A: 3, B: 26 }],
    ["3 h", "18:00", 12, { A: 3, B: 6 }],
    ["18:00", "10 h", 12, { A: 6, B: 10 }],
    ["18:00", "10 h", 19, { A: 23, B: 34 }],
    ["1 d at 18:00", "20 h", 12, { A: 30, B: 44 }],
  ])("come as they were added: strong at %s and off at %s, first run at %d", async (on, off, hour, hours) => {
    const world = await derelict([
      [on, "strong"],
      [off, null],
    ]);
    expect(await world.runAt(hour)).toEqual(hours);
  });

  it.each([
    ["18:00", "20 min", { A: 6, B: 1 / 3 }],
    ["1 d at 22:00", "20 h", { A: 34, B: 20 }],
    ["3 d at 12:00", "2 d at 18:00", { A: 72, B: 54 }],
  ])("come as their times say, if those leave no doubt: %s and %s", async (first, second, hours) => {
    const world = await derelict([
      [first, "extreme"],
      [second, "strong"],
    ]);
    expect([world.offers(), await world.runAt(12)]).toEqual([[], hours]);
  });

  it("keep their order and their distance, whatever they set, whenever they first run, and as a preset", async () => {
    const level = fc.constantFrom("weak", "strong", "extreme", null);
    const story = fc.array(fc.tuple(fc.integer({ min: 1, max: 23 }), level), { minLength: 2, maxLength: 6 });
    const hour = fc.integer({ min: 0, max: 23 });
    const property = fc.asyncProperty(story, hour, hour, hour, async (steps, first, saved, begun) => {
      const times = steps.map((_, index) => steps.slice(0, index).reduce((total, [gap]) => total + gap, first));
      const world = await derelict(steps.map(([, radiation], index) => [`at ${times[index] % 24}:00`, radiation]));
      await world.moveClock(saved * HOUR);
      const plan = world.read(planOf);
      const played = await world.runAt(begun);
      await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
      await world.gm.do({ ...expose(DERELICT, {}), plan: world.read(planOf) });
      const wait = ((times[0] - begun + 23) % 24) + 1;
      const hours = Object.fromEntries(times.map((time, index) => ["ABCDEF"[index], wait + time - times[0]]));
      expect([played, world.hoursTo(PARTY), world.hoursTo(DERELICT)]).toEqual([hours, hours, hours]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([
    ["an event for another condition", schedule(DERELICT, { in: "12:00", conditions: { glare: true } })],
    ["a change for good, now", schedule(DERELICT, { in: "now", conditions: { glare: true } })],
    ["being shown", schedule(DERELICT, { id: "A", players: "shown" })],
    ["a countdown, and back", ...["30 h", "18:00"].map((start) => schedule(DERELICT, { id: "A", in: start }))],
    ["Waits for Start, and back", ...[true, false].map((byHand) => schedule(DERELICT, { id: "A", byHand }))],
    [
      "Start now on another",
      schedule(DERELICT, { name: "Bell", in: "1 h" }),
      { type: "startEvent", target: DERELICT, id: "Bell" },
    ],
    ["a removal that is undone", { type: "unschedule", target: DERELICT, id: "A" }, UNDO],
  ])("keep their order through %s", async (_what, ...commands) => {
    const world = await derelict(STORM);
    for (const command of commands) await world.gm.do(command);
    expect(await world.runAt(12)).toMatchObject({ A: 6, B: 18 });
  });

  it("keep their order when one is moved past midnight, or is given its conditions last", async () => {
    const world = await derelict([]);
    for (const [name, start] of Object.entries({ A: "18:00", B: "22:00" }))
      await world.gm.do(schedule(DERELICT, { name, in: start }));
    await world.gm.do(schedule(DERELICT, { id: "B", in: "02:00", conditions: { radiation: null } }));
    await world.gm.do(schedule(DERELICT, { id: "A", conditions: { radiation: "strong" } }));
    expect(await world.runAt(12)).toEqual({ A: 6, B: 14 });
  });

  it.each([
    ["22:00 is added", 17, { name: "B", in: "22:00" }, { A: 1, B: 5 }],
    ["06:00 is added", 20, { name: "B", in: "06:00" }, { A: 22, B: 34 }],
  ])(
    "come after 18:00 on a place that has run for a moment, when %s and it runs at %d",
    async (_what, hour, added, hours) => {
      const world = await derelict(STORM.slice(0, 1));
      await world.runAt(8);
      await activate(world, CANTINA);
      await world.gm.do(schedule(DERELICT, { ...added, conditions: { radiation: null } }));
      expect(await world.runAt(hour)).toEqual(hours);
    },
  );

  it("keep their order when the first is typed anew on a place that has run for a moment", async () => {
    const world = await derelict(STORM);
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { id: "A", in: "19:00" }));
    expect(await world.runAt(20)).toEqual({ A: 23, B: 34 });
  });

  it("keep behind them those that name a day, in their order", async () => {
    const world = await derelict([
      ["18:00", "extreme"],
      ["16:00", "strong"],
      ["1 d at 12:00", "weak"],
      ["1 d at 20:00", null],
    ]);
    expect(await world.runAt(12)).toEqual({ A: 6, B: 28, C: 48, D: 56 });
  });

  it("count their days from the first that names none, though a countdown is before it", async () => {
    const world = await derelict([
      ["6 h", "strong"],
      ["06:00", "extreme"],
      ["1 d at 08:00", null],
    ]);
    expect(await world.runAt(13)).toEqual({ A: 6, B: 17, C: 43 });
  });

  it.each([
    ["is started at once", [{ type: "startEvent", target: DERELICT, id: "A" }]],
    ["is removed", [{ type: "unschedule", target: DERELICT, id: "A" }]],
    ["waits for Start for a moment", [true, false].map((byHand) => schedule(DERELICT, { id: "A", byHand }))],
  ])("leave the calm on its date when the storm %s", async (_what, commands) => {
    const world = await derelict(STORM);
    await world.runAt(2);
    await world.moveClock(6 * HOUR);
    for (const command of commands) await world.gm.do(command);
    expect(world.hoursTo(DERELICT).B).toBe(22);
  });

  it.each([22, 23])(
    "lose no calm when a stop until %d has put both off, and the storm is started at once",
    async (hour) => {
      const world = await derelict([STORM[0], ["22:00", null]]);
      await world.runAt(12);
      await activate(world, CANTINA);
      await world.runAt(hour);
      await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
      await activate(world, CANTINA);
      expect(await world.runAt(hour)).toEqual({ B: 4 });
    },
  );

  it("leave the calm at its next hour when the storm has just been missed, and is started at once", async () => {
    const world = await derelict(STORM);
    await world.runAt(19);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    expect(world.hoursTo(DERELICT)).toEqual({ B: 11 });
  });

  it("keep the calm behind a storm that has just been missed, and waits for Start for a moment", async () => {
    const world = await derelict([STORM[0], ["22:00", null]]);
    await world.runAt(19);
    for (const byHand of [true, false]) await world.gm.do(schedule(DERELICT, { id: "A", byHand }));
    expect(world.hoursTo(DERELICT)).toEqual({ A: 23, B: 27 });
  });

  it.each([{ byHand: true }, {}])("lose no day when another event, %j, is started during a stop", async (terms) => {
    const world = await derelict([["3 d at 12:00", "strong"]]);
    await world.gm.do(schedule(DERELICT, { name: "Bell", in: "9 d", ...terms }));
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.moveClock(20 * HOUR);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "Bell" });
    expect((await world.runAt(14)).A).toBe(70);
  });

  it("lose no calm when the storm is started during a stop that has missed both", async () => {
    const world = await derelict([STORM[0], ["22:00", null]]);
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.moveClock(11 * HOUR);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    expect(await world.runAt(23)).toEqual({ B: 4 });
  });

  it.each([15, 20])("lose no calm when the storm is started in a stop at %d, and the clock goes back", async (hour) => {
    const world = await derelict(STORM);
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.moveClock((hour - 12) * HOUR);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    await world.moveClock(-HOUR / 2);
    await activate(world, DERELICT);
    expect(world.hoursTo(DERELICT)).toEqual({ B: 30.5 - hour });
  });

  it("lose no calm when the storm is started at noon, in a stop since 02:00", async () => {
    const world = await derelict(STORM);
    await world.runAt(2);
    await activate(world, CANTINA);
    await world.moveClock(10 * HOUR);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    expect(await world.runAt(12)).toEqual({ B: 18 });
  });

  it.each([
    ["before it ran", false],
    ["while it ran", true],
  ])("keep their hours when the scene, as it was %s, is imported over itself at 15:00", async (_when, hasRun) => {
    const world = await derelict(STORM);
    if (hasRun) await world.runAt(12);
    const { flags } = world.network.documents.get(DERELICT);
    await world.runAt(12);
    await world.moveClock(3 * HOUR);
    world.network.edit(DERELICT, { flags });
    await world.network.quiet();
    expect(world.hoursTo(DERELICT)).toEqual({ A: 3, B: 15 });
  });

  it("stay behind a countdown in a preset that is saved while they run", async () => {
    const world = await derelict([["2 d", "strong"], STORM[1]]);
    await world.runAt(2);
    const plan = world.read(planOf);
    await world.runAt(12);
    await world.gm.do({ ...expose(DERELICT, {}), plan });
    expect(world.hoursTo(DERELICT)).toEqual({ A: 48, B: 66 });
  });

  it("keep their days in a preset, behind a lift that has nothing left to lift", async () => {
    const world = await derelict([
      ["1 d at 06:00", null],
      ["2 d at 18:00", "weak"],
    ]);
    await world.runAt(8);
    await world.gm.do(expose(DERELICT, { radiation: null }));
    await world.gm.do({ ...expose(PARTY, {}), plan: world.read(planOf) });
    expect(world.hoursTo(PARTY).B).toBe(58);
  });

  it("are not put behind a later countdown by being saved as a preset in the evening", async () => {
    const world = await derelict([
      ["18:00", "extreme"],
      ["10 h", "strong"],
    ]);
    await world.moveClock(19 * HOUR);
    const plan = world.read(planOf);
    await world.runAt(12);
    await world.gm.do({ ...expose(PARTY, {}), plan });
    expect(world.hoursTo(PARTY)).toEqual({ A: 6, B: 10 });
  });
});

describe("one that was added after another", () => {
  const WARNING = [
    ["18:00", "extreme"],
    ["16:00", "strong"],
  ];

  it.each([
    ["not pressed", [], ["A"], { A: 6, B: 28 }],
    ["pressed", [putBefore("B", "A")], [], { B: 4, A: 6 }],
    ["pressed twice", [putBefore("B", "A"), putBefore("B", "A")], [], { B: 4, A: 6 }],
    ["undone", [putBefore("B", "A"), UNDO], ["A"], { A: 6, B: 28 }],
  ])("is offered to come first, which is %s", async (_how, commands, offers, hours) => {
    const world = await derelict(WARNING);
    for (const command of commands) await world.gm.do(command);
    expect([world.offers(), await world.runAt(12), world.offers()]).toEqual([offers, hours, []]);
  });

  it.each([
    ["between two others", STORM, "22:00", "B", { A: 6, C: 10, B: 18 }],
    ["before both", [STORM[0], ["22:00", null]], "16:00", "A", { C: 4, A: 6, B: 10 }],
  ])("goes %s with one press, and moves neither", async (_where, events, start, other, hours) => {
    const world = await derelict([...events, [start, "extreme"]]);
    expect(world.offers().at(-1)).toBe(other);
    await world.gm.do(putBefore("C", other));
    expect(await world.runAt(12)).toEqual(hours);
  });

  it("is offered nothing if it follows that on the clock too", async () => {
    const world = await derelict([["16:00", "extreme"], STORM[0]]);
    await world.moveClock(17 * HOUR);
    expect(world.offers()).toEqual([]);
  });

  it("is not offered to pass a countdown that lies behind a time of day", async () => {
    expect((await derelict([["8 h", "extreme"], ...STORM])).offers()).toEqual(["A", "B"]);
  });

  it.each([
    ["12 h", "18:00", { B: 6, A: 12 }],
    ["18:00", "2 h", { B: 2, A: 6 }],
  ])("need not wait, as a preset either, when one is a countdown: %s and %s", async (first, second, hours) => {
    const world = await derelict([
      [first, "extreme"],
      [second, "weak"],
    ]);
    expect(world.offers()).toEqual(["A"]);
    await world.gm.do(schedule(DERELICT, { id: "B", keepsTime: true }));
    const plan = world.read(planOf);
    expect([world.offers(), await world.runAt(12)]).toEqual([[], hours]);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
    expect(world.hoursTo(PARTY)).toEqual(hours);
  });

  it("is not offered to come first if it would find nothing to lift", async () => {
    expect((await derelict(STORM, null)).offers()).toEqual([]);
  });
});
