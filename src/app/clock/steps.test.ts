import { describe, expect, it } from "vitest";
import { cardsOf, noticesOf } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";

const ANN = "Actor.ann";

async function thirsty(hp = 200, documents = {}) {
  const world = await openWorld({ [ANN]: actor("Ann", { hp, owners: ["ann"] }), ...documents });
  await world.gm.do({ type: "expose", targets: [ANN], conditions: { thirst: true } });
  return {
    ...world,
    lost: () => hp - world.ann.status(ANN).hp,
    question: () => Object.keys(noticesOf(world.gm))[0],
  };
}

describe("the world clock", () => {
  it("writes nothing on a tick with nothing due", async () => {
    const { network, moveClock } = await thirsty();
    network.log.length = 0;
    for (let hour = 0; hour < 11; hour++) await moveClock(HOUR);
    expect(network.log.filter(({ from }) => from)).toEqual([]);
  });

  it("stops Pass time where a player character breaks, and only then moves", async () => {
    const { gm, network } = await thirsty(3);
    expect(await gm.do({ type: "passTime", seconds: "10 d" })).toEqual({ passed: 36 * HOUR });
    expect([network.documents.time, gm.status(ANN).state]).toEqual([36 * HOUR, "broken"]);
  });

  it("never charges a span twice after a rewind, and never refunds it", async () => {
    const { moveClock, lost, question } = await thirsty();
    await moveClock(13 * HOUR);
    await moveClock(-5 * HOUR);
    expect([lost(), question()]).toEqual([1, "rewind"]);
    await moveClock(15 * HOUR);
    expect([lost(), question()]).toEqual([1, undefined]);
    await moveClock(HOUR);
    expect(lost()).toBe(2);
  });

  it.each([
    ["resume", 1],
    ["keep", 0],
  ])("asks after a rewind, and obeys %s", async (choice, damage) => {
    const { gm, moveClock, lost, question } = await thirsty();
    await moveClock(11 * HOUR);
    await moveClock(-20 * HOUR);
    await moveClock(-20 * HOUR);
    expect(question()).toBe("rewind");
    await gm.do({ type: "answer", choice });
    await moveClock(HOUR);
    expect([lost(), question()]).toEqual([damage, undefined]);
  });

  it.each([
    ["apply", 81],
    ["ignore", 1],
  ])("hurts nobody in a leap of 40 days until told to %s it", async (choice, damage) => {
    const { gm, moveClock, lost, question } = await thirsty();
    await moveClock(11 * HOUR);
    await moveClock(40 * DAY);
    expect([lost(), question()]).toEqual([0, "uncounted"]);
    expect(await gm.do({ type: "passTime", seconds: 1 })).toEqual({ passed: 1 });
    await gm.do({ type: "answer", choice });
    await moveClock(HOUR);
    expect(lost()).toBe(damage);
  });

  it("asks again when the answer is undone, and stops asking if the clock is put back", async () => {
    const { gm, moveClock, lost, question } = await thirsty();
    await moveClock(40 * DAY);
    await gm.do({ type: "answer", choice: "apply" });
    await gm.do({ type: "undo" });
    expect([lost(), question()]).toEqual([0, "uncounted"]);
    await moveClock(-40 * DAY);
    expect([lost(), question()]).toEqual([0, undefined]);
  });

  it("asks only about what is left of a leap that is partly put back", async () => {
    const { gm, moveClock, lost, question } = await thirsty();
    await moveClock(40 * DAY);
    await moveClock(-39 * DAY);
    expect([lost(), question()]).toEqual([0, "uncounted"]);
    await gm.do({ type: "answer", choice: "apply" });
    expect([lost(), question()]).toEqual([2, undefined]);
  });

  it("asks anew at a second leap, about both, and plays them on the conditions of today", async () => {
    const { gm, network, moveClock, lost } = await thirsty(500);
    await moveClock(40 * DAY);
    await gm.do({ type: "expose", targets: [ANN], conditions: { thirst: false, hunger: true } });
    await moveClock(32 * DAY);
    expect(noticesOf(gm)).toEqual({ uncounted: 72 * DAY });
    expect(cardsOf(network).flatMap(({ questions }) => questions)).toEqual(["uncounted", "uncounted"]);
    await gm.do({ type: "answer", choice: "apply" });
    expect(lost()).toBe(72 / 2);
  });

  it("keeps a newer leap when the answer to an older one is undone, and takes both back with the clock", async () => {
    const { gm, moveClock, question } = await thirsty();
    await moveClock(40 * DAY);
    await gm.do({ type: "answer", choice: "ignore" });
    await moveClock(31 * DAY);
    await gm.do({ type: "undo" });
    expect(noticesOf(gm)).toEqual({ uncounted: 71 * DAY });
    await moveClock(-71 * DAY);
    expect(question()).toBeUndefined();
  });

  it("does not charge twice for hours that are rewound while an earlier leap is unanswered", async () => {
    const { gm, moveClock, lost } = await thirsty();
    await moveClock(40 * DAY);
    await moveClock(13 * HOUR);
    await moveClock(-13 * HOUR);
    expect(noticesOf(gm)).toEqual({ uncounted: 40 * DAY, rewind: 13 * HOUR });
    await moveClock(13 * HOUR);
    expect(lost()).toBe(1);
  });

  it("asks when a calendar's slider is dragged back 17 hours and on 8, and doses from then if told to", async () => {
    const { gm, network, moveClock } = await openWorld();
    network.dice = always(1);
    await gm.do({ type: "expose", targets: [ANN], conditions: { radiation: "strong" } });
    for (let hour = 0; hour < 17; hour++) await moveClock(-HOUR);
    for (let hour = 0; hour < 8; hour++) await moveClock(HOUR);
    expect(gm.status(ANN).radiation.total).toBe(0);
    expect(noticesOf(gm)).toEqual({ rewind: 9 * HOUR });
    expect(cardsOf(network).map(({ questions }) => questions)).toEqual([["rewind"]]);
    await gm.do({ type: "answer", choice: "resume" });
    await moveClock(HOUR);
    expect(gm.status(ANN).radiation.total).toBe(1);
  });

  it("does not take two steps of 20 days, or a long Pass time, for a leap", async () => {
    const { gm, network, moveClock, lost } = await thirsty();
    network.moveClock(20 * DAY);
    await moveClock(20 * DAY);
    await gm.do({ type: "passTime", seconds: 40 * DAY });
    expect(lost()).toBe(160);
  });

  it("does not keep a rewound hour as a part-interval", async () => {
    const { gm, network, moveClock } = await openWorld();
    const expose = (radiation) => gm.do({ type: "expose", targets: [ANN], conditions: { radiation } });
    network.dice = always(1);
    await expose("extreme");
    await moveClock(-HOUR);
    await expose("none");
    await expose("weak");
    await moveClock(DAY);
    expect(gm.status(ANN).radiation.total).toBe(1);
  });

  it("backdates a condition", async () => {
    const { gm, moveClock } = await openWorld();
    await gm.do({ type: "expose", targets: [ANN], conditions: { thirst: true }, since: "30 h" });
    expect(gm.status(ANN).hp).toBe(5);
    await moveClock(6 * HOUR);
    expect(gm.status(ANN).hp).toBe(4);
  });

  it("stands still for someone exempt, and takes up where it left off", async () => {
    const { gm, moveClock, lost } = await thirsty();
    await moveClock(11 * HOUR);
    await gm.do({ type: "setUp", targets: [ANN], exempt: true });
    await moveClock(5 * DAY);
    await gm.do({ type: "setUp", targets: [ANN], exempt: false });
    expect(lost()).toBe(0);
    await moveClock(HOUR);
    expect(lost()).toBe(1);
  });

  it("charges an actor brought back from a compendium nothing for its time there", async () => {
    const { gm, network, moveClock, lost } = await thirsty();
    const stored = network.documents.get(ANN);
    network.commit({ kind: "remove", uuid: ANN });
    await moveClock(20 * DAY);
    network.commit({ kind: "create", uuid: ANN, data: stored });
    await network.quiet();
    await gm.do({ type: "passTime", seconds: 12 * HOUR });
    expect(lost()).toBe(1);
  });

  it("gives the time of death on the world's clock after an ignored leap", async () => {
    const { gm, network, moveClock } = await thirsty();
    await moveClock(40 * DAY);
    await gm.do({ type: "answer", choice: "ignore" });
    network.dice = always(2);
    await gm.do({ type: "expose", targets: [ANN], conditions: { vacuum: true } });
    await gm.do({ type: "coriolis.decide", targets: [ANN], choice: "accept" });
    expect(gm.status(ANN).diesAt).toBe(40 * DAY + 2 * MINUTE);
  });

  it("leaves alone an NPC who was never exposed", async () => {
    const guard = actor("Guard", { type: "npc" });
    const { edit, moveClock, gm } = await openWorld({ "Actor.guard": guard });
    for (const uuid of [ANN, "Actor.guard"]) await edit(uuid, { "system.hp.value": 2 });
    await moveClock(3 * HOUR);
    expect([gm.status(ANN).hp, gm.status("Actor.guard").hp]).toEqual([5, 2]);
  });
});
