import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, ANN, create, expose, pass, tick, tokenOf, UNDO } from "../../../test/support/campaign.js";
import { region } from "../../../test/support/memory/cast.js";
import { SHIP, ship } from "../../../test/support/ship.js";
import { outdoors, PARTY, schedule } from "../../../test/support/weather.js";
import { EARTH } from "../../core/calendar.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { courseAhead } from "../clock/what-if.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { planOf } from "./plan.js";
import { eventsAsTyped } from "./running.js";

const [CANTINA, DERELICT, PICTURE] = ["Scene.cantina", "Scene.derelict", "Scene.picture"];
const BELL = { name: "Bell", in: "6 pm" };
const FLARE = { ...BELL, for: "10 min", every: "1 d", conditions: { glare: true } };
const GLARE = { id: "glare", name: "Glare", every: MINUTE, damage: 1 };
const answer = (choice) => ({ type: "answer", choice });

/** It is midnight, in the cantina. */
async function prepared(settings) {
  const documents = {
    [CANTINA]: { name: "Cantina" },
    [DERELICT]: { name: "Derelict", active: false },
    [PICTURE]: { name: "Picture", active: false },
    ...tokenOf(ANN, CANTINA),
    ...tokenOf(ANN, DERELICT),
  };
  const world = await outdoors({ documents, leapSeconds: DAY, ...settings });
  await world.gm.do({ type: "defineHazard", definition: GLARE });
  async function away(seconds) {
    await activate(world, DERELICT);
    await world.gm.do({ type: "followTokens", targets: [ANN], scene: DERELICT });
    await world.gm.do(pass(seconds));
    await activate(world, CANTINA);
  }
  return {
    ...world,
    away,
    hour: () => (((world.network.documents.time % DAY) + DAY) % DAY) / HOUR,
    waits: (place = CANTINA) => world.eventsAt(place).map(({ at }) => at),
  };
}

async function wet(world, steps, seconds) {
  await world.gm.do(expose(ANN, { underwater: true }));
  await tick(world, steps, seconds);
  await world.gm.do(expose(ANN, { underwater: null }));
}
async function passAll(world, command) {
  for (let tries = 0; tries < 3; tries++) await world.gm.do(command).catch(() => undefined);
}

describe("an event that is set for a time of day", () => {
  it("counts its days from when its place first runs", async () => {
    const world = await prepared();
    await world.moveClock(20 * HOUR);
    await world.gm.do(schedule(DERELICT, BELL));
    await world.gm.do(schedule(DERELICT, { name: "Storm", in: "3 d at 12:00" }));
    await world.gm.do(pass(200 * DAY + 12 * HOUR));
    await activate(world, DERELICT);
    // It is 08:00.
    expect(world.waits(DERELICT)).toEqual([10 * HOUR, 3 * DAY + 4 * HOUR]);
  });

  it("keeps its hour when its place has run for a moment", async () => {
    const world = await prepared();
    await world.moveClock(20 * HOUR);
    await world.gm.do(schedule(CANTINA, BELL));
    await tick(world, 2, MINUTE);
    await world.away(200 * DAY + 12 * HOUR);
    await world.gm.do(pass(DAY));
    expect(world.hour()).toBe(18);
  });

  it("loses none of the whole days of a stop", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { name: "Storm", in: "3 d at 12:00" }));
    await world.gm.do(pass(DAY + 15 * HOUR));
    await world.away(9 * DAY + 18 * HOUR);
    // It had 45 hours left, and the clock has gone on by 18.
    expect(await world.gm.do(pass(9 * DAY))).toEqual({ passed: 27 * HOUR });
  });

  it.each([
    ["from 23:55 to 00:05", 115 * MINUTE, 10 * MINUTE, 6 * HOUR - 5 * MINUTE],
    ["from 22:00 to 05:00", 0, 7 * HOUR, HOUR],
    ["from 05:55 to 06:15", 8 * HOUR - 5 * MINUTE, 20 * MINUTE, 1],
    ["from 22:00 to 09:00", 0, 11 * HOUR, 21 * HOUR],
  ])("keeps tomorrow's 06:00 when a picture is shown %s", async (_when, before, shown, left) => {
    const world = await prepared();
    await world.gm.do(pass(22 * HOUR));
    await world.gm.do(schedule(CANTINA, { name: "Ship", in: "1 d at 06:00" }));
    if (before) await world.gm.do(pass(before));
    await activate(world, PICTURE);
    await tick(world, shown / (10 * MINUTE), 10 * MINUTE);
    await activate(world, CANTINA);
    expect(world.waits()).toEqual([left]);
  });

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

  it("strikes once for a day of a picture, however often that is shown again", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(9 * HOUR));
    for (const seconds of [DAY, 0, 0]) {
      await activate(world, PICTURE);
      if (seconds) await world.moveClock(seconds);
      await activate(world, CANTINA);
    }
    await world.gm.do(answer("apply"));
    expect(world.lost()).toBe(10);
  });

  it.each([
    ["a picture", CANTINA],
    ["being prepared", DERELICT],
  ])("that lifts a storm keeps its place through %s", async (_what, place) => {
    const world = await prepared();
    await world.gm.do(pass(12 * HOUR));
    await world.gm.do(schedule(place, { for: "12 h", in: "now", conditions: { radiation: "weak" } }));
    await world.gm.do(schedule(place, { in: "14:00", for: "1 h", conditions: { radiation: null } }));
    await world.gm.do(schedule(place, { in: "20:00", for: "1 h", conditions: { radiation: "extreme" } }));
    await activate(world, PICTURE);
    await activate(world, place);
    expect(world.waits(place)).toEqual([0, 2 * HOUR, 8 * HOUR]);
  });

  it("keeps the clock's order when it is typed on a place that stopped between its hours", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { ...BELL, in: "07:00", every: "1 d" }));
    await world.gm.do(pass(7 * HOUR));
    await world.gm.do(pass(13 * HOUR));
    await activate(world, DERELICT);
    await world.gm.do(pass(16 * HOUR));
    await world.gm.do(schedule(CANTINA, { in: "18:00", conditions: { radiation: "weak" } }));
    await world.gm.do(schedule(CANTINA, { in: "22:00", conditions: { radiation: "extreme" } }));
    await activate(world, CANTINA);
    expect(world.waits()).toEqual([6 * HOUR, 10 * HOUR, 19 * HOUR]);
  });

  it("has missed nothing when it first runs just after its hour", async () => {
    const world = await prepared();
    await world.gm.do(schedule(DERELICT, { ...BELL, in: "00:15" }));
    await world.gm.do(pass(30 * MINUTE));
    await activate(world, DERELICT);
    expect(world.waits(DERELICT)).toEqual([DAY - 15 * MINUTE]);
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

  it("comes at once after a short stop in which its schedule is added to", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(17 * HOUR));
    await activate(world, PICTURE);
    await world.gm.do(schedule(CANTINA, { name: "Later", in: "5 d" }));
    await world.away(90 * MINUTE);
    expect(world.waits()).toEqual([1, 5 * DAY]);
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

  it("comes at once after a stop that has just missed it, though older time is uncounted", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, BELL));
    await wet(world, 1, 5 * HOUR);
    await world.gm.do(pass(13 * HOUR - 5 * MINUTE));
    await world.away(20 * MINUTE);
    expect(world.waits()).toEqual([1]);
  });

  it("is not put off with another that a side trip has missed", async () => {
    const world = await prepared();
    await world.gm.do(pass(17 * HOUR));
    for (const time of ["6 pm", "23:00", "5 d at 12:00"])
      await world.gm.do(schedule(CANTINA, { name: time, in: time }));
    await world.away(2 * HOUR);
    expect(world.waits()).toEqual([4 * HOUR, 23 * HOUR, 113 * HOUR]);
  });

  it.each([
    ["a leap that is still uncounted", (world) => world.moveClock(60 * DAY)],
    ["days under an Undo", async (world) => (await tick(world, 9, DAY), world.gm.do(UNDO))],
  ])("loses no days to %s while the party is elsewhere", async (_what, happen) => {
    const world = await prepared({ leapSeconds: 30 * DAY });
    await world.gm.do(pass(8 * HOUR));
    await world.gm.do(schedule(CANTINA, { name: "Storm", in: "3 d at 12:00" }));
    await world.gm.do(schedule(DERELICT, { in: "400 d", conditions: { glare: true } }));
    await activate(world, DERELICT);
    await happen(world);
    await activate(world, CANTINA);
    expect(world.waits()).toEqual([76 * HOUR]);
  });

  it("is shown, and waits for Start, with the day that it has now", async () => {
    const world = await prepared();
    await world.gm.do(pass(22 * HOUR));
    const { id } = await world.gm.do(schedule(CANTINA, { name: "Ship", in: "2 d at 06:00" }));
    await activate(world, DERELICT);
    await world.gm.do(pass(4 * HOUR));
    const [shown] = eventsAsTyped(world.snapshot(), world.snapshot().places.get(CANTINA));
    for (const byHand of [true, false]) await world.gm.do(schedule(CANTINA, { id, byHand }));
    await activate(world, CANTINA);
    expect([shown.hour, world.waits()]).toEqual([DAY + 6 * HOUR, [28 * HOUR]]);
  });

  it("keeps its hour when its scene becomes the deck plan of a running ship", async () => {
    const world = await prepared();
    await create(world.network, { [SHIP]: ship("Orun") });
    await world.gm.do(schedule(DERELICT, BELL));
    await world.gm.do({ type: "moveParty", place: SHIP });
    await world.gm.do(schedule(SHIP, { name: "Arrival", in: "20 d" }));
    await world.gm.do(pass(2 * DAY + 15 * HOUR));
    await world.gm.do({ type: "markInside", scene: DERELICT, vessel: SHIP });
    expect(world.waits(SHIP)[0]).toBe(3 * HOUR);
  });

  it.each([
    ["tonight at 9", 6],
    ["tonight at 9:30 pm", 6.5],
    ["tonight at 12", 9],
    ["tonight at 2", 11],
    ["1 d at 00:00", 9],
    ["1 d at 24:00", 33],
    ["tomorrow at midnight", 33],
  ])("that is typed at 15:00 as %s is %d h away", async (typed, hours) => {
    const world = await prepared();
    await world.gm.do(pass(15 * HOUR));
    await world.gm.do(schedule(CANTINA, { name: "Raid", in: typed }));
    expect(world.waits()).toEqual([hours * HOUR]);
  });

  it("keeps its days in a preset, and while it waits for Start", async () => {
    const world = await prepared();
    await world.gm.do(pass(20 * HOUR));
    const { id } = await world.gm.do(schedule(CANTINA, { name: "Storm", in: "3 d at 12:00" }));
    const plan = planOf(world.snapshot(), world.snapshot().places.get(CANTINA));
    await world.gm.do(schedule(CANTINA, { id, byHand: true }));
    await world.gm.do(pass(12 * HOUR));
    await world.gm.do({ ...expose(PARTY, {}), plan });
    await world.gm.do({ type: "startEvent", target: CANTINA, id });
    expect([world.waits(), world.waits(PARTY)]).toEqual([[76 * HOUR], [76 * HOUR]]);
  });

  it.each([
    ["a day's step that is taken back", async ({ moveClock }) => (await moveClock(DAY), moveClock(-DAY)), 0],
    ["a leap that is taken back", async ({ moveClock }) => (await moveClock(9 * DAY), moveClock(-9 * DAY)), 0],
    ["a rewind", ({ moveClock }) => moveClock(-13 * HOUR), -13 * HOUR],
    [
      "the Undo of an act before noon",
      async (world) => (
        await world.gm.do(expose(DERELICT, { cold: HOUR })),
        await tick(world, 20, MINUTE),
        world.gm.do(UNDO)
      ),
      20 * MINUTE,
    ],
  ])("keeps its date through %s", async (_what, happen, moved) => {
    const world = await prepared();
    await world.gm.do(pass(12 * HOUR - 10 * MINUTE));
    await world.gm.do(schedule(CANTINA, { name: "Ship", in: "3 d at 12:00" }));
    await happen(world);
    expect(world.waits()).toEqual([3 * DAY + 10 * MINUTE - moved]);
  });

  it.each([
    ["before it, is passed after it", 12 * HOUR, 6, 5.5 * HOUR, [10, 10]],
    ["around it, is passed later", 18 * HOUR - 10 * MINUTE, 2, HOUR, [10, 10]],
    ["from before it until long after, is passed later", 18 * HOUR - 10 * MINUTE, 9, HOUR, [0, 10]],
  ])("strikes once when uncounted time %s", async (_when, from, steps, later, losses) => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(from));
    await world.gm.do(expose(ANN, { underwater: true }));
    await tick(world, steps, 10 * MINUTE);
    await world.gm.do(expose(ANN, { underwater: null }));
    await world.gm.do(pass(later));
    const first = world.lost();
    await world.gm.do(answer("apply"));
    expect([first, world.lost()]).toEqual(losses);
  });

  it("strikes once on a day whose evening is rewound", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(19 * HOUR));
    await world.moveClock(-2 * HOUR);
    await world.gm.do(pass(90 * MINUTE));
    expect(world.lost()).toBe(10);
  });

  it("counts down to its hour while the clocks stand still", async () => {
    const world = await prepared();
    const { id } = await world.gm.do(schedule(CANTINA, { ...BELL, byHand: true }));
    await world.gm.do(pass(18 * HOUR - 10 * MINUTE));
    await world.gm.do(expose(ANN, { underwater: true }));
    await world.gm.do({ type: "startEvent", target: CANTINA, id });
    const { count } = world.snapshot().head;
    await tick(world, 3, MINUTE);
    expect([world.waits(), world.snapshot().head.count]).toEqual([[7 * MINUTE], count]);
  });

  it("is forecast in a region", async () => {
    const world = await prepared();
    const porch = `${CANTINA}.Region.r.RegionBehavior.b`;
    await create(world.network, { [porch]: region("Porch", {}) });
    await world.gm.do(schedule(porch, FLARE));
    const afters = (whatIf) => courseAhead(world.snapshot(), DAY, whatIf).shifts.map(({ after }) => after);
    expect([afters({}), afters({ place: porch })]).toEqual([[], [0, 18 * HOUR, 18 * HOUR + 10 * MINUTE]]);
  });

  it.each(["apply", "ignore"])("comes at its hour after a leap that is answered with %s", async (choice) => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { ...BELL, in: "20 d at 6 pm" }));
    await world.moveClock(9 * DAY + 4 * HOUR);
    await world.gm.do(answer(choice));
    await world.gm.do(pass(30 * DAY));
    expect(world.hour()).toBe(18);
  });

  it("comes at its hour while uncounted time is left unanswered", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, BELL));
    await world.moveClock(2 * DAY + 4 * HOUR);
    await world.gm.do(pass(DAY));
    expect(world.hour()).toBe(18);
  });

  it.each([
    ["17:00 to 17:50", 17 * HOUR, 5, [0, 10]],
    ["17:55 to 18:15", 18 * HOUR - 5 * MINUTE, 2, [10, 10]],
  ])("strikes once when a picture is shown from %s, and that time is passed", async (_when, from, steps, losses) => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(from));
    await activate(world, PICTURE);
    await tick(world, steps, 10 * MINUTE);
    await activate(world, CANTINA);
    await world.gm.do(answer("apply"));
    const first = world.lost();
    await world.gm.do(pass(HOUR));
    expect([first, world.lost()]).toEqual(losses);
  });

  it("does not come again when the uncounted time that put it off is dismissed just after it", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await wet(world, 1, 20 * HOUR);
    await world.gm.do(pass(22 * HOUR + 20 * MINUTE));
    await world.gm.do(answer("ignore"));
    expect([world.lost(), world.waits()]).toEqual([10, [DAY - 20 * MINUTE]]);
  });

  it("is not put off for a day by two uncounted minutes around its hour", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, BELL));
    await world.gm.do(pass(18 * HOUR - MINUTE));
    await world.gm.do(expose(ANN, { underwater: true }));
    await tick(world, 2, MINUTE);
    await world.gm.do(expose(ANN, { underwater: null }));
    expect(await world.gm.do(pass(DAY))).toEqual({ passed: 1 });
  });
});

describe("an event that lasts until dawn, and is prepared at 04:00,", () => {
  const start = (world, id) => world.gm.do({ type: "startEvent", target: DERELICT, id });

  it.each([
    ["in 20 min", { in: "20 min" }],
    ["now", { in: "now" }],
    ["at 22:00", { in: "22:00" }],
    ["after uncounted time", { in: "5 h" }, (world) => wet(world, 1, 2 * HOUR)],
    ["when it is moved", { in: "21:00" }, (world, id) => world.gm.do(schedule(DERELICT, { id, in: "23:00" }))],
    [
      "on Start",
      { in: "20 min", byHand: true },
      async (world, id) => (await world.gm.do(pass(HOUR)), start(world, id)),
    ],
    ["on Start now", { in: "3 d" }, start],
  ])("ends at dawn if it begins %s on a place that first runs at 20:00", async (_when, timing, happen) => {
    const world = await prepared();
    await world.moveClock(4 * HOUR);
    const { id } = await world.gm.do(schedule(DERELICT, { ...timing, for: "until dawn", conditions: { glare: true } }));
    await world.moveClock(16 * HOUR);
    await activate(world, DERELICT);
    await happen?.(world, id);
    const [{ at, seconds }] = world.eventsAt(DERELICT);
    expect(world.hour() + (at + seconds) / HOUR).toBe(24 + 6);
  });

  it("is accepted with a daily repeat, whatever the clock says", async () => {
    const world = await prepared();
    await world.moveClock(6 * HOUR);
    await world.gm.do(schedule(DERELICT, { in: "now", for: "until dawn", every: "1 d", conditions: { glare: true } }));
    expect(world.eventsAt(DERELICT)).toHaveLength(1);
  });
});

describe("an event that lasts until dawn", () => {
  async function night(timing, at = 20) {
    const world = await prepared({ hp: 10_000 });
    await world.moveClock(at * HOUR);
    const { id } = await world.gm.do(schedule(CANTINA, { ...timing, for: "until dawn", conditions: { glare: true } }));
    const endsIn = (place = CANTINA) => world.eventsAt(place).map((event) => event.at + event.seconds)[0];
    return { ...world, id, endsIn };
  }

  it.each([
    ["a side trip", (world, seconds) => world.away(seconds)],
    ["uncounted time", (world, seconds) => wet(world, 1, seconds)],
    ["time that is dismissed", async (world, seconds) => (await wet(world, 1, seconds), world.gm.do(answer("ignore")))],
  ])("ends then, or at once, after %s while it is under way", async (_what, lose) => {
    for (const [hours, left] of [
      [8, HOUR],
      [11, 1],
    ]) {
      const world = await night({ in: "now" });
      await world.gm.do(pass(HOUR));
      await lose(world, hours * HOUR);
      expect(world.endsIn()).toBe(left);
    }
  });

  it("ends at dawn within a leap that is passed", async () => {
    const world = await night({ in: "now" });
    await world.moveClock(3 * DAY);
    await passAll(world, answer("apply"));
    expect(world.lost()).toBe(10 * 60);
  });

  it("ends then in a preset that is saved while it is under way", async () => {
    const world = await night({ in: "now" });
    const plan = planOf(world.snapshot(), world.snapshot().places.get(CANTINA));
    await world.gm.do(pass(6 * HOUR));
    await world.gm.do({ ...expose(PARTY, {}), plan });
    expect(world.endsIn(PARTY)).toBe(4 * HOUR);
  });

  it("waits for the next day if it has missed its end too", async () => {
    const world = await night({ in: "05:30" }, 5);
    await world.away(70 * MINUTE);
    expect([world.waits(), world.endsIn()]).toEqual([[DAY - 40 * MINUTE], DAY - 10 * MINUTE]);
  });

  it.each([
    ["Start now", (world) => world.gm.do({ type: "startEvent", target: CANTINA, id: world.id }), 22],
    ["coming late", (world) => world.away(7.5 * HOUR), 22],
    [
      "a new hour",
      async (world) => (await world.gm.do(pass(DAY)), world.gm.do(schedule(CANTINA, { id: world.id, in: "19:00" }))),
      19,
    ],
  ])("ends then every night after %s", async (_what, happen, hour) => {
    const world = await night({ in: "22:00", every: "1 d" }, 15);
    await happen(world);
    await world.gm.do(pass(2 * DAY));
    await world.gm.do(pass("until 12:00"));
    const before = world.lost();
    await world.gm.do(pass(2 * DAY));
    expect(world.lost() - before).toBe(2 * (30 - hour) * 60);
  });
});

describe("the repeats of such an event", () => {
  it.each([
    ["1 d", 10 * HOUR],
    ["7 d", 6 * DAY + 10 * HOUR],
    ["5 h", 4 * HOUR],
  ])("every %s are %i s away at 08:00, after an hour's running since the first", async (every, left) => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { ...FLARE, every, for: MINUTE }));
    await world.gm.do(pass(19 * HOUR));
    await world.away(13 * HOUR);
    expect(world.waits()).toEqual([left]);
  });

  it("keep their weekday through a leap that is dismissed", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { ...FLARE, every: "7 d" }));
    await world.moveClock(40 * DAY);
    await world.gm.do(answer("ignore"));
    expect(world.waits()).toEqual([2 * DAY + 18 * HOUR]);
  });

  it("keep their week when one is ended early", async () => {
    const world = await prepared();
    const { id } = await world.gm.do(schedule(CANTINA, { ...FLARE, every: "7 d" }));
    await world.gm.do(pass(18 * HOUR + MINUTE));
    await world.gm.do({ type: "unschedule", target: CANTINA, id, thisTime: true });
    expect(world.waits()).toEqual([7 * DAY - MINUTE]);
  });

  it("keep their hour when the place stopped during one, in the forecast too", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(18 * HOUR + 4 * MINUTE));
    await world.away(14 * HOUR - 4 * MINUTE);
    const { shifts } = courseAhead(world.snapshot(), 11 * HOUR, {});
    expect(shifts.map(({ after }) => after)).toEqual([6 * MINUTE, 10 * HOUR, 10 * HOUR + 10 * MINUTE]);
    await world.gm.do(pass(11 * HOUR));
    expect(world.lost()).toBe(20);
  });

  it("keep their hour through Start now, and in a preset that is saved during one", async () => {
    const world = await prepared();
    const { id } = await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do({ type: "startEvent", target: CANTINA, id });
    const plan = planOf(world.snapshot(), world.snapshot().places.get(CANTINA));
    await world.gm.do({ ...expose(DERELICT, {}), plan });
    await world.gm.do(pass(HOUR));
    await world.gm.do({ type: "keepRunning", scene: DERELICT, keep: true });
    expect([world.waits(), world.waits(DERELICT)]).toEqual([[41 * HOUR], [41 * HOUR]]);
  });

  it.each([
    ["1 d", 10],
    ["30 h", 8],
  ])("every %s come %i times in eight days of 30 hours, in one step or many", async (every, times) => {
    for (const steps of [1, 40]) {
      const world = await prepared({ calendar: { ...EARTH, daySeconds: 30 * HOUR } });
      await world.gm.do(schedule(CANTINA, { ...FLARE, in: "08:00", every, for: MINUTE }));
      for (let step = 0; step < steps; step++) await world.gm.do(pass((240 * HOUR) / steps));
      expect(world.lost()).toBe(times);
    }
  });
});

describe("dates that go by in uncounted time", () => {
  it.each([
    ["passed at once", (world) => passAll(world, answer("apply"))],
    ["passed an hour later", async (world) => (await passAll(world, pass(HOUR)), passAll(world, answer("apply")))],
    ["dismissed", (world) => world.gm.do(answer("ignore"))],
    ["left alone", () => undefined],
  ])("keep their order and their distance when that is %s", async (_how, then) => {
    for (const minutes of [43, 60, 90, 200]) {
      const world = await prepared();
      await world.gm.do(schedule(CANTINA, { in: "18:00", conditions: { glare: true } }));
      await world.gm.do(schedule(CANTINA, { in: "18:30", conditions: { glare: null } }));
      await world.gm.do(pass(18 * HOUR - 10 * MINUTE));
      await wet(world, minutes, MINUTE);
      await then(world);
      await passAll(world, pass(2 * DAY));
      expect([world.conditions(), world.lost()]).toEqual([{}, 30]);
    }
  });

  it("are played for a daily event after three days of a picture, and any other keeps its days", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(schedule(CANTINA, { ...FLARE, in: "1 d at 12:00", every: null }));
    await activate(world, PICTURE);
    await world.moveClock(3 * DAY);
    await activate(world, CANTINA);
    await passAll(world, answer("apply"));
    expect([world.lost(), world.waits()]).toEqual([30, [18 * HOUR, 36 * HOUR]]);
  });

  it("are all played after a repeat has come meanwhile", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.moveClock(9 * DAY + 17 * HOUR);
    await world.gm.do(pass(90 * MINUTE));
    await world.gm.do(answer("apply"));
    expect(world.lost()).toBe(100);
  });
});

it.each([
  ["a rewind", (world) => world.moveClock(-HOUR), 7 * DAY - 2 * HOUR - MINUTE],
  [
    "a leap that is dismissed",
    async (world) => (await world.moveClock(3 * DAY), world.gm.do(answer("ignore"))),
    4 * DAY - 3 * HOUR - MINUTE,
  ],
  [
    "End now on a scene that has stopped",
    async (world, id) => {
      await activate(world, DERELICT);
      await world.gm.do({ type: "unschedule", target: CANTINA, id, thisTime: true });
      await activate(world, CANTINA);
    },
    7 * DAY - 3 * HOUR - MINUTE,
  ],
])("keeps the date of a weekly repeat through %s while it is under way", async (_what, happen, left) => {
  const world = await prepared();
  const { id } = await world.gm.do(schedule(CANTINA, { ...FLARE, every: null }));
  await world.gm.do(pass(DAY));
  await world.gm.do(pass(MINUTE));
  await world.gm.do(schedule(CANTINA, { id, every: "7 d" }));
  await happen(world, id);
  await world.gm.do(pass(3 * HOUR));
  expect([world.waits(), world.lost() <= 10]).toEqual([[left], true]);
});

it("brings a daily event at its hour, whatever the evening before", async () => {
  const doings = [
    (world) => world.gm.do(pass(5 * HOUR + 7 * MINUTE)),
    (world) => tick(world, 7, 10 * MINUTE),
    (world) => world.moveClock(2 * DAY + 3 * HOUR),
    (world) => world.moveClock(-2 * HOUR),
    (world) => world.away(9 * HOUR),
    (world) => activate(world, PICTURE),
    (world) => activate(world, CANTINA),
    ...[UNDO, ...["apply", "ignore", "resume"].map(answer)].map((command) => (world) => world.gm.do(command)),
  ];
  const property = fc.asyncProperty(fc.array(fc.constantFrom(...doings), { size: "medium" }), async (evening) => {
    const world = await prepared({ hp: 10_000 });
    await world.gm.do(schedule(CANTINA, { ...BELL, every: "1 d" }));
    for (const doing of evening.slice(0, 12)) await doing(world).catch((error) => expect(error.code).toBeDefined());
    await activate(world, CANTINA);
    await world.gm.do(answer("resume")).catch(({ code }) => expect(code).toBe("noQuestion"));
    fc.pre(world.waits().length > 0);
    // One whose date has just gone by comes at once.
    if ((await world.gm.do(pass(3 * DAY))).passed === 1) await world.gm.do(pass(3 * DAY));
    expect(world.hour()).toBe(18);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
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
