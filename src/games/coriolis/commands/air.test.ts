import { describe, expect, it } from "vitest";
import { actor, openWorld } from "../../../../test/support/memory/cast.js";
import { always } from "../../../../test/support/scene.js";
import { decodeCard } from "../../../app/cards/card.js";
import { CARD_PATH } from "../../../app/storage/changes.js";
import { HOUR, MINUTE } from "../../../core/time.js";

const [ANN, BO] = ["Actor.ann", "Actor.bo"];
const SUIT = `${ANN}.Item.suit`;
const SPARE = `${ANN}.Item.spare`;
const exo = (equipped) => ({ name: "Exo shell", type: "armor", system: { equipped } });
const act = (action, input, more) => ({ type: "act", targets: [ANN], action, input, ...more });

/** Every die is a six, so each test is passed. */
async function airlock(items = { [SUIT]: exo(true) }) {
  const world = await openWorld({ [BO]: actor("Bo", { owners: ["bo"] }), ...items });
  const { network, gm } = world;
  network.dice = always(6);
  const lines = () => {
    const [uuid] = network.documents.ofKind("ChatMessage").at(-1);
    return decodeCard(gm.table.valueAt(uuid, CARD_PATH)).sections.flatMap((section) => section.lines);
  };
  return {
    ...world,
    lines,
    kinds: () => lines().map(({ kind }) => kind),
    vacuum: (vacuum, uuid = ANN) => gm.do({ type: "expose", targets: [uuid], conditions: { vacuum } }),
    pass: async (seconds) => (await gm.do({ type: "passTime", seconds })).passed,
    worn: (uuid) => network.documents.get(uuid).system.equipped,
  };
}

describe("a suit's air", () => {
  it("is what the GM sets, and stops time before any test", async () => {
    const { gm, ann, vacuum, pass, kinds } = await airlock();
    await expect(ann.do(act("setAir", { air: "9 h" }))).rejects.toThrow("gmOnly");
    await gm.do(act("setAir", { air: "20 minutes" }));
    expect(await pass(2 * HOUR)).toBe(2 * HOUR);
    await vacuum(true);
    await pass(5 * MINUTE);

    expect(await pass(HOUR)).toBe(15 * MINUTE);
    expect(kinds()).toEqual(["outOfAir"]);
    await gm.do({ type: "undo" });
    expect(await pass(HOUR)).toBe(15 * MINUTE);
  });

  it("stays with each of two suits of one name as they are swapped", async () => {
    const { gm, edit, vacuum, pass } = await airlock({ [SUIT]: exo(true), [SPARE]: exo(false) });
    await gm.do(act("setAir", { air: "1 h" }, { subject: "spare" }));
    await vacuum(true);
    await pass(6 * HOUR);
    await edit(SPARE, { "system.equipped": true });
    await edit(SUIT, { "system.equipped": false });
    expect(await pass(9 * HOUR)).toBe(HOUR);
    await edit(SUIT, { "system.equipped": true });
    expect(await pass(9 * HOUR)).toBe(2 * HOUR);
  });

  it("goes with a suit that is handed over while it is breathed from", async () => {
    const { network, edit, vacuum, pass, moveClock } = await airlock();
    await vacuum(true);
    await pass(5 * HOUR);
    await moveClock(MINUTE);
    network.commit({ kind: "create", uuid: `${BO}.Item.given`, data: network.documents.get(SUIT) });
    await edit(SUIT, { "system.equipped": false });
    await vacuum(false);
    await vacuum(true, BO);
    expect(await pass(9 * HOUR)).toBe(3 * HOUR - MINUTE);
  });

  it("is not written while the calendar ticks", async () => {
    const { network, vacuum, moveClock } = await airlock();
    await vacuum(true);
    const item = network.documents.get(SUIT);
    for (let tick = 0; tick < 5; tick++) await moveClock(MINUTE);
    expect(network.documents.get(SUIT)).toBe(item);
  });

  it("is no more than it was after Undo of the tick on which it ran out", async () => {
    const { gm, vacuum, pass, moveClock } = await airlock();
    await gm.do(act("setAir", { air: "1 min" }));
    await vacuum(true);
    await moveClock(MINUTE);
    await gm.do({ type: "undo" });
    expect(await pass(HOUR)).toBe(MINUTE);
  });

  it("is not written again and again to an item that refuses it", async () => {
    const { network, edit, vacuum } = await airlock();
    let tries = 0;
    network.hook = (change) => {
      const patches = change.patches?.filter(({ uuid }) => uuid !== SUIT);
      if (patches?.length !== change.patches?.length) tries++;
      return patches ? patches.length > 0 && { ...change, patches } : change;
    };
    await vacuum(true);
    const first = tries;
    for (const hp of [6, 5, 4]) await edit(ANN, { "system.hp.value": hp });
    expect([first > 0, tries]).toEqual([true, first]);
  });

  it("comes back with the GM's refill, and runs out with a last breath if they set it to nothing", async () => {
    const { gm, vacuum, pass, kinds } = await airlock();
    await vacuum(true);
    await gm.do(act("setAir", { air: 0 }));
    expect(kinds()).toEqual(["outOfAir"]);
    await gm.do(act("refill"));
    expect(await pass(9 * HOUR)).toBe(8 * HOUR);
  });
});

describe("getting into a suit", () => {
  it("equips the one that they carry, with Undo, and protects no longer than it is worn", async () => {
    const { gm, ann, edit, vacuum, worn, kinds } = await airlock({ [SUIT]: exo(false) });
    await vacuum(true);
    await ann.do(act("suitUp"));
    expect([worn(SUIT), kinds()]).toEqual([true, ["testPassed", "suited"]]);
    await gm.do({ type: "undo" });
    expect(worn(SUIT)).toBe(false);
    await ann.do(act("suitUp"));
    await edit(SUIT, { "system.equipped": false });
    expect(kinds()).toEqual(["testPassed"]);
  });

  it("changes an empty suit for a full one, and takes that off again", async () => {
    const { gm, ann, vacuum, pass, worn } = await airlock({ [SUIT]: exo(true), [SPARE]: exo(false) });
    await vacuum(true);
    await pass(9 * HOUR);
    await ann.do(act("suitUp"));
    expect([worn(SUIT), worn(SPARE)]).toEqual([false, true]);
    await gm.do(act("unsuit"));
    expect(worn(SPARE)).toBe(false);
  });

  it("takes the GM's word where they carry none", async () => {
    const { gm, ann, vacuum, pass, kinds } = await airlock({});
    await vacuum(true);
    await ann.do(act("suitUp"));
    expect(kinds()).toEqual(["noSuit"]);
    await expect(ann.do(act("suitUp"))).rejects.toThrow("noSuitYet");
    await expect(ann.do(act("suitNearby"))).rejects.toThrow("gmOnly");
    await gm.do(act("suitNearby"));
    await ann.do(act("suitUp"));
    expect(await pass(9 * HOUR)).toBe(8 * HOUR);
  });

  it("counts the GM's own press as that word, but never refills an empty suit", async () => {
    const { gm, vacuum, pass, kinds } = await airlock({});
    await vacuum(true);
    await gm.do(act("suitUp"));
    expect(await pass(9 * HOUR)).toBe(8 * HOUR);
    await gm.do(act("suitUp"));
    expect(kinds()).toEqual(["suitEmpty"]);
  });
});

describe("a camp", () => {
  it("keeps out cold until it is broken", async () => {
    const { gm, ann, pass } = await airlock({});
    await gm.do({ type: "expose", targets: [ANN, BO], conditions: { cold: HOUR } });
    await gm.do(act("makeCamp", {}, { targets: [ANN, BO] }));
    expect([await pass(9 * HOUR), gm.status(ANN).hp, gm.status(BO).hp]).toEqual([9 * HOUR, 7, 7]);
    await ann.do(act("breakCamp"));
    await pass(HOUR);
    expect([gm.status(ANN).hp, gm.status(BO).hp]).toEqual([1, 7]);
  });

  it("spares a suit's air only with a pressure tent", async () => {
    const { gm, ann, vacuum, pass } = await airlock();
    await vacuum(true);
    await gm.do(act("makeCamp"));
    await pass(HOUR);
    await gm.do(act("makeCamp", { pressureTent: true }));
    await pass(30 * MINUTE);
    await ann.do(act("breakCamp"));
    expect(await pass(9 * HOUR)).toBe(7 * HOUR);
  });
});

it("says once that a camp kept off five cold nights, beside the one who had none", async () => {
  const { gm, network, pass, lines } = await airlock({});
  network.dice = always(1);
  await gm.do(act("makeCamp", {}));
  await gm.do({ type: "expose", targets: ["party"], when: "night", conditions: { cold: HOUR } });
  expect(await pass(5 * 24 * HOUR)).toBe(5 * 24 * HOUR);
  expect(lines().filter(({ kind }) => kind === "shielded")).toHaveLength(1);
});
