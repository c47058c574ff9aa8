import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actor, openWorld, region } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { HISTORY_LENGTH } from "../storage/ledger.js";

const ANN = "Actor.ann";
const LEAK = "Scene.deck.Region.leak.RegionBehavior.leak";
const expose = (conditions, target = ANN) => ({ type: "expose", targets: [target], conditions });
const UNDO = { type: "undo" };

/** Everything that the rules or a player can see. */
function visible({ table, documents }) {
  const { world, actors, users, places } = readSnapshot(table);
  return {
    world,
    users,
    places,
    time: documents.time,
    badges: [...actors.values()].map(({ badges }) => badges.sort()),
  };
}

const target = fc.constantFrom(ANN, "Actor.bo", "Actor.guard");
const conditions = fc.constantFrom(
  { radiation: "strong" },
  { radiation: "extreme" },
  { thirst: true },
  { cold: HOUR },
  { vacuum: true },
  { vacuum: null, radiation: null },
  { flames: 3 },
);
const command = fc.oneof(
  fc.tuple(conditions, fc.oneof(target, fc.constant("party"))).map((given) => expose(...given)),
  fc.constantFrom(10, 600, HOUR, DAY, 9 * DAY).map((seconds) => ({ type: "passTime", seconds })),
  fc
    .tuple(target, fc.constantFrom("pray", "accept"))
    .map(([uuid, choice]) => ({ type: "coriolis.decide", targets: [uuid], choice })),
  fc
    .tuple(target, fc.constantFrom("takePoint", "drank", "suitUp", "rescue", "revive"))
    .map(([uuid, action]) => ({ type: "act", targets: [uuid], action })),
);
const evening = [fc.array(command, { minLength: 4, maxLength: 14 }), fc.nat()];
const open = (seed) => openWorld({ "Actor.bo": actor("Bo"), "Actor.guard": actor("Guard", { type: "npc" }) }, { seed });
const SEEDED = { seed: 3, numRuns: 60 };

describe("undo", () => {
  it("restores each earlier state in turn, back to the start", () =>
    fc.assert(
      fc.asyncProperty(...evening, async (commands, seed) => {
        const { gm } = await open(seed);
        const states = [visible(gm)];
        for (const each of commands) {
          await gm.do(each).catch(() => {});
          states[readSnapshot(gm.table).head.history.length] = visible(gm);
        }
        for (const state of states.toReversed().slice(1)) {
          await gm.do(UNDO);
          expect(visible(gm)).toEqual(state);
        }
        await expect(gm.do(UNDO)).rejects.toThrow("nothingToUndo");
      }),
      SEEDED,
    ));

  it("forgives a span that someone else's clock passed, and leaves that clock alone", async () => {
    const { gm, moveClock, network } = await openWorld();
    await gm.do(expose({ thirst: true }));
    await moveClock(11 * HOUR);
    await moveClock(2 * DAY);
    await gm.do(UNDO);
    expect([gm.status(ANN).hp, network.documents.time]).toEqual([7, 59 * HOUR]);
    await gm.do({ type: "answer", choice: "resume" });
    await moveClock(HOUR);
    expect(gm.status(ANN).hp).toBe(6);
  });

  it("takes back timers that were started after the span, with the span", async () => {
    const { gm, edit, moveClock, network } = await openWorld({ "Scene.deck": { name: "Deck" } });
    await gm.do(expose({ radiation: "extreme" }, "Scene.deck"));
    await gm.do({ type: "passTime", seconds: 3 * DAY });
    await edit(ANN, { token: {} });
    await gm.do(UNDO);
    network.dice = always(1);
    await moveClock(60);
    expect(gm.status(ANN).radiation.total).toBe(1);
  });

  it.each([
    ["into", [], [LEAK], 1],
    ["out of", [LEAK], [], 0],
  ])("keeps a later change of regions %s radiation, whose clock starts from now", async (_way, first, then, points) => {
    const { gm, edit, moveClock, network } = await openWorld({
      "Scene.deck": { name: "Deck" },
      [LEAK]: region("Leak", {}),
    });
    network.dice = always(1);
    await edit(ANN, { token: { behaviours: first } });
    await gm.do(expose({ radiation: "strong" }, LEAK));
    await gm.do(expose({ hunger: true }));
    await edit(ANN, { "token.behaviours": then });
    await moveClock(HOUR - 600);
    if (!points) await moveClock(3 * HOUR);
    await gm.do(UNDO);
    await moveClock(HOUR - 1);
    expect(gm.status(ANN).radiation.total).toBe(0);
    await moveClock(1);
    expect(gm.status(ANN).radiation.total).toBe(points);
    expect(gm.status(ANN).conditions.hunger).toBeUndefined();
  });

  it("names a value that someone has since changed, and changes nothing", async () => {
    const { gm, edit } = await openWorld();
    await gm.do(expose({ thirst: true }));
    await gm.do({ type: "passTime", seconds: DAY });
    await edit(ANN, { "system.hp.value": 1 });
    const before = visible(gm);
    await expect(gm.do(UNDO)).rejects.toMatchObject({
      code: "changedSince",
      words: { name: "Ann", field: { key: "field.hp" } },
    });
    expect(visible(gm)).toEqual(before);
  });

  it("does not delete an injury that someone has since rewritten", async () => {
    const { gm, edit, network } = await openWorld();
    await gm.do(expose({ thirst: true }));
    await gm.do({ type: "passTime", seconds: 4 * DAY });
    await edit(network.documents.ofKind("Item")[0][0], { name: "Parched" });
    await expect(gm.do(UNDO)).rejects.toMatchObject({ code: "changedSince", words: { field: "Parched" } });
  });

  it("takes back the test of a token that was dropped into vacuum, and the move with it", async () => {
    const { gm, edit, network } = await openWorld({ "Scene.deck": { name: "Deck" } });
    await gm.do(expose({ vacuum: true }, "Scene.deck"));
    network.dice = always(1);
    await edit(ANN, { token: {} });
    expect(gm.status(ANN).pending).not.toBeNull();
    await gm.do(UNDO);
    expect([gm.status(ANN).pending, gm.status(ANN).conditions]).toEqual([null, {}]);
  });

  it("reaches back twenty operations, and the ledger grows no further", async () => {
    const { gm, network } = await openWorld();
    for (let count = 0; count < 50; count++) await gm.do({ type: "passTime", seconds: HOUR });
    expect(network.documents.settings.size).toBe(HISTORY_LENGTH + 3);
    for (let count = 0; count < HISTORY_LENGTH; count++) await gm.do(UNDO);
    await expect(gm.do(UNDO)).rejects.toThrow("nothingToUndo");
    expect(network.documents.time).toBe(30 * HOUR);
  });
});

describe("reloading", () => {
  it("changes nothing, at any point of an evening", () =>
    fc.assert(
      fc.asyncProperty(...evening, async (commands, seed) => {
        const [steady, reloading] = [await open(seed), await open(seed)];
        for (const each of commands) {
          reloading.network.drop(reloading.gm);
          reloading.gm = reloading.network.join("gm");
          for (const { gm } of [steady, reloading]) await gm.do(each).catch(() => {});
          expect(visible(reloading.gm)).toEqual(visible(steady.gm));
        }
      }),
      SEEDED,
    ));
});
