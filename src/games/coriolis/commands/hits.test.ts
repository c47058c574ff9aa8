import { describe, expect, it } from "vitest";
import { create } from "../../../../test/support/campaign.js";
import { actor, openWorld, vehicle } from "../../../../test/support/memory/cast.js";
import { pool, scripted } from "../../../../test/support/scene.js";
import { decodeCard, sectionsFor } from "../../../app/cards/card.js";
import { CARD_PATH } from "../../../app/storage/changes.js";

const [ANN, THUG, CAR] = ["Actor.ann", "Actor.thug", "Actor.car"];
const SHOT = "ChatMessage.shot";
const CARBINE = { weapon: "Carbine", sixes: 3, damage: 3, crit: 2, blastPower: 0, ranged: true };

/** Ann has rolled. The thug wears armor 3, and the car has armor 2 and 4 hit points. */
async function gunfight(roll = {}, message = {}) {
  const world = await openWorld({
    [THUG]: actor("Thug", { type: "npc" }),
    [`${THUG}.Item.vest`]: { name: "Vest", type: "armor", system: { equipped: true, armorRating: 3 } },
    [CAR]: vehicle("Car", 4),
    [SHOT]: { author: "ann", blind: false, roll: { ...CARBINE, ...roll }, ...message },
  });
  const { network, gm } = world;
  const cards = () =>
    network.documents
      .ofKind("ChatMessage")
      .flatMap(([uuid]) => gm.table.valueAt(uuid, CARD_PATH) ?? [])
      .map(decodeCard);
  const lines = () =>
    cards()
      .at(-1)
      .sections.flatMap((section) => section.lines);
  /** What the button on the newest card would send. */
  function confirmation() {
    const { claim } = lines().at(-1).words;
    return { type: "coriolis.confirmHit", target: THUG, message: SHOT, claim };
  }
  return {
    ...world,
    cards,
    lines,
    confirmation,
    kinds: () => lines().map(({ kind }) => kind),
    dice: (...rolls) => (network.dice = scripted(...rolls)),
    hp: (...uuids) => uuids.map((uuid) => gm.status(uuid).hp),
  };
}

const hit = (target, input) => ({ type: "coriolis.hit", message: SHOT, targets: [target].flat(), input });

describe("a weapon's hit", () => {
  it("deals Weapon Damage and 1 for each extra six, less armor; once, and again after Undo", async () => {
    const { gm, dice, hp } = await gunfight();
    dice(pool(3, 1), pool(3));
    await gm.do(hit(THUG));
    expect(hp(THUG)).toEqual([3]);
    await expect(gm.do(hit(THUG))).rejects.toThrow("alreadyApplied");
    await gm.do({ type: "undo" });
    await gm.do(hit(THUG));
    expect(hp(THUG)).toEqual([2]);
  });

  it("buys a critical injury with the Crit Rating in extra sixes, unless the armor stops everything", async () => {
    const { gm, dice, hp, kinds } = await gunfight();
    await expect(gm.do(hit(THUG, { critical: true, spent: 1 }))).rejects.toThrow("tooFewSixes");
    dice(pool(1, 1), pool(3, 2), pool(3, 2), [3, 4]);
    await gm.do(hit(THUG, { critical: true, cover: 1 }));
    expect([hp(THUG), kinds().at(-1)]).toEqual([[7], "criticalStopped"]);
    await gm.do({ type: "undo" });
    await gm.do(hit(THUG, { critical: true }));
    expect([hp(THUG), kinds().at(-1)]).toEqual([[6], "injuryDue"]);
  });

  it("rolls the vehicle's armor and then their own for an occupant, as an explosion does", async () => {
    const { gm, dice, hp } = await gunfight();
    await gm.do({ type: "board", vehicle: CAR, targets: [THUG] });
    dice(pool(2, 2), pool(3, 1), pool(6, 3), pool(2, 1), pool(3, 1));
    await gm.do(hit(THUG));
    await gm.do({ type: "act", targets: [THUG], action: "explosion", input: { blastPower: 6 } });
    expect(hp(THUG, CAR)).toEqual([4, 4]);
  });

  it("wrecks a vehicle, and hurts those aboard on the same card with one Undo", async () => {
    const { gm, dice, hp, cards, lines } = await gunfight();
    await gm.do({ type: "board", vehicle: CAR, targets: [THUG] });
    await expect(gm.do(hit(CAR, { critical: true }))).rejects.toThrow("notForVehicles");
    dice(pool(2));
    await gm.do(hit(CAR));
    const { wreck, damage } = lines().at(-1).words;
    await gm.do({ type: "coriolis.hurtAboard", target: CAR, points: damage, wreck });
    expect([hp(CAR, THUG), cards().length]).toEqual([[0, 2], 2]);
    await gm.do({ type: "undo" });
    expect([hp(CAR, THUG), cards()[1].undone]).toEqual([[4, 7], true]);
  });

  it("rolls an explosive's Blast Power against each target", async () => {
    const { gm, dice, hp } = await gunfight({ blastPower: 8, damage: 2, crit: 1 });
    dice(pool(2, 2), pool(3, 1), pool(2, 1), pool(2));
    await gm.do(hit([THUG, CAR], { blastRange: "short" }));
    expect(hp(THUG, CAR)).toEqual([5, 2]);
  });

  it.each([
    ["a miss", { sixes: 0 }, {}, hit(ANN), "rollMissed"],
    ["another user's roll", {}, { author: "gm" }, hit(ANN), "noWeaponRoll"],
    ["a blind roll", {}, { blind: true }, hit(ANN), "noWeaponRoll"],
    ["a message that is gone", {}, {}, { ...hit(ANN), message: "ChatMessage.gone" }, "noWeaponRoll"],
    ["numbers in the request", {}, {}, hit(ANN, { damage: 50 }), "unknownField"],
    ["a roll that has changed under the dialog", {}, {}, { ...hit(ANN), seen: "{}" }, "rollChanged"],
    ["one bullet for two", {}, {}, hit([ANN, THUG]), "oneTarget"],
  ])("refuses %s", async (_what, roll, message, command, code) => {
    const { ann, hp } = await gunfight(roll, message);
    await expect(ann.do(command)).rejects.toThrow(code);
    expect(hp(ANN)).toEqual([7]);
  });

  it("is taken by someone on foot as plain damage too", async () => {
    const { gm, ann, dice, hp } = await gunfight();
    dice(pool(3, 1));
    await gm.do({ type: "coriolis.damage", target: THUG, points: 4 });
    await ann.do({ type: "act", targets: [ANN], action: "wound", input: { points: 2 } });
    expect(hp(THUG, ANN)).toEqual([4, 5]);
  });
});

describe("a player's hit on what they do not own", () => {
  it("waits for the GM while play goes on, and the player learns the outcome but not the name", async () => {
    const { gm, ann, dice, hp, cards, confirmation } = await gunfight();
    await ann.do(hit(THUG));
    const confirm = confirmation();
    await expect(ann.do(hit(THUG))).rejects.toThrow("alreadyClaimed");
    await expect(ann.do(confirm)).rejects.toThrow("gmOnly");
    await gm.do({ type: "passTime", seconds: 10 });
    expect(hp(THUG)).toEqual([7]);
    dice(pool(3));
    await gm.do(confirm);
    expect(hp(THUG)).toEqual([2]);
    const [seen] = sectionsFor(cards().at(-1), { id: "ann", isGM: false });
    expect([seen.named, seen.whole, seen.lines.at(-1).hp]).toEqual([false, false, -5]);
    await expect(gm.do(confirm)).rejects.toThrow("claimSettled");
    await expect(ann.do(hit(THUG))).rejects.toThrow("alreadyApplied");
  });

  it("is put to the GM again if the roll changes after the press", async () => {
    const { gm, ann, edit, dice, hp, lines, confirmation } = await gunfight();
    await ann.do(hit(THUG));
    const stale = confirmation();
    await edit(SHOT, { "roll.sixes": 4 });
    await gm.do(stale);
    expect(hp(THUG)).toEqual([7]);
    expect(lines()).toMatchObject([{ kind: "hitChanged" }, { words: { sixes: 4, extra: 3 } }, { kind: "hitClaimed" }]);
    const fresh = confirmation();
    await expect(gm.do(stale)).rejects.toThrow("claimSettled");
    dice(pool(3));
    await gm.do(fresh);
    expect(hp(THUG)).toEqual([1]);
  });

  it("can be set aside", async () => {
    const { gm, ann, confirmation } = await gunfight();
    await ann.do(hit(THUG));
    const confirm = confirmation();
    await gm.do({ type: "coriolis.dismissHit", target: THUG, claim: confirm.claim });
    await expect(gm.do(confirm)).rejects.toThrow("claimSettled");
  });
});

describe("what a player learns of a hit", () => {
  const seenBy = (cards, id) => sectionsFor(cards().at(-1), { id, isGM: false });

  it.each([{ blind: true }, { isWhispered: true }])("is its damage alone, if the roll was %o", async (privacy) => {
    const { gm, dice, cards } = await gunfight({}, { author: "gm", ...privacy });
    dice();
    await gm.do(hit(ANN));
    const [{ lines }] = seenBy(cards, "ann");
    expect(lines.map(({ kind, hp }) => [kind, hp])).toEqual([["hit", -5]]);
    expect(JSON.stringify(lines)).not.toMatch(/Carbine|sixes/);
  });

  it("is the name on the target's nameplate, and nothing at all of someone whose token is hidden", async () => {
    const { gm, network, edit, dice, cards } = await gunfight({ sixes: 1, damage: 1 });
    const TOKEN = "Scene.deck.Token.thug";
    await create(network, { "Scene.deck": { name: "Deck" }, [TOKEN]: { actor: THUG, plate: "Hooded figure" } });
    dice(pool(3), pool(3));
    await gm.do(hit(THUG));
    expect(seenBy(cards, "ann")).toMatchObject([{ named: false, plate: "Hooded figure" }]);
    await gm.do({ type: "undo" });
    await edit(TOKEN, { hidden: true });
    await gm.do(hit(THUG));
    expect(seenBy(cards, "ann")).toEqual([]);
  });
});
