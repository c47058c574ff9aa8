import { describe, expect, it } from "vitest";
import { actor, openWorld, vehicle } from "../../../test/support/memory/cast.js";
import { decodeCard } from "../cards/card.js";

const [ANN, RAIDER, CAR, DECK] = ["Actor.ann", "Actor.raider", "Actor.car", "Scene.deck"];

/** The car does 4 damage. Each roll has one six, and nobody has armor. */
async function chase(driver, { raider = { token: {} } } = {}) {
  const world = await openWorld({
    [DECK]: { name: "Deck" },
    "Scene.old": { name: "Old", active: false },
    "Scene.old.Token.raider": { actor: RAIDER },
    [ANN]: actor("Ann", { owners: ["ann"], token: {} }),
    [RAIDER]: actor("Raider", { type: "npc", ...raider }),
    [CAR]: vehicle("Car", 20, { token: {} }),
  });
  const { network, gm, moveClock } = world;
  network.dice = { roll: (count) => Array.from({ length: count }, (_, index) => (index ? 1 : 6)) };
  await gm.do({ type: "board", vehicle: CAR, targets: [driver], driver: true });
  return {
    ...world,
    ram: (target) => gm.do({ type: "coriolis.ram", vehicle: CAR, target }),
    accept: (uuid) => gm.do({ type: "coriolis.decide", targets: [uuid], choice: "accept" }),
    hp: (uuid) => network.documents.get(uuid).system.hp.value,
    told: () =>
      network.documents
        .ofKind("ChatMessage")
        .flatMap(([, { flags }]) => decodeCard(flags["harsh-horizon"].card).sections)
        .flatMap(({ lines }) => lines.map(({ kind }) => kind)),
    async tick() {
      for (let ticks = 0; ticks < 5; ticks++) await moveClock(6);
    },
  };
}

describe("under a ticking calendar", () => {
  it("leaves a player their defence against an NPC's ram", async () => {
    const { ann, ram, accept, tick, hp, told } = await chase(RAIDER);
    await ram(ANN);
    await tick();
    await ann.do({ type: "coriolis.defend", target: ANN });
    await accept(RAIDER);
    await accept(ANN);
    expect(told()).toContain("ramParried");
    expect(hp(ANN)).toBe(7);
  });

  it("waits for the GM's Defend dialog, until time is passed", async () => {
    const { gm, ram, accept, tick, hp } = await chase(ANN);
    await ram(RAIDER);
    await gm.do({ type: "coriolis.declareDefence", target: RAIDER });
    await accept(ANN);
    await tick();
    expect(hp(RAIDER)).toBe(7);
    await gm.do({ type: "passTime", seconds: 60 });
    expect(hp(RAIDER)).toBe(3);
  });
});

describe("when one side leaves play", () => {
  it("does not land an NPC's ram in a fight days later", async () => {
    const { network, gm, edit, ram, hp, told } = await chase(RAIDER);
    await ram(ANN);
    await edit(DECK, { active: false });
    await gm.do({ type: "passTime", seconds: "2 days" });
    expect(told()).toContain("ramLost");
    await edit(DECK, { active: true });
    network.commit({ kind: "create", uuid: "Combat.c", data: { order: [RAIDER, ANN], round: 1, turn: 0 } });
    await network.quiet();
    await edit("Combat.c", { turn: 1 });
    expect(hp(ANN)).toBe(7);
  });

  it("keeps a ram through a picture that is shown in a fight", async () => {
    const { network, edit, ram, hp } = await chase(RAIDER);
    const fight = { order: [RAIDER, ANN], round: 1, turn: 0, scene: DECK };
    network.commit({ kind: "create", uuid: "Combat.c", data: fight });
    await network.quiet();
    await ram(ANN);
    await edit(DECK, { active: false });
    await edit(DECK, { active: true });
    await edit("Combat.c", { turn: 1 });
    expect(hp(ANN)).toBe(3);
  });

  it("lets nobody drive who is marked as dead", async () => {
    const { edit, ram, hp, told } = await chase(RAIDER);
    await ram(ANN);
    await edit(RAIDER, { "badges.defeated": true });
    expect(told()).toContain("ramLost");
    await expect(ram(ANN)).rejects.toMatchObject({ code: "cannotAct" });
    expect(hp(ANN)).toBe(7);
  });

  it("lands a player's ram that waited only for the NPC's defence", async () => {
    const { gm, edit, ram, accept, hp } = await chase(ANN);
    await ram(RAIDER);
    await gm.do({ type: "coriolis.declareDefence", target: RAIDER });
    await accept(ANN);
    await edit(DECK, { active: false });
    expect(hp(RAIDER)).toBe(7);
    await edit(DECK, { active: true });
    await gm.do({ type: "setUp", targets: [RAIDER], exempt: true });
    expect(hp(RAIDER)).toBe(3);
  });
});

describe("an NPC at the controls", () => {
  it("can ram again after having waited", async () => {
    const { edit, ram, accept, hp } = await chase(RAIDER);
    await ram(ANN);
    await accept(RAIDER);
    await edit(DECK, { active: false });
    await edit(DECK, { active: true });
    await ram(ANN);
    await accept(RAIDER);
    expect(hp(ANN)).toBe(0);
  });

  it("comes into play where the vehicle is, though their own token is on another map", async () => {
    const { gm, ram, hp } = await chase(RAIDER, { raider: {} });
    await ram(ANN);
    await gm.do({ type: "passTime", seconds: 60 });
    expect(hp(ANN)).toBe(3);
  });
});

describe("someone who is exempt", () => {
  it("cannot be rammed", async () => {
    const { gm, ram } = await chase(RAIDER);
    await gm.do({ type: "setUp", targets: [ANN], exempt: true });
    await expect(ram(ANN)).rejects.toMatchObject({ code: "exempt" });
  });

  it("cannot be shot in zero gravity", async () => {
    const { gm } = await openWorld({ [RAIDER]: actor("Raider", { type: "npc", rules: "exp" }) }, { rules: "exp" });
    await gm.do({ type: "expose", targets: [RAIDER], conditions: { gravity: 0 } });
    await gm.do({ type: "setUp", targets: [ANN], exempt: true });
    const input = { other: ANN, bearing: "90°", type: "B", hps: 5 };
    await expect(gm.do({ type: "act", targets: [RAIDER], action: "zogAttack", input })).rejects.toMatchObject({
      code: "exempt",
    });
  });
});

it("lands a ram once, though its driver refuses the write that closes the roll", async () => {
  const { gm, network, ram, accept, hp } = await chase(ANN);
  await ram(RAIDER);
  network.hook = (change) => (change.patches?.some(({ uuid }) => uuid === ANN) ? null : change);
  await accept(ANN);
  expect(hp(RAIDER)).toBe(3);
  await gm.do({ type: "passTime", seconds: 60 });
  network.hook = (change) => change;
  await gm.do({ type: "passTime", seconds: 60 });
  expect([hp(RAIDER), gm.status(ANN).pending]).toEqual([3, null]);
});
