import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { activate, ANN, answer, create, expose, pass, tick, UNDO } from "../../../test/support/campaign.js";
import { BELL, CANTINA, DERELICT, FLARE, passAll, PICTURE, prepared, wet } from "../../../test/support/cantina.js";
import { region } from "../../../test/support/memory/cast.js";
import { SHIP, ship } from "../../../test/support/ship.js";
import { PARTY, schedule } from "../../../test/support/weather.js";
import { EARTH } from "../../core/calendar.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { courseAhead } from "../clock/what-if.js";
import { planOf } from "./plan.js";
import { eventsAsTyped } from "./dating.js";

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

  it.each([MINUTE, 5 * HOUR])("keeps its date when the clock is set back by %d s in a stop", async (seconds) => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, { name: "Storm", in: "3 d at 12:00" }));
    await world.gm.do(pass(9 * HOUR));
    await activate(world, DERELICT);
    await world.moveClock(-seconds);
    await activate(world, CANTINA);
    expect(world.waits()).toEqual([75 * HOUR + seconds]);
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

  it("keeps its order when it is typed on a place that stopped between its hours", async () => {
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

  it("comes at once after a short stop in which its schedule is added to", async () => {
    const world = await prepared();
    await world.gm.do(schedule(CANTINA, FLARE));
    await world.gm.do(pass(17 * HOUR));
    await activate(world, PICTURE);
    await world.gm.do(schedule(CANTINA, { name: "Later", in: "5 d" }));
    await world.away(90 * MINUTE);
    expect(world.waits()).toEqual([1, 5 * DAY]);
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
