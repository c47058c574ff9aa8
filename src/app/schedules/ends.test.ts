import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { activate, answer, expose, pass } from "../../../test/support/campaign.js";
import { CANTINA, DERELICT, passAll, prepared, wet } from "../../../test/support/cantina.js";
import { PARTY, schedule } from "../../../test/support/weather.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { planOf } from "./plan.js";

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

  it.each([
    ["set back a minute", -MINUTE, 9 * HOUR + MINUTE],
    ["a month and 15 hours on", 30 * DAY + 15 * HOUR, 18 * HOUR],
  ])("goes on until dawn on a scene that is shown again with the clock %s", async (_how, seconds, left) => {
    const world = await night({ in: "now" });
    await world.gm.do(pass(HOUR));
    await activate(world, DERELICT);
    await world.moveClock(seconds);
    await activate(world, CANTINA);
    expect(world.endsIn()).toBe(left);
  });

  it("lasts until its daily repeat if it begins at dawn", async () => {
    const world = await night({ in: "06:00", every: "1 d" }, 5);
    for (const hours of [2, 1]) await world.gm.do(pass(hours * HOUR));
    expect([world.conditions(), world.endsIn()]).toEqual([{ glare: true }, 22 * HOUR - 1]);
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

it.each(["en", "de", "es", "fr", "pt-BR", "sv"])("reads Lasts as the form shows it in %s", async (language) => {
  const [{ schedule: texts }] = Object.values(JSON.parse(readFileSync(`lang/${language}.json`, "utf8")));
  const world = await prepared();
  await world.gm.do(schedule(CANTINA, { in: "1 h", for: texts.until.replace("{time}", "06:00") }));
  expect(world.eventsAt(CANTINA)).toMatchObject([{ seconds: 5 * HOUR }]);
});

it("asks what 20:00 means under Lasts, if the event begins at a time of day", async () => {
  const world = await prepared();
  await expect(world.gm.do(schedule(CANTINA, { in: "18:00", for: "20:00" }))).rejects.toThrow("ambiguousLength");
  await world.gm.do(schedule(CANTINA, { in: "1 h", for: "20:00" }));
  expect(world.eventsAt(CANTINA)).toMatchObject([{ seconds: 20 * HOUR }]);
});
