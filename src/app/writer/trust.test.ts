import { describe, expect, it } from "vitest";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { LIMITS } from "../../core/limits.js";
import { DAY } from "../../core/time.js";
import { FORMAT } from "../storage/format.js";

const ANN = "Actor.ann";
const BO = "Actor.bo";
const FLAG = "flags.harsh-horizon.coriolis";
const OTHERS = {
  [BO]: actor("Bo", { owners: ["bo"] }),
  "Actor.ship": actor("Narzalus", { type: "ship" }),
  "Actor.blank": actor("Blank", { hp: 0 }),
};
const expose = (target, conditions) => ({ type: "expose", targets: [target], conditions });

async function expectRefused({ network }, window, command, refusal) {
  const writes = network.log.length;
  await expect(window.do(command)).rejects.toMatchObject(refusal);
  expect(network.log.length).toBe(writes);
}

describe("a player's request", () => {
  it.each([
    [expose(ANN, { vacuum: false }), "gmOnly"],
    [{ type: "passTime", seconds: DAY, sender: "gm", isGM: true }, "gmOnly"],
    [{ type: "undo" }, "gmOnly"],
    [{ type: "setUp", targets: [ANN], switches: { vacuumSuit: true } }, "gmOnly"],
    [{ type: "act", targets: [ANN], action: "takePoint" }, "gmOnly"],
    [{ type: "act", targets: [BO], action: "suitUp" }, "notOwner"],
    [{ type: "act", targets: [ANN], action: "firstAid", input: { medic: BO } }, "notOwner"],
    [{ type: "coriolis.decide", targets: [BO], choice: "accept" }, "notOwner"],
    [{ type: "coriolis.decide", targets: [ANN, BO], choice: "pray" }, "notOwner"],
    [{ type: "setStats", target: BO, stats: { force: 9 } }, "notOwner"],
    [{ type: "constructor" }, "badRequest"],
    [{ type: "coriolis.decide", targets: "all" }, "badRequest"],
  ])("%j changes nothing", async (command, code) => {
    const world = await openWorld(OTHERS);
    world.network.dice = always(1);
    await world.gm.do(expose("party", { vacuum: true }));
    await expectRefused(world, world.ann, command, { code });
  });

  it("gets a notice when no GM is online", async () => {
    const world = await openWorld();
    world.network.drop(world.gm);
    await world.network.quiet();
    await expectRefused(
      world,
      world.ann,
      { type: "coriolis.decide", targets: [ANN], choice: "pray" },
      { code: "noGM" },
    );
  });

  it("puts the Darkness Point on the player who prayed, and an NPC's prayer spends it", async () => {
    const world = await openWorld({ "Actor.guard": actor("Guard", { type: "npc" }) });
    const { gm, ann, network } = world;
    network.dice = always(1);
    await gm.do({ type: "expose", targets: [ANN, "Actor.guard"], conditions: { vacuum: true } });
    const forGuard = { type: "coriolis.decide", targets: ["Actor.guard"], choice: "pray" };
    await expectRefused(world, gm, forGuard, { code: "noDarkness" });
    await ann.do({ type: "coriolis.decide", targets: [ANN], choice: "pray" });
    expect(network.documents.get("User.ann").darkness).toBe(1);
    await gm.do(forGuard);
    expect(network.documents.get("User.ann").darkness).toBe(0);
  });
});

describe("bad input", () => {
  it.each([
    [expose(ANN, { thirst: true, plague: true }), { code: "unknownField", words: { id: "plague" } }],
    [expose(ANN, { gravity: 2 }), { code: "unknownField", words: { id: "gravity" } }],
    [expose(ANN, { cold: NaN }), { words: { id: "cold" } }],
    [expose(ANN, { cold: -5 }), { code: "negative", words: { id: "cold" } }],
    [
      { type: "setStats", target: "Actor.ship", stats: {} },
      { code: "notAPerson", words: { name: "Narzalus" } },
    ],
    [expose("Actor.blank", { thirst: true }), { code: "missingStat", words: { name: "Blank", id: "hp" } }],
    [expose("Actor.nobody", { thirst: true }), { code: "unknownActor" }],
    [{ type: "passTime", seconds: -1 }, { code: "negative" }],
    [{ type: "passTime", seconds: "soon" }, { code: "notASpan" }],
    [
      { type: "passTime", seconds: LIMITS.spanSeconds + 1 },
      { code: "outOfRange", words: { id: "seconds" } },
    ],
    [{ type: "passTime" }, { code: "notANumber" }],
    [{ type: "coriolis.decide", targets: [ANN], choice: "pray" }, { code: "nothingPending" }],
  ])("%j is refused by name", async (command, refusal) => {
    const world = await openWorld(OTHERS);
    await expectRefused(world, world.gm, command, refusal);
  });
});

describe("stored data that cannot be read", () => {
  it.each([
    ["cut short", (flag) => flag.slice(0, 40), "damaged"],
    ["of the wrong kind", () => ({ thirst: "very" }), "damaged"],
    ["with a timer edited", (flag) => flag.replace(/"dueAt":\d+/, '"dueAt":"soon"'), "damaged"],
    ["with a condition edited", (flag) => flag.replaceAll('"thirst":true', '"thirst":"very"'), "damaged"],
    ["from a newer format", (flag) => flag.replace(`"format":${FORMAT}`, `"format":${FORMAT + 1}`), "newerFormat"],
  ])("%s is named once, stops nobody else and is not overwritten", async (_how, damage, code) => {
    const world = await openWorld({ [BO]: OTHERS[BO] });
    const { gm, edit, network } = world;
    const stored = () => network.documents.get(BO).flags["harsh-horizon"].coriolis;
    await gm.do(expose("party", { thirst: true }));
    const damaged = damage(stored());
    await edit(BO, { [FLAG]: damaged });
    await gm.do({ type: "passTime", seconds: DAY });
    await expectRefused(world, gm, expose(BO, { thirst: false }), { code });
    expect(gm.status(ANN).hp).toBe(5);
    await gm.do({ type: "undo" });
    await expectRefused(world, gm, { type: "undo" }, { code });
    expect(stored()).toEqual(damaged);
    expect(gm.warnings).toMatchObject([{ code, words: { name: "Bo" } }]);
  });

  it("leaves a whole world of a newer format alone", async () => {
    const world = await openWorld();
    const { gm, network, moveClock } = world;
    await gm.do(expose(ANN, { thirst: true }));
    network.commit({ kind: "setting", key: "head", data: { format: FORMAT + 1, anything: true } });
    await moveClock(DAY);
    await expectRefused(world, gm, { type: "passTime", seconds: DAY }, { code: "newerFormat" });
    expect([network.documents.get(ANN).system.hp.value, gm.warnings[0].code]).toEqual([7, "newerFormat"]);
  });
});
