import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, answer, create, expose, pass } from "../../../test/support/campaign.js";
import { CANTINA, DERELICT, passAll, PICTURE, prepared, wet } from "../../../test/support/cantina.js";
import { region } from "../../../test/support/memory/cast.js";
import { PARTY, schedule } from "../../../test/support/weather.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { planOf } from "./plan.js";
import { eventsAsTyped } from "./dating.js";

describe("an event that is set for a time of day", () => {
  it.each([
    ["runs again", CANTINA, "18:00", "22:00", [23 * HOUR, 27 * HOUR]],
    ["first runs", DERELICT, "18:00", "22:00", [23 * HOUR, 27 * HOUR]],
    ["first runs", DERELICT, "18:00", "1 d at 06:00", [23 * HOUR, 35 * HOUR]],
    ["first runs", DERELICT, "2 d at 18:00", "3 d at 06:00", [47 * HOUR, 59 * HOUR]],
  ])(
    "stays behind one that it undoes, when its place %s at 19:00: %s, %s and %s",
    async (_how, place, on, off, waits) => {
      const world = await prepared();
      await world.gm.do(schedule(place, { in: on, conditions: { glare: true } }));
      await world.gm.do(schedule(place, { in: off, conditions: { glare: null } }));
      await activate(world, PICTURE);
      await world.gm.do(pass(9 * DAY + 19 * HOUR));
      await activate(world, place);
      expect(world.waits(place)).toEqual(waits);
    },
  );

  describe.each([
    ["18:00", "22:00", 4 * HOUR],
    ["18:00", "06:00", 12 * HOUR],
    ["18:00", "1 d at 06:00", 12 * HOUR],
    ["18:00", "1 d at 22:00", 28 * HOUR],
  ])("at %s, and lifted at %s,", (on, off, gap) => {
    const pair = [
      { in: on, conditions: { glare: true } },
      { in: off, conditions: { glare: null } },
    ];

    it("plays as it was prepared, whenever each was typed, and as a preset", async () => {
      const hour = fc.integer({ min: 1, max: 23 });
      const property = fc.asyncProperty(hour, hour, hour, fc.boolean(), async (first, second, third, isBackwards) => {
        const world = await prepared();
        const [one, other] = isBackwards ? pair.toReversed() : pair;
        for (const [hours, event] of [
          [first, one],
          [second, other],
        ]) {
          await world.gm.do(pass(hours * HOUR));
          await world.gm.do(schedule(DERELICT, event));
        }
        const snapshot = readSnapshot(world.gm.table, { reach: "map", named: [DERELICT] });
        const plan = planOf(snapshot, snapshot.places.get(DERELICT));
        await world.gm.do(pass(third * HOUR));
        await world.gm.do({ ...expose(PARTY, {}), plan });
        await activate(world, DERELICT);
        const wait = (((17 - world.hour() + 24) % 24) + 1) * HOUR;
        expect([world.waits(DERELICT), world.waits(PARTY)]).toEqual(Array(2).fill([wait, wait + gap]));
      });
      await fc.assert(property, { seed: 1, numRuns: 15 });
    });
  });

  describe.each([
    ["a side trip", (world, seconds) => world.away(seconds)],
    [
      "a side trip on which its schedule is added to",
      async (world, seconds) => {
        await activate(world, DERELICT);
        await world.gm.do(schedule(CANTINA, { name: "Later", in: "9 d", byHand: true }));
        await world.away(seconds);
      },
    ],
    ["uncounted time", (world, seconds) => wet(world, 1, seconds)],
    ["time that is dismissed", async (world, seconds) => (await wet(world, 1, seconds), world.gm.do(answer("ignore")))],
  ])("and shares a condition with a countdown, through %s,", (_what, lose) => {
    it.each([
      ["18:00", "10 h", 12, 5, 30 * MINUTE, [30 * MINUTE, 5 * HOUR]],
      ["18:00", "10 h", 12, 5, 80 * MINUTE, [1, 5 * HOUR]],
      ["18:00", "10 h", 12, 5, 3 * HOUR, [22 * HOUR, 26 * HOUR]],
      ["18:00", "22 h", 0, 0, 20 * HOUR, [22 * HOUR, 22 * HOUR]],
      ["18:00", "21 h", 0, 0, 20 * HOUR, [22 * HOUR, 25 * HOUR]],
      ["5 h", "18:00", 12, 0, 30 * MINUTE, [5 * HOUR, 5.5 * HOUR]],
      ["5 h", "18:00", 12, 0, 2 * HOUR, [5 * HOUR, 6 * HOUR]],
    ])("never passes it: on %s, off %s, typed at %d, after %d h and %d s", async (on, off, at, run, lost, waits) => {
      const world = await prepared();
      await world.moveClock(at * HOUR);
      await world.gm.do(schedule(CANTINA, { in: on, conditions: { glare: true } }));
      await world.gm.do(schedule(CANTINA, { in: off, conditions: { glare: null } }));
      await world.gm.do(pass(run * HOUR));
      await lose(world, lost);
      expect(world.waits().slice(0, 2)).toEqual(waits);
      await passAll(world, pass(2 * DAY));
      expect(world.conditions()).toEqual({});
    });
  });

  describe("and takes over from another", () => {
    async function pair(off, at = 17) {
      const world = await prepared();
      await world.moveClock(at * HOUR);
      const { id } = await world.gm.do(schedule(CANTINA, { in: "18:00", conditions: { glare: true } }));
      await world.gm.do(schedule(CANTINA, { in: off, conditions: { glare: null } }));
      return { ...world, id };
    }
    async function picture(world, seconds) {
      await activate(world, PICTURE);
      await world.moveClock(seconds);
      await activate(world, CANTINA);
    }

    it.each([
      ["passed", answer("apply"), 30],
      ["dismissed", answer("ignore"), 0],
      ["left alone", pass(MINUTE), 0],
    ])("is not put off once Pass it has stopped for that, when the rest is %s", async (_how, command, lost) => {
      const world = await pair("18:30");
      await picture(world, 3 * HOUR);
      await world.gm.do(answer("apply"));
      expect(world.conditions()).toEqual({ glare: true });
      await world.gm.do(command);
      await passAll(world, pass(DAY));
      expect([world.conditions(), world.lost()]).toEqual([{}, lost]);
    });

    it.each([
      ["a side trip", (world, seconds) => world.away(seconds)],
      ["uncounted time", (world, seconds) => wet(world, 1, seconds)],
    ])("keeps its hour through %s after that has come, or comes at once", async (_what, lose) => {
      for (const [hours, left] of [
        [1, 3 * HOUR],
        [7, 1],
      ]) {
        const world = await pair("22:00");
        await world.gm.do(pass(HOUR));
        await lose(world, hours * HOUR);
        expect(world.waits()).toEqual([left]);
      }
    });

    it("keeps the day to which both were put off, once that has come", async () => {
      const world = await pair("22:00");
      await wet(world, 1, 3 * HOUR);
      await world.gm.do(pass(DAY));
      await wet(world, 1, 10 * MINUTE);
      expect(world.waits()).toEqual([4 * HOUR - 10 * MINUTE]);
    });

    describe.each([
      ["a side trip", (world, seconds) => world.away(seconds)],
      ["uncounted time", (world, seconds) => wet(world, 1, seconds)],
    ])("after %s from noon until 20:00", (_what, lose) => {
      const toggled = (id) => [true, false].map((byHand) => schedule(CANTINA, { id, byHand }));
      const retyped = schedule(CANTINA, { in: "18:00", conditions: { glare: true } });

      it.each([
        ["that waits for Start for a moment", (first) => toggled(first)],
        ["it waits for Start for a moment itself", (_first, second) => toggled(second)],
        ["that is removed and typed again", (id) => [{ type: "unschedule", target: CANTINA, id }, retyped]],
        [
          "that sets nothing for a moment",
          (when) => [null, true].map((glare) => ({ ...expose(CANTINA, { glare }), when })),
        ],
      ])("stays where it was put off to when %s", async (_how, edits) => {
        for (const off of ["22:00", "10 h"]) {
          const world = await pair(off, 12);
          await lose(world, 8 * HOUR);
          const said = world.waits();
          expect(said).toEqual([22 * HOUR, 26 * HOUR]);
          for (const edit of edits(...world.eventsAt(CANTINA).map(({ id }) => id))) await world.gm.do(edit);
          expect(world.waits()).toEqual(said);
        }
      });

      it.each([
        ["a change of scene", (world) => world.away(0)],
        ["more uncounted time", (world) => wet(world, 1, MINUTE)],
      ])("stays put through %s while that waits for Start", async (_what, happen) => {
        const world = await pair("22:00", 12);
        await lose(world, 8 * HOUR);
        await world.gm.do(schedule(CANTINA, { id: world.id, byHand: true }));
        await happen(world);
        expect(world.hour() + world.waits()[0] / HOUR).toBeCloseTo(24 + 22);
      });

      it("says its day, so that it can be typed again", async () => {
        const world = await pair("22:00", 12);
        await lose(world, 8 * HOUR);
        const typed = eventsAsTyped(world.snapshot(), world.snapshot().places.get(CANTINA));
        expect(typed.map(({ hour }) => hour)).toEqual([18 * HOUR, DAY + 22 * HOUR]);
      });
    });

    it.each([
      ["a side trip until 01:00", (world) => world.away(13 * HOUR), 21 * HOUR],
      ["a side trip until 23:00", (world) => world.away(11 * HOUR), 4 * HOUR],
    ])("is not lost when that is started at once, after %s", async (_what, happen, left) => {
      const world = await pair("22:00", 12);
      await happen(world);
      await world.gm.do({ type: "startEvent", target: CANTINA, id: world.id });
      expect(world.waits()).toEqual([left]);
    });

    it.each([
      ["a picture until 20:00", (world) => picture(world, 8 * HOUR), 2 * HOUR],
      ["a side trip until 20:00", (world) => world.away(8 * HOUR), 2 * HOUR],
      ["nothing", () => undefined, 10 * HOUR],
    ])("comes at 22:00 today when that is started at once, after %s", async (_what, happen, left) => {
      const world = await pair("22:00", 12);
      await happen(world);
      await world.gm.do({ type: "startEvent", target: CANTINA, id: world.id });
      expect(world.waits()).toEqual([left]);
    });
  });

  it.each([
    ["3 h", "18:00", 12, [3 * HOUR, 6 * HOUR]],
    ["3 h", "18:00", 16, [3 * HOUR, 26 * HOUR]],
    ["18:00", "10 h", 12, [6 * HOUR, 10 * HOUR]],
    ["18:00", "10 h", 19, [23 * HOUR, 34 * HOUR]],
  ])(
    "is prepared with a countdown, on %s and off %s, and ends when it first runs at %d",
    async (on, off, at, waits) => {
      const world = await prepared();
      await world.gm.do(schedule(DERELICT, { in: on, conditions: { glare: true } }));
      await world.gm.do(schedule(DERELICT, { in: off, conditions: { glare: null } }));
      await world.moveClock(at * HOUR);
      await activate(world, DERELICT);
      expect(world.waits(DERELICT)).toEqual(waits);
    },
  );

  describe("among three that set the radiation", () => {
    async function three(at, events) {
      const world = await prepared();
      await world.moveClock(at * HOUR);
      for (const [start, radiation, lasts] of events)
        await world.gm.do(schedule(CANTINA, { in: start, for: lasts, conditions: { radiation } }));
      return world;
    }

    it.each([
      [
        17,
        [
          ["18:00", "weak", "3 h"],
          ["19:00", "strong"],
          ["23:00", null],
        ],
        (world) => wet(world, 1, 3 * HOUR),
        [22, 23, 27],
      ],
      [
        12,
        [
          ["13:00", "weak"],
          ["3 h", "strong"],
          ["22:00", null],
        ],
        (world) => world.away(2.5 * HOUR),
        [22.5, 24.5, 31.5],
      ],
    ])("comes when its schedule has said, typed at %d as %j", async (at, events, lose, hours) => {
      const world = await three(at, events);
      await lose(world);
      expect(world.waits()).toEqual(hours.map((each) => each * HOUR));
      await world.gm.do(pass(2 * DAY));
      expect(world.waits().slice(-2)).toEqual(hours.slice(1).map((each) => (each - hours[0]) * HOUR));
    });

    it("goes back to its hour when a countdown that has kept it waiting is started at once", async () => {
      const world = await three(12, [
        ["5 h", "weak"],
        ["18:00", "extreme"],
      ]);
      await world.away(2 * HOUR);
      await world.gm.do({ type: "startEvent", target: CANTINA, id: world.eventsAt(CANTINA)[0].id });
      expect(world.waits()).toEqual([4 * HOUR]);
    });

    it.each([0, 1])(
      "keeps its distance behind a countdown when event %d waits for Start for a while",
      async (index) => {
        const world = await three(12, [
          ["3 h", "weak"],
          ["18:00", null],
        ]);
        await world.away(5 * HOUR);
        const { id } = world.eventsAt(CANTINA)[index];
        await world.gm.do(schedule(CANTINA, { id, byHand: true }));
        await world.away(0);
        await world.gm.do(schedule(CANTINA, { id, byHand: false }));
        expect(world.waits()).toEqual([3 * HOUR, 6 * HOUR]);
      },
    );

    it("stays on its date when an earlier one is started at once", async () => {
      const world = await three(9, [
        ["22:00", "weak"],
        ["1 d at 12:00", "extreme"],
      ]);
      await world.gm.do({ type: "startEvent", target: CANTINA, id: world.eventsAt(CANTINA)[0].id });
      expect(world.waits()).toEqual([27 * HOUR]);
    });

    it("keeps the say over one that begins with it, when that is renamed", async () => {
      const world = await three(17, [
        ["18:00", "weak", "12 h"],
        ["18:00", "extreme", "1 h"],
      ]);
      await world.gm.do(schedule(CANTINA, { id: world.eventsAt(CANTINA)[0].id, name: "Storm" }));
      await world.gm.do(pass(HOUR));
      expect(world.conditions()).toEqual({ radiation: "extreme" });
    });
  });

  it.each([
    ["1 d at 02:00", "06:00", {}, [14, 18]],
    ["1 d at 18:00", "1 d at 06:00", {}, [30, 42]],
    ["18:00", "06:00", { cold: HOUR }, [6, 18]],
  ])("is prepared to come at %s and be lifted at %s with %j, and first runs at noon", async (on, off, more, hours) => {
    const world = await prepared();
    await world.gm.do(schedule(DERELICT, { in: on, conditions: { glare: true } }));
    await world.gm.do(schedule(DERELICT, { in: off, conditions: { glare: null, ...more } }));
    await world.moveClock(12 * HOUR);
    await activate(world, DERELICT);
    expect(world.waits(DERELICT)).toEqual(hours.map((each) => each * HOUR));
  });

  it("that shelters a region from its scene is not put behind a countdown", async () => {
    const world = await prepared();
    const porch = `${DERELICT}.Region.r.RegionBehavior.b`;
    await create(world.network, { [porch]: region("Porch", {}) });
    await world.gm.do(expose(DERELICT, { glare: true }));
    await world.gm.do(schedule(porch, { in: "02:00", conditions: { glare: null } }));
    await world.gm.do(schedule(porch, { in: "5 h", conditions: { glare: true } }));
    await activate(world, DERELICT);
    expect(world.waits(porch)).toEqual([2 * HOUR, 5 * HOUR]);
  });
});

it("brings events that set one condition in their order, each when its schedule says, whatever the evening before", async () => {
  const hours = fc.constantFrom(0.5, 1.5, 7, 13, 26).map((each) => each * HOUR);
  const doings = [
    (world, seconds) => world.gm.do(pass(seconds)),
    (world, seconds) => world.away(seconds),
    (world, seconds) => wet(world, 1, seconds),
    async (world, seconds) => (await world.moveClock(-seconds), world.gm.do(answer("resume"))),
    ...["apply", "ignore"].map((choice) => (world) => world.gm.do(answer(choice))),
  ];
  const starts = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 47 }), fc.boolean()), {
    minLength: 2,
    maxLength: 4,
    selector: ([hour]) => hour,
  });
  const evenings = fc.array(fc.tuple(fc.constantFrom(...doings), hours), { maxLength: 5 });
  const property = fc.asyncProperty(starts, evenings, async (typed, evening) => {
    const world = await prepared({ hp: 100_000 });
    for (const [hour, isCountdown] of typed) {
      const start = isCountdown ? `${hour} h` : `${Math.floor(hour / 24)} d at ${hour % 24}:00`;
      await world.gm.do(schedule(CANTINA, { name: String(hour), in: start, conditions: { glare: hour % 2 === 0 } }));
    }
    for (const [doing, seconds] of evening) await doing(world, seconds).catch(({ code }) => expect(code).toBeDefined());
    const said = world.eventsAt(CANTINA);
    const order = said.map(({ name }) => Number(name));
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    let passed = 0;
    for (const at of new Set(said.map((event) => event.at))) {
      passed += (await world.gm.do(pass(9 * DAY))).passed;
      expect(passed).toBe(at);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
