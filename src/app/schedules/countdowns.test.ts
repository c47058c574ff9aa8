import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { CANTINA, DERELICT } from "../../../test/support/cantina.js";
import { derelict, putBefore } from "../../../test/support/derelict.js";
import { PARTY, schedule } from "../../../test/support/weather.js";
import { HOUR } from "../../core/time.js";
import { fromNow, reckoningOf } from "../world/snapshot.js";
import { datedIn, eventsAsTyped, waitsIn } from "./dating.js";
import { planOf } from "./plan.js";

function waitOf(world, name) {
  const { id } = world.eventsAt(DERELICT).find((each) => each.name === name);
  return world.read(waitsIn).get(id) ?? { slots: [] };
}
const slotText = ({ other, isAfter }) => `${isAfter ? "after" : "before"} ${other.name}`;
const choicesOf = (world, name) => waitOf(world, name).slots.map(slotText);
const choose = (world, name, text) =>
  world.gm.do(putBefore(name, waitOf(world, name).slots.find((slot) => slotText(slot) === text).next.id));

async function look(world, hour) {
  await world.runAt(hour);
  await activate(world, CANTINA);
}

async function lookWhileWaiting(world, id, hour) {
  await world.gm.do(schedule(DERELICT, { id, byHand: true }));
  await look(world, hour);
  await world.gm.do(schedule(DERELICT, { id, byHand: false }));
}

describe("a countdown that was added after a time of day", () => {
  const EASING = [
    ["18:00", "extreme"],
    ["10 h", "weak"],
  ];

  it("keeps its time if it makes things worse, or is not for good", async () => {
    const world = await derelict([...EASING, ["2 h", "strong"], ["3 h", null]]);
    await world.gm.do(schedule(DERELICT, { id: "D", for: "10 min" }));
    expect([world.offers(), await world.runAt(19)]).toEqual([["A"], { C: 2, D: 3, A: 23, B: 34 }]);
  });

  it.each([
    ["10 h", 10],
    ["24 h", 24],
    ["30 h", 30],
  ])("has its own %s once that is started at once", async (start, left) => {
    const world = await derelict([EASING[0], [start, null]]);
    await world.runAt(19);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    expect(world.hoursTo(DERELICT)).toEqual({ B: left });
  });

  it("loses no day to a look at the scene at an hour at which it waits", async () => {
    const world = await derelict(EASING);
    await world.runAt(19);
    await activate(world, CANTINA);
    expect(await world.runAt(12)).toEqual({ A: 6, B: 10 });
  });

  it.each([
    [{}, ["A", "B"], 54],
    [{ keepsTime: true }, ["A"], 30],
    [{ for: "10 min" }, ["A"], 30],
  ])("keeps a later one behind it, and says so, or lets it go with %j", async (terms, offers, hours) => {
    const world = await derelict([...EASING, ["30 h", "strong"]]);
    await world.gm.do(schedule(DERELICT, { id: "C", ...terms }));
    expect([world.offers(), await world.runAt(19)]).toEqual([offers, { A: 23, B: 34, C: hours }]);
  });

  it("waits for all that it ends, after a look at the scene and in a preset", async () => {
    const world = await derelict([EASING[0], ["22:00", "strong"]]);
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { name: "C", in: "2 h", conditions: { radiation: null } }));
    const hours = await world.runAt(19);
    await world.gm.do({ ...expose(DERELICT, {}), plan: world.read(planOf) });
    expect([hours, world.hoursTo(DERELICT)]).toEqual(Array(2).fill({ A: 23, B: 27, C: 50 }));
  });

  it("is not offered a turn at which it would find nothing to lift", async () => {
    const world = await derelict([EASING[0], ["22:00", "strong"], ["2 h", null]], null);
    expect([world.offers(), choicesOf(world, "C")]).toEqual([["B"], ["after A", "after B"]]);
  });

  it.each([
    ["it is", "B"],
    ["that is", "A"],
  ])("says that it waits for what it lifts, though %s not for good", async (_which, id) => {
    const world = await derelict([EASING[0], ["2 h", null]], null);
    await world.gm.do(schedule(DERELICT, { id, for: "12 h" }));
    expect([waitOf(world, "B").isHeld, await world.runAt(12)]).toEqual([true, { A: 6, B: 26 }]);
  });

  it("says that it waits for one that may itself wait for a countdown", async () => {
    const world = await derelict([
      ["10 h", "strong"],
      ["22:00", "extreme"],
      ["30 h", null],
    ]);
    expect([world.offers(), await world.runAt(13)]).toEqual([["A", "B"], { A: 10, B: 33, C: 54 }]);
  });

  it.each([
    ["18:00", "10 h", "A"],
    ["18:00", "30 h", undefined],
    ["3 d at 12:00", "30 h", "A"],
  ])("that only eases what comes at %s, in %s, is known to be able to pass %s", async (first, second, name) => {
    const world = await derelict([
      [first, "extreme"],
      [second, "strong"],
    ]);
    expect(waitOf(world, "B").passes?.name).toBe(name);
  });

  it("stays put once its own time has gone by, when that waits for Start during a stop", async () => {
    const world = await derelict([EASING[0], ["2 h", null]]);
    await world.runAt(12);
    await world.moveClock(3 * HOUR);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { id: "A", byHand: true }));
    expect((await world.runAt(15)).B).toBe(23);
  });

  it("keeps its own time when that is typed anew in a stop, though it had waited", async () => {
    const world = await derelict(EASING);
    await world.runAt(19);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { id: "A", in: "17:00" }));
    expect(await world.runAt(12)).toEqual({ A: 5, B: 10 });
  });

  it("keeps its time if that is not for good", async () => {
    const world = await derelict(EASING);
    await world.gm.do(schedule(DERELICT, { id: "A", for: "10 min" }));
    expect([world.offers(), await world.runAt(19)]).toEqual([[], { B: 10, A: 23 }]);
  });

  it("is shown and kept as it was typed, at an hour at which it would wait", async () => {
    const world = await derelict(EASING);
    await world.moveClock(19 * HOUR);
    expect(world.read(eventsAsTyped)[1]).toMatchObject({ name: "B", at: 10 * HOUR });
    for (const byHand of [true, false]) await world.gm.do(schedule(DERELICT, { id: "B", byHand }));
    expect(await world.runAt(12)).toEqual({ A: 6, B: 10 });
  });

  it.each([
    [12, { A: 6, B: 8 }],
    [9, { A: 9, B: 32 }],
  ])("follows one that has run for a moment, when it runs again at %d", async (hour, hours) => {
    const world = await derelict(EASING.slice(0, 1));
    await world.runAt(8);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { name: "B", in: "8 h", conditions: { radiation: null } }));
    expect([world.offers(), await world.runAt(hour)]).toEqual([["A"], hours]);
  });

  it("follows one that is typed anew during a stop", async () => {
    const world = await derelict(EASING);
    await world.runAt(12);
    await activate(world, CANTINA);
    await world.gm.do(schedule(DERELICT, { id: "A", in: "17:00" }));
    expect(await world.runAt(19)).toEqual({ A: 22, B: 34 });
  });
});

describe("a countdown that may come on either side of a time of day", () => {
  const EASING = [
    ["18:00", "extreme"],
    ["10 h", "strong"],
  ];

  it.each([
    ["after A", 12, { A: 6, B: 10 }],
    ["after A", 19, { A: 23, B: 34 }],
    ["before A", 12, { B: 10, A: 30 }],
    ["before A", 19, { B: 10, A: 23 }],
  ])("comes %s if the GM says so, as a preset too, when it first runs at %d", async (choice, hour, hours) => {
    const world = await derelict(EASING);
    expect(choicesOf(world, "B")).toEqual(["before A", "after A"]);
    await choose(world, "B", choice);
    const plan = world.read(planOf);
    const played = await world.runAt(hour);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
    expect([played, world.hoursTo(PARTY)]).toEqual([hours, hours]);
  });

  it("keeps its time again once that is undone", async () => {
    const world = await derelict(EASING);
    await choose(world, "B", "after A");
    await world.gm.do(UNDO);
    expect([waitOf(world, "B").passes.name, await world.runAt(19)]).toEqual(["A", { B: 10, A: 23 }]);
  });

  it("stays ahead of a longer countdown, so a warning does not come after its own end", async () => {
    const world = await derelict([EASING[0], ["10 h", null], ["2 h", "strong"]]);
    await choose(world, "C", "after A");
    expect(await world.runAt(12)).toEqual({ A: 6, C: 26, B: 34 });
  });

  it("can come between two", async () => {
    const world = await derelict([EASING[0], ["06:00", null], EASING[1]]);
    await choose(world, "C", "after A");
    expect(await world.runAt(19)).toEqual({ A: 23, C: 34, B: 35 });
  });

  it("stays behind a time of day that its own time is after, though that one's days count from another's", async () => {
    const world = await derelict([
      ["18:00", "weak"],
      ["1 d at 12:00", "extreme"],
      ["36 h", "strong"],
    ]);
    expect([world.offers(), await world.runAt(19)]).toEqual([["B"], { A: 23, B: 41, C: 60 }]);
  });

  it("holds up a time of day that names its day no longer, once it is typed anew as later than that", async () => {
    const world = await derelict([["1 d at 12:00", "extreme"], EASING[1]]);
    await choose(world, "B", "before A");
    await world.gm.do(schedule(DERELICT, { id: "B", in: "5 d" }));
    expect(await world.runAt(8)).toEqual({ A: 28, B: 120 });
  });

  it("stays behind another in a preset that is saved once that one's own time has gone by", async () => {
    const world = await derelict([EASING[0], ["10 h", null], ["30 h", "strong"]]);
    await world.runAt(19);
    await world.moveClock(12 * HOUR);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan: world.read(planOf) });
    expect(world.hoursTo(PARTY)).toEqual({ A: 11, B: 22, C: 42 });
  });

  it("follows one that is put before it", async () => {
    const world = await derelict(EASING.toReversed());
    await world.gm.do(putBefore("B", "A"));
    expect(await world.runAt(19)).toEqual({ B: 23, A: 34 });
  });

  it.each([
    ["runs", () => undefined],
    ["has stopped", (world) => activate(world, CANTINA)],
  ])("keeps the turn that it has on a place that %s, in a preset", async (_how, happen) => {
    const world = await derelict(EASING);
    await world.runAt(12);
    await happen(world);
    const [plan, wait] = [world.read(planOf), waitOf(world, "B")];
    await world.moveClock(7 * HOUR);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
    expect([wait.slots, world.hoursTo(PARTY)]).toEqual([[], { A: 23, B: 34 }]);
  });

  it.each([
    ["18:00", "30 h", "strong", "weak"],
    ["1 d at 12:00", "40 h", "strong", "weak"],
    ["18:00", "2 h", null, null],
  ])("is no question where it can only come after %s: in %s, to %s on %s", async (first, second, level, own) => {
    const world = await derelict(
      [
        [first, "extreme"],
        [second, level],
      ],
      own,
    );
    expect(waitOf(world, "B")).toMatchObject({ slots: [], passes: undefined });
  });
});

describe("a look at a prepared scene", () => {
  const PAIR = [
    ["18:00", "extreme"],
    ["10 h", "strong"],
  ];
  async function answered(choice, hour) {
    const world = await derelict(PAIR);
    await choose(world, "B", choice);
    await look(world, hour);
    return world;
  }

  it("leaves the row of a countdown that has waited, when the time of day is typed anew", async () => {
    const world = await answered("after A", 19);
    await world.gm.do(schedule(DERELICT, { id: "A", in: "23:00" }));
    expect([world.offers(), choicesOf(world, "B")]).toEqual([["A"], ["before A", "after A"]]);
    expect(await world.runAt(12)).toEqual({ A: 11, B: 34 });
  });

  it("leaves the row of a time of day that waits for a countdown, and its button works", async () => {
    const world = await answered("before A", 19);
    expect(world.offers()).toEqual(["B"]);
    await world.gm.do(putBefore("A", "B"));
    expect(await world.runAt(12)).toEqual({ A: 6, B: 10 });
  });

  it.each([
    ["after A", "A", { A: 6, B: 10 }],
    ["after A", "B", { A: 6, B: 10 }],
    ["before A", "A", { B: 10, A: 30 }],
    ["before A", "B", { B: 10, A: 30 }],
  ])("leaves a countdown %s, though %s waits for Start meanwhile", async (choice, id, hours) => {
    const world = await derelict(PAIR);
    await choose(world, "B", choice);
    await lookWhileWaiting(world, id, 12);
    expect(await world.runAt(12)).toEqual(hours);
  });

  const OVERTAKING = [
    ["12 h", "strong"],
    ["06:00", "extreme"],
    ["10 h", null],
  ];
  const NAMED_DAY = [
    ["1 d at 12:00", "extreme"],
    ["30 h", "strong"],
  ];

  it.each([
    ["C", "after B", OVERTAKING, 8, { A: 12, B: 22, C: 34 }],
    ["B", "before A", NAMED_DAY, 19, { B: 30, A: 41 }],
  ])(
    "leaves %s %s, though its times say otherwise while B waits for Start",
    async (id, choice, events, hour, hours) => {
      const world = await derelict(events);
      await choose(world, id, choice);
      await lookWhileWaiting(world, "B", hour);
      expect(await world.runAt(hour)).toEqual(hours);
    },
  );

  it.each([
    ["2 h", "18:00", 17, { A: 2, B: 1 }],
    ["18:00", "30 min", 8, { A: 10, B: 0.5 }],
  ])("lets an event for %s that is started meanwhile put off none for %s", async (waits, counts, hour, hours) => {
    const world = await derelict([]);
    await world.runAt(hour);
    await world.gm.do(schedule(DERELICT, { name: "A", in: waits, byHand: true, conditions: { radiation: "extreme" } }));
    await world.gm.do(schedule(DERELICT, { name: "B", in: counts, conditions: { radiation: null } }));
    await activate(world, CANTINA);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    expect(await world.runAt(hour)).toEqual(hours);
  });

  it.each([
    ["after A", "A", { C: 1, A: 6, B: 10 }],
    ["before A", "B", { C: 1, B: 10, A: 30 }],
  ])(
    "puts off nothing that was added while it ran, for a countdown %s when %s is started",
    async (choice, id, hours) => {
      const world = await derelict(PAIR);
      await choose(world, "B", choice);
      await world.gm.do(schedule(DERELICT, { id, byHand: true }));
      await world.runAt(12);
      await world.gm.do(schedule(DERELICT, { name: "C", in: "13:00", conditions: { radiation: "strong" } }));
      await activate(world, CANTINA);
      await world.gm.do({ type: "startEvent", target: DERELICT, id });
      expect(await world.runAt(12)).toEqual(hours);
    },
  );

  it("lists a started event behind a change for good that comes at the same moment, so that it is not lost", async () => {
    const world = await derelict([]);
    const leak = { name: "A", in: "1 h", for: "1 h", byHand: true, conditions: { radiation: "extreme" } };
    await world.gm.do(schedule(DERELICT, leak));
    await world.gm.do(schedule(DERELICT, { name: "B", in: "18:00", conditions: { radiation: null } }));
    await world.runAt(17);
    await world.gm.do({ type: "startEvent", target: DERELICT, id: "A" });
    await world.gm.do(pass(HOUR));
    expect(world.read((snapshot, place) => fromNow(snapshot, place).schedule.events)).toMatchObject([
      { name: "A", at: 0 },
    ]);
  });

  it("puts no day of waiting into a preset that is saved hours later", async () => {
    const world = await derelict([
      ["22:00", "extreme"],
      ["10 h", "weak"],
      ["06:00", "strong"],
    ]);
    await choose(world, "B", "after A");
    await look(world, 3);
    await world.moveClock(9 * HOUR);
    const plan = world.read(planOf);
    await world.moveClock(7 * HOUR);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
    expect(world.hoursTo(PARTY)).toEqual({ A: 3, B: 10, C: 11 });
  });

  it.each([
    ["has stopped", () => undefined],
    ["runs", (world) => activate(world, DERELICT)],
  ])("puts no day of waiting into a preset that is saved when it %s", async (_how, happen) => {
    const world = await answered("before A", 12);
    await happen(world);
    const plan = world.read(planOf);
    await world.moveClock(14 * HOUR);
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan });
    expect(world.hoursTo(PARTY)).toEqual({ B: 10, A: 16 });
  });

  it("leaves a countdown its own time in a preset, though it has waited behind a longer one", async () => {
    const world = await derelict([
      ["42 h", "weak"],
      ["12:00", "strong"],
      ["23 h", "extreme"],
    ]);
    await choose(world, "C", "after B");
    await look(world, 8);
    expect(world.read(planOf).events).toMatchObject([{ in: 42 * HOUR }, { hour: 12 * HOUR }, { in: 23 * HOUR }]);
  });

  it("leaves a time of day its days in a preset, when a countdown is added", async () => {
    const world = await derelict([["1 d at 12:00", "extreme"]]);
    await look(world, 8);
    await world.gm.do(schedule(DERELICT, { name: "B", in: "10 h", conditions: { radiation: "strong" } }));
    await world.gm.do({ ...expose(PARTY, { radiation: "weak" }), plan: world.read(planOf) });
    expect(world.hoursTo(PARTY)).toEqual({ B: 10, A: 28 });
  });

  it("leaves a time of day on its hour when one that it waits for is typed anew", async () => {
    const world = await derelict([
      ["1 h", "strong"],
      ["05:00", "extreme"],
      ["06:00", null],
    ]);
    await look(world, 3);
    await world.gm.do(schedule(DERELICT, { id: "B", in: "18:00" }));
    expect(await world.runAt(13)).toEqual({ A: 1, B: 5, C: 17 });
  });

  it("lets an end that is added afterwards come after what its row says", async () => {
    const world = await derelict([
      ["06:00", "strong"],
      ["22:00", "extreme"],
    ]);
    await look(world, 19);
    await world.gm.do(schedule(DERELICT, { name: "C", in: "1 d at 12:00", conditions: { radiation: null } }));
    expect([world.offers(), await world.runAt(8)]).toEqual([["B"], { A: 22, B: 38, C: 52 }]);
  });
});

it("says that a lift at a time of day comes after the countdown that brings what it lifts", async () => {
  const world = await derelict(
    [
      ["10 h", "strong"],
      ["18:00", null],
    ],
    null,
  );
  expect(waitOf(world, "B")).toMatchObject({ after: { name: "A" }, canGoFirst: false });
});

it("gives no distance between two times of day if a countdown may hold up the second", async () => {
  const world = await derelict([
    ["48 h", "strong"],
    ["1 d at 12:00", "extreme"],
    ["06:00", null],
  ]);
  expect(waitOf(world, "C")).toMatchObject({ after: { name: "B" }, seconds: undefined });
});

it.each([{}, { byHand: true }])("begins a repeat that is set for now at once, as a preset: %j", async (terms) => {
  const world = await derelict([]);
  await world.gm.do(schedule(DERELICT, { in: "now", for: "10 min", every: "2 h", ...terms }));
  expect(world.read(planOf).events).toMatchObject([{ in: 0, for: 600, every: 2 * HOUR }]);
});

describe("whatever is prepared, and at whatever hour it first runs,", () => {
  const start = fc.oneof(
    fc.integer({ min: 1, max: 60 }).map((hours) => `${hours} h`),
    fc.integer({ min: 0, max: 23 }).map((hour) => `at ${hour}:00`),
    fc.integer({ min: 24, max: 71 }).map((hours) => `${Math.floor(hours / 24)} d at ${hours % 24}:00`),
  );
  const level = fc.constantFrom("weak", "strong", "extreme", null);
  const story = fc.array(fc.tuple(start, level, fc.constantFrom("", "", "4 h")), { minLength: 2, maxLength: 5 });

  async function told(events, own) {
    const world = await derelict(events, own);
    for (const [index, [, , lasts]] of events.entries())
      if (lasts) await world.gm.do(schedule(DERELICT, { id: "ABCDEF"[index], for: lasts }));
    return world;
  }

  async function answerAll(world, pick) {
    const answers = new Map();
    for (const { name } of world.eventsAt(DERELICT)) {
      const { slots } = waitOf(world, name);
      if (!slots.length) continue;
      const slot = slots[pick % slots.length];
      await choose(world, name, slotText(slot));
      answers.set(name, slot);
    }
    return answers;
  }

  /** For each half hour of the day, when each event comes if the place begins to run then. */
  const playsOf = (world) =>
    world.read((snapshot, place) =>
      Array.from({ length: 48 }, (_, index) => {
        const now = { ...reckoningOf(snapshot), worldTime: (index * HOUR) / 2 };
        return Object.fromEntries(datedIn(snapshot, place, now).map(({ name, at }, turn) => [name, { at, turn }]));
      }),
    );

  it("a countdown that comes late has said so, and one that passes a time of day has offered a choice", async () => {
    const property = fc.asyncProperty(story, fc.constantFrom("weak", null), async (events, own) => {
      const world = await told(events, own);
      const plays = playsOf(world);
      const listed = world.eventsAt(DERELICT);
      for (const [index, { name, at, hour, seconds }] of listed.entries()) {
        if (hour !== undefined) continue;
        const { after, isHeld, slots } = waitOf(world, name);
        const isLate = plays.some((play) => play[name].at > at);
        const rivals = listed.slice(0, index).filter((each) => each.hour !== undefined && each.seconds === null);
        const passes = rivals.some((each) => plays.some((play) => play[each.name].at > play[name].at));
        expect(isLate && !after && !isHeld).toBe(false);
        expect(own && seconds === null && passes && !slots.length).toBeFalsy();
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("a preset that is saved after a look at it plays as one that was saved before", async () => {
    const forGood = fc.array(fc.tuple(start, level), { minLength: 2, maxLength: 3 });
    const property = fc.asyncProperty(forGood, fc.nat(), fc.nat(23), async (events, pick, hour) => {
      const world = await told(events, "weak");
      await answerAll(world, pick);
      const timesOf = () =>
        playsOf(world).map((play) =>
          Object.keys(play)
            .toSorted()
            .map((name) => play[name].at),
        );
      const before = timesOf();
      await look(world, hour + 0.25);
      await world.gm.do({ ...expose(DERELICT, {}), plan: world.read(planOf) });
      expect(timesOf()).toEqual(before);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([
    ["", () => undefined],
    [", after a look while one event waits for Start", lookWhileWaiting],
  ])("a countdown comes where the GM has put it%s", async (_when, happen) => {
    const property = fc.asyncProperty(story, fc.nat(), fc.nat(23), async (events, pick, hour) => {
      const world = await told(events, "weak");
      const answers = await answerAll(world, pick);
      await happen(world, "ABCDEF"[pick % events.length], hour + 0.25);
      const plays = playsOf(world);
      for (const [name, { other, isAfter }] of answers)
        expect(plays.map((play) => play[name].turn > play[other.name].turn)).not.toContain(!isAfter);
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
