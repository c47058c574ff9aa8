import { describe, expect, it } from "vitest";
import { ANN, noticesOf, cardsOf, expose, pass, UNDO } from "../../../test/support/campaign.js";
import { openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { seededUniform } from "../../core/dice.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";

/** Ann gets a Radiation Point for each minute that counts, and no die hurts her. */
async function inReactor() {
  const world = await openWorld();
  world.network.dice = always(1);
  await world.gm.do(expose(ANN, { radiation: "extreme" }));
  return { ...world, minutes: () => world.gm.status(ANN).radiation.total };
}

const advance = (window, seconds) => window.advance(seconds);

/** A tick leaves the GM's window just after each of our next writes to the clock. */
function crossWrites({ network, gm }, times, seconds) {
  network.fault = ({ ours }) => void (ours && times-- > 0 && advance(gm, seconds));
}

const everAsked = (network) => cardsOf(network).flatMap(({ questions }) => questions);

describe.each([1, 60])("ticks of %i s that cross our step", (tick) => {
  const cases = [10, MINUTE + 30, 5 * MINUTE, HOUR].flatMap((span) => [1, 2, 7].map((times) => [span, times]));

  it.each(cases)("leave Pass time its %i s, crossed %i times", async (span, times) => {
    const world = await inReactor();
    const { network, gm, moveClock, minutes } = world;
    await moveClock(tick);
    crossWrites(world, times, tick);
    await gm.do(pass(span));
    const end = tick + span + times * tick;
    expect([network.documents.time, minutes()]).toEqual([end, Math.floor(end / MINUTE)]);
    expect([everAsked(network), network.warnings]).toEqual([[], []]);
  });

  it.each(cases)("let Undo take back %i s, crossed %i times", async (span, times) => {
    const world = await inReactor();
    const { network, gm, moveClock, minutes } = world;
    await moveClock(tick);
    await gm.do(pass(span));
    crossWrites(world, times, tick);
    await gm.do(UNDO);
    const end = tick + times * tick;
    expect([network.documents.time, minutes()]).toEqual([end, Math.floor(end / MINUTE)]);
    expect([everAsked(network), network.warnings]).toEqual([[], []]);
  });
});

describe.each(["gm", "gm2"])("a calendar in the window of %s that slows from 60 s to 1 s", (user) => {
  /** Its first short tick crosses the step of the last command, and its second is sent after that. */
  async function slowingDownAt(...commands) {
    const world = await inReactor();
    const { network, gm } = world;
    const window = user === "gm" ? gm : network.join(user);
    for (const seconds of [MINUTE, MINUTE]) await Promise.all([window.advance(seconds), network.quiet()]);
    for (const command of commands.slice(0, -1)) await gm.do(command);
    network.latency = () => 20;
    let times = 1;
    network.fault = ({ ours }) => void (ours && times-- > 0 && window.advance(1));
    network.schedule(network.now + 1_000, () => window.advance(1));
    await gm.do(commands.at(-1));
    return [network.documents.time, readSnapshot(gm.table).world.at, noticesOf(gm)];
  }

  it("does not bring back a minute that was undone", async () => {
    expect(await slowingDownAt(pass(MINUTE), UNDO)).toEqual([122, 122, {}]);
  });

  it("has ten passed seconds count once", async () => {
    expect(await slowingDownAt(pass(10))).toEqual([132, 132, {}]);
  });
});

describe("a stale tick that lands after our step was answered", () => {
  it("does not take back Pass time, nor bring back what was undone", async () => {
    const { network, gm, minutes } = await inReactor();
    async function thenStale(command) {
      const { time } = network.documents;
      const answer = gm.relay.request(command);
      await network.quiet(1_500);
      await answer;
      network.commit({ kind: "time", time: time + 1 });
      await network.quiet();
      return [network.documents.time, minutes()];
    }
    expect(await thenStale(pass(HOUR))).toEqual([HOUR + 1, 60]);
    expect(await thenStale(UNDO)).toEqual([2, 0]);
    expect(everAsked(network)).toEqual([]);
  });

  it("is not played as a skip by the GM who takes over", async () => {
    const world = await inReactor();
    const { network, gm, ann } = world;
    network.join("gm2");
    await gm.do(pass(HOUR));
    crossWrites(world, 2, 1);
    await gm.do(UNDO);
    network.drop(gm);
    await network.quiet();
    expect([network.documents.time, ann.status(ANN).radiation.total, everAsked(network)]).toEqual([2, 0, []]);
  });

  it.each([10, 20 * MINUTE])("takes no time from the GM who takes over, after a Pass time of %i s", async (span) => {
    const { network, gm } = await openWorld();
    const other = network.join("gm2");
    await gm.do(expose(ANN, { thirst: true }));
    crossWrites({ network, gm }, 1, 600);
    await gm.do(pass(span));
    network.drop(gm);
    await network.quiet();
    expect([readSnapshot(other.table).world.at, noticesOf(other)]).toEqual([span + 600, {}]);
  });

  it("is told from a step back that the same window sends", async () => {
    const { network, gm } = await inReactor();
    void gm.relay.request(pass(HOUR));
    await network.quiet(500);
    void gm.advance(-HOUR);
    await network.quiet();
    expect([network.documents.time, noticesOf(gm)]).toEqual([0, { rewind: HOUR }]);
  });
});

it.each([100, 300, 450, 700])("passes an hour under a calendar at 1× with %i ms each way", async (latency) => {
  const { network, gm, minutes } = await inReactor();
  network.latency = () => latency;
  for (let second = 0; second < 50; second++) network.schedule(network.now + second * 1_000, () => advance(gm, 1));
  await network.quiet(3_100);
  await gm.do(pass(HOUR));
  expect(network.documents.time).toBeGreaterThan(HOUR);
  expect(network.documents.time).toBeLessThanOrEqual(HOUR + 50);
  expect([minutes(), everAsked(network), network.warnings]).toEqual([60, [], []]);
});

it.each([
  [1, MINUTE],
  [1, HOUR],
  [5, 5 * MINUTE],
  [60, HOUR],
])("keeps each of many quick steps under ticks of %i s and a changing delay: %i s each", async (tick, span) => {
  const TICKS = 40;
  for (let seed = 1; seed <= 60; seed++) {
    const uniform = seededUniform(seed);
    const { network, gm } = await openWorld();
    await gm.do(expose(ANN, { thirst: true }));
    network.latency = () => uniform() * 300;
    for (let count = 0; count < TICKS; count++) network.schedule(network.now + count * 1_000, () => advance(gm, tick));
    await network.quiet(2_100);
    for (const command of [pass(span), pass(span), UNDO, UNDO, pass(span)]) {
      let isAnswered = false;
      void gm.relay.request(command).finally(() => (isAnswered = true));
      while (!isAnswered) await network.quiet(100);
      await network.quiet(uniform() * 1_500);
    }
    await network.quiet();
    // Our writes may overwrite a few ticks, but no step of ours is lost or made twice.
    const ticksLost = (span + TICKS * tick - network.documents.time) / tick;
    expect([seed, ticksLost >= 0 && ticksLost <= 10, everAsked(network), network.warnings]).toEqual([
      seed,
      true,
      [],
      [],
    ]);
  }
});

it("leaves the clock to a module that always puts it back, says so, and deals the harm once", async () => {
  const world = await inReactor();
  const { network, gm, moveClock, minutes } = world;
  crossWrites(world, Infinity, 1);
  await gm.do(pass(HOUR));
  expect([minutes(), everAsked(network), network.warnings]).toMatchObject([60, [], [{ code: "clockRefused" }]]);
  await moveClock(MINUTE);
  expect(minutes()).toBe(61);
});

it.each([
  ["before", ({ kind }) => kind === "time"],
  ["after", ({ key }) => key === "head"],
])("makes the step once if the writer drops %s it, and someone moves the clock", async (_, isLast) => {
  const { network, gm, ann } = await openWorld();
  network.join("gm2");
  await gm.do(expose(ANN, { thirst: true }));
  let moved = 0;
  network.fault = (change, window) => {
    if (window !== gm || !isLast(change)) return;
    network.drop(gm);
    moved = network.documents.time ? -2 * HOUR : 2 * HOUR;
    network.schedule(network.now + 2_500, () => network.moveClock(moved));
  };
  void gm.relay.request(pass(3 * HOUR));
  await network.quiet();
  expect([network.documents.time, ann.status(ANN).hp]).toEqual([3 * HOUR + moved, 7]);
});

it("makes up for a skip that our step has overwritten", async () => {
  const { network, gm } = await openWorld();
  await gm.do(expose(ANN, { thirst: true }));
  network.fault = ({ ours }) => {
    if (!ours) return;
    network.fault = () => null;
    network.moveClock(DAY);
  };
  await gm.do(pass(MINUTE));
  expect([network.documents.time, gm.status(ANN).hp, noticesOf(gm)]).toEqual([DAY + MINUTE, 5, {}]);
});

it.each([600, HOUR])("plays no undone day again when another GM's write of %i s crosses the Undo", async (seconds) => {
  const { network, gm } = await openWorld();
  const other = network.join("gm2");
  await gm.do(expose(ANN, { thirst: true }));
  await gm.do(pass(DAY));
  let times = 1;
  network.fault = ({ ours }) => void (ours && times-- > 0 && other.advance(seconds));
  await gm.do(UNDO);
  expect([network.documents.time, gm.status(ANN).hp, noticesOf(gm)]).toEqual([seconds, 7, {}]);
});
