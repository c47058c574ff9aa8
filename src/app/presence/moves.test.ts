import { describe, expect, it } from "vitest";
import {
  activate,
  ANN,
  answer,
  cardsOf,
  chain,
  counted,
  create,
  expose,
  extra,
  noticesOf,
  pass,
  tick,
  tokenOf,
  tracker,
  UNDO,
  unlinked,
} from "../../../test/support/campaign.js";
import { actor, openWorld, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { SHIP, ship } from "../../../test/support/ship.js";
import { DAY, HOUR, MINUTE } from "../../core/time.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { awayFromTokens } from "./tokens.js";

const [DESERT, TOWN, PICTURE, DECK] = ["desert", "town", "picture", "deck"].map((id) => `Scene.${id}`);
const [BO, CRAWLER] = ["Actor.bo", "Actor.crawler"];
const RAIDER = extra(DESERT, "raider");
const board = (vehicle, uuid = ANN) => ({ type: "board", vehicle, targets: [uuid] });
const LEAVE = { type: "leave", target: ANN };
const notes = (network) => cardsOf(network).flatMap(({ notes = [] }) => notes.map(({ key }) => key));

/** Ann's token is on the active desert, which states nothing yet. Every die shows a six. */
async function campaign(documents = {}, settings = {}) {
  const scenes = [DESERT, TOWN, PICTURE, DECK].map((uuid) => [uuid, { name: uuid.slice(6), active: uuid === DESERT }]);
  const things = { [CRAWLER]: vehicle("Crawler", 25), [SHIP]: ship("Narzalus"), ...tokenOf(ANN, DESERT) };
  const world = await openWorld({ ...Object.fromEntries(scenes), ...things, ...documents }, settings);
  const { network } = world;
  network.dice = always(6);
  async function change(...changes) {
    for (const each of changes) {
      network.commit(each);
      await network.quiet(100);
    }
    await network.quiet();
  }
  return {
    ...world,
    change,
    show: (scene) => activate(world, scene),
    walk: (uuid) => change({ kind: "update", patches: [{ uuid, values: { x: 9 } }], byPlayer: true }),
    around: (uuid = ANN) => world.gm.status(uuid).conditions,
  };
}

describe("a picture", () => {
  it("heals nobody who is thirsty on the map, however long it is shown", async () => {
    const { gm, edit, show, moveClock } = await campaign();
    await gm.do(expose(DESERT, { thirst: true }));
    await edit(ANN, { "system.hp.value": 3 });
    await show(PICTURE);
    await moveClock(4 * HOUR);
    await show(DESERT);
    expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([3, { uncounted: 4 * HOUR }]);
  });

  it("drops nobody into the party's place that was left under water", async () => {
    const { gm, show, around, moveClock } = await campaign();
    await gm.do(expose("party", { underwater: true }));
    await show(PICTURE);
    await moveClock(MINUTE);
    expect([around(), gm.status(ANN).hp, noticesOf(gm).held]).toEqual([{}, 7, { [DESERT]: [ANN] }]);
  });

  it("lets the party's clocks run on where no place is harmful", async () => {
    const { gm, edit, show, moveClock } = await campaign();
    await edit(ANN, { "system.hp.value": 3 });
    await show(PICTURE);
    await moveClock(2 * HOUR);
    expect([gm.status(ANN).hp, noticesOf(gm), chain(gm, ANN)]).toEqual([5, {}, [DESERT]]);
  });

  it("holds an NPC's death clock and icons, which go on with the scene", async () => {
    const { gm, network, show, moveClock } = await campaign({ ...unlinked(DESERT, "raider") });
    await gm.do({ type: "setUp", targets: [ANN], place: "party" });
    network.dice = always(2);
    await gm.do(expose(DESERT, { vacuum: true }));
    await gm.do(pass(10));
    const { badges } = network.documents.get(RAIDER);
    await show(PICTURE);
    await moveClock(HOUR);
    expect([gm.status(RAIDER).state, network.documents.get(RAIDER).badges]).toEqual(["broken", badges]);
    await gm.do({ type: "keepRunning", scene: DESERT, keep: true });
    await gm.do({ type: "setUp", targets: [ANN], place: "party" });
    await gm.do(pass(2 * MINUTE));
    expect(gm.status(RAIDER).state).toBe("dead");
  });

  it("uses no fuel of a vehicle whose people are held", async () => {
    const { gm, show, moveClock } = await campaign({
      ...tokenOf(CRAWLER, DESERT),
      [BO]: actor("Bo", { owners: ["bo"] }),
    });
    await gm.do(expose(DESERT, { thirst: true }));
    await gm.do(board(CRAWLER));
    await gm.do({ type: "journey", vehicle: CRAWLER, changes: { fuelHours: 5, underWay: true } });
    await show(PICTURE);
    await moveClock(3 * HOUR);
    await show(DESERT);
    await moveClock(HOUR);
    expect(gm.status(CRAWLER)).toMatchObject({ fuelHours: 4, underWay: true });
  });
});

describe("coming back from a picture", () => {
  const BACK = [
    ["the map is shown again", ({ show }) => show(DESERT)],
    ["the GM keeps it running", ({ gm }) => gm.do(answer("stay"))],
  ];
  const SUIT = { [`${ANN}.Item.suit`]: { name: "Exo shell", type: "armor", system: { equipped: true } } };

  it.each(BACK)("finds a suit with the air that it had, when %s", async (_how, back) => {
    const world = await campaign(SUIT);
    await world.gm.do(expose(DESERT, { vacuum: true }));
    await world.gm.do(pass(5 * HOUR));
    await world.show(PICTURE);
    await tick(world, 12, 10 * MINUTE);
    await back(world);
    expect(await world.gm.do(pass(DAY))).toEqual({ passed: 3 * HOUR });
  });

  it.each(BACK)("finds a vacuum fight at its next Force test, a die worse, when %s", async (_how, back) => {
    const world = await campaign();
    const dice = (world.network.dice = counted(6));
    const go = await tracker(world, [ANN]);
    await world.edit("Combat.fight", { scene: DESERT });
    await world.gm.do(expose(DESERT, { vacuum: true }));
    await go(1, 0);
    await go(2, 0);
    await world.show(PICTURE);
    await tick(world, 10, MINUTE);
    await back(world);
    await tick(world, 3, MINUTE);
    expect(dice.rolled).toEqual([4, 3]);
    await go(3, 0);
    expect(dice.rolled).toEqual([4, 3, 2]);
  });

  it.each([
    ["accepted", "accept", 1, { state: "broken", diesAt: MINUTE }],
    ["prayed away", "pray", 6, { state: "ok", diesAt: null }],
  ])("goes by a failed Force test that was %s meanwhile", async (_how, choice, face, outcome) => {
    const { gm, ann, network, show } = await campaign();
    network.dice = always(1);
    await gm.do(expose(DESERT, { vacuum: true }));
    await show(PICTURE);
    network.dice = always(face);
    await ann.do({ type: "coriolis.decide", targets: [ANN], choice });
    await show(DESERT);
    expect(gm.status(ANN)).toMatchObject({ ...outcome, pending: null });
  });

  it("lets a failed Force test come to nothing if they have left, and starts the tests afresh", async () => {
    const { gm, network, show } = await campaign();
    network.dice = always(1);
    await gm.do(expose(DESERT, { vacuum: true }));
    await show(PICTURE);
    await gm.do(answer("gone"));
    expect(gm.status(ANN)).toMatchObject({ hp: 7, pending: null });
    const dice = (network.dice = counted(6));
    await show(DESERT);
    expect(dice.rolled).toEqual([4]);
  });

  it("deals EXP's second dysbaria only when the GM says that they have left, which Undo takes back", async () => {
    const hardy = { [ANN]: actor("Ann", { rules: "exp", hp: 200, owners: ["ann"] }) };
    const { gm, network, show } = await campaign(hardy, { rules: "exp" });
    network.dice = always(1);
    await gm.do(expose(DESERT, { pressure: 0 }));
    const lost = 200 - gm.status(ANN).hp;
    await show(PICTURE);
    expect([lost > 0, gm.status(ANN).hp]).toEqual([true, 200 - lost]);
    await gm.do(answer("gone"));
    expect(gm.status(ANN).hp).toBe(200 - 2 * lost);
    await gm.do(UNDO);
    expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([200 - lost, { held: { [DESERT]: [ANN] } }]);
  });

  it.each([
    ["the map is made safe", expose(DESERT, { thirst: null })],
    ["she is exempt", { type: "setUp", targets: [ANN], exempt: true }],
    ["the hazard is undone", UNDO],
  ])("is not waited for once %s", async (_why, command) => {
    const { gm, show } = await campaign();
    await gm.do(expose(DESERT, { thirst: true }));
    await show(PICTURE);
    await gm.do(command);
    expect(noticesOf(gm)).toEqual({});
  });

  it("is not waited for once the event that made the party's place harmful is over", async () => {
    const world = await campaign({ [BO]: actor("Bo", { owners: ["bo"] }) });
    const { gm } = world;
    await world.edit(ANN, { "system.hp.value": 3 });
    await gm.do({ type: "schedule", target: "party", for: 10 * MINUTE, conditions: { thirst: true } });
    await world.show(PICTURE);
    await tick(world, 7, 10 * MINUTE);
    expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([4, {}]);
  });

  it("wakes an NPC who has no token there", async () => {
    const { gm, show, moveClock } = await campaign({ [BO]: actor("Bo", { type: "npc" }), ...tokenOf(CRAWLER, DESERT) });
    await gm.do({ type: "setUp", targets: [ANN], place: "party" });
    await gm.do(board(CRAWLER, BO));
    await gm.do(expose(DESERT, { thirst: true }));
    await gm.do({ type: "leave", target: BO });
    await show(PICTURE);
    await show(DESERT);
    await moveClock(12 * HOUR);
    expect(gm.status(BO).hp).toBe(6);
  });
});

describe("Keep running", () => {
  it("has the scene's NPCs, and those whom it takes there, in the time that is passed with it", async () => {
    const { gm, show } = await campaign({
      ...unlinked(DESERT, "raider"),
      [BO]: actor("Bo", { owners: ["bo"] }),
      ...tokenOf(BO, DESERT),
    });
    await gm.do({ type: "setUp", targets: [BO], place: "party" });
    await gm.do(expose(DESERT, { thirst: true }));
    await show(PICTURE);
    await gm.do({ ...pass(DAY), stay: true });
    expect([ANN, BO, RAIDER].map((uuid) => gm.status(uuid).hp)).toEqual([5, 5, 5]);
  });

  it("takes nobody from one of its scenes to another", async () => {
    const { gm, show } = await campaign({ ...tokenOf(BO, DESERT), [BO]: actor("Bo", { owners: ["bo"] }) });
    await gm.do({ type: "setUp", targets: [BO], place: TOWN });
    await gm.do(expose("party", { thirst: true }));
    await show(PICTURE);
    await gm.do(answer("stay"));
    expect([chain(gm, ANN), chain(gm, BO)]).toEqual([[DESERT], [TOWN]]);
  });

  it("takes a vehicle there from a map that nobody is on", async () => {
    const tokens = { ...tokenOf(CRAWLER, DESERT), ...tokenOf(CRAWLER, TOWN) };
    const { gm, show } = await campaign({ ...tokens, [BO]: actor("Bo", { type: "npc" }) });
    await gm.do(board(CRAWLER, BO));
    await show(PICTURE);
    await gm.do({ type: "setUp", targets: [ANN], place: "party" });
    await gm.do({ type: "keepRunning", scene: TOWN, keep: true });
    expect(chain(gm, BO)).toEqual([CRAWLER, TOWN]);
  });

  it("deals the turn of a combatant who became current while held, and one Undo takes back both", async () => {
    const world = await campaign();
    const { gm } = world;
    const go = await tracker(world, [ANN]);
    await world.edit("Combat.fight", { scene: DESERT });
    await go(1, 0);
    await gm.do(expose(DESERT, { flames: 2 }));
    await world.show(PICTURE);
    await go(2, 0);
    await gm.do(answer("stay"));
    expect(gm.status(ANN).hp).toBe(5);
    await gm.do(UNDO);
    expect([gm.status(ANN).hp, noticesOf(gm).held]).toEqual([7, { [DESERT]: [ANN] }]);
  });
});

describe("a scene with their token that begins to run", () => {
  it.each([
    ["Undo", UNDO],
    ["a change to a place", expose(PICTURE, { cold: HOUR })],
  ])("takes them while %s is being written", async (_what, command) => {
    const { gm, network, show } = await campaign(tokenOf(ANN, TOWN));
    await gm.do(expose(DECK, { cold: HOUR }));
    void gm.relay.request(command);
    await network.quiet(1);
    await show(TOWN);
    expect(chain(gm, ANN)).toEqual([TOWN]);
  });

  it("takes someone from a safe place", async () => {
    const { gm, show } = await campaign(tokenOf(ANN, TOWN));
    await show(TOWN);
    expect(chain(gm, ANN)).toEqual([TOWN]);
  });

  it.each([
    ["a harmful place", expose(DESERT, { cold: HOUR })],
    ["a vehicle", board(CRAWLER)],
    ["a ship", board(SHIP)],
    ["a camp", { type: "act", targets: [ANN], action: "makeCamp" }],
  ])("takes nobody out of %s, until the GM or their player says so", async (_what, command) => {
    for (const isByPlayer of [false, true]) {
      const { gm, show, walk } = await campaign({ ...tokenOf(ANN, TOWN), ...tokenOf(CRAWLER, DESERT) });
      await gm.do(command);
      const before = chain(gm, ANN);
      await show(TOWN);
      const { scene, actors } = awayFromTokens(readSnapshot(gm.table));
      expect([chain(gm, ANN), scene, actors.map(({ uuid }) => uuid)]).toEqual([before, TOWN, [ANN]]);
      await (isByPlayer ? walk(`${TOWN}.Token.ann`) : gm.do({ type: "followTokens", targets: [ANN], scene }));
      expect(chain(gm, ANN)).toEqual([TOWN]);
    }
  });

  it("takes a vehicle along with those in it", async () => {
    const { gm, show } = await campaign({
      ...tokenOf(ANN, TOWN),
      ...tokenOf(CRAWLER, DESERT),
      ...tokenOf(CRAWLER, TOWN),
    });
    await gm.do(board(CRAWLER));
    await show(TOWN);
    expect(chain(gm, ANN)).toEqual([CRAWLER, TOWN]);
  });

  it("is not taken back by the Undo of something earlier", async () => {
    const { gm, show } = await campaign(tokenOf(ANN, TOWN));
    await gm.do(expose(ANN, { hunger: true }));
    await show(TOWN);
    await gm.do(UNDO);
    expect(chain(gm, ANN)).toEqual([TOWN]);
  });

  it("takes nobody off the active scene when it is only kept running", async () => {
    const { gm } = await campaign(tokenOf(ANN, TOWN));
    await gm.do({ type: "keepRunning", scene: TOWN, keep: true });
    expect(chain(gm, ANN)).toEqual([DESERT]);
  });
});

describe("a token that is played on another scene", () => {
  const teleport = (from, to) => [
    { kind: "create", uuid: `${to}.Token.new`, data: { actor: ANN } },
    { kind: "remove", uuid: `${from}.Token.ann` },
  ];

  it("is held in the vacuum that it was teleported into, and the GM is told", async () => {
    const { gm, network, change } = await campaign();
    await gm.do(expose(TOWN, { vacuum: true }));
    await change(...teleport(DESERT, TOWN));
    expect([noticesOf(gm), cardsOf(network).at(-1).questions]).toEqual([{ held: { [TOWN]: [ANN] } }, ["held"]]);
    network.dice = always(1);
    await gm.do(answer("stay"));
    expect(gm.status(ANN).pending).toMatchObject({ kind: "vacuum" });
  });

  it("moves nobody when the GM only rearranges maps that they are not on", async () => {
    const { gm, change } = await campaign(tokenOf(ANN, PICTURE));
    await change(...teleport(PICTURE, TOWN));
    expect(chain(gm, ANN)).toEqual([DESERT]);
  });

  describe("and then an Undo", () => {
    const CAVE = "Scene.picture";
    const moved = ({ network }, id, from, to) => [
      { kind: "create", uuid: extra(to, id), data: network.documents.get(extra(from, id)) },
      { kind: "create", uuid: `${to}.Token.${id}`, data: { actor: extra(to, id), pattern: "Actor.pattern" } },
      { kind: "remove", uuid: extra(from, id) },
      { kind: "remove", uuid: `${from}.Token.${id}` },
    ];

    it.each([[[TOWN]], [[TOWN, CAVE]]])("leaves a passenger with his token, after %j", async (scenes) => {
      const world = await campaign({ ...unlinked(DESERT, "raider"), ...tokenOf(CRAWLER, DESERT) });
      const { gm, network, change, around } = world;
      await gm.do(expose(DESERT, { radiation: "weak" }));
      await gm.do(board(CRAWLER, RAIDER));
      for (const [index, to] of scenes.entries())
        await change(...moved(world, "raider", scenes[index - 1] ?? DESERT, to));
      const raider = extra(scenes.at(-1), "raider");
      for (let undos = 0; undos < 2; undos++) {
        await gm.do(UNDO);
        expect([chain(gm, raider), around(raider), gm.status(CRAWLER).occupants]).toEqual([[scenes.at(-1)], {}, []]);
      }
      expect(notes(network)).toContain("staysWithToken");
    });

    it("takes back the harm of arriving, and leaves her where her token is", async () => {
      const { gm, network, change, around } = await campaign();
      await gm.do({ type: "keepRunning", scene: TOWN, keep: true });
      await gm.do(expose(TOWN, { vacuum: true }));
      network.dice = always(1);
      await change(...teleport(DESERT, TOWN));
      expect(gm.status(ANN).pending).toMatchObject({ kind: "vacuum" });
      await gm.do(UNDO);
      expect([chain(gm, ANN), around(), gm.status(ANN).pending]).toEqual([[TOWN], { vacuum: true }, null]);
    });

    it("of the act that brought her there leaves her with her token", async () => {
      const { gm, change, show } = await campaign(tokenOf(ANN, TOWN));
      await gm.do(expose(DESERT, { thirst: true }));
      await show(TOWN);
      await gm.do(pass(HOUR));
      await change(...teleport(TOWN, CAVE));
      await gm.do(UNDO);
      expect(chain(gm, ANN)).toEqual([CAVE]);
    });

    it("leaves her where she was, if the token was on a map that she was not on", async () => {
      const { gm, change } = await campaign(tokenOf(ANN, PICTURE));
      await gm.do({ type: "moveParty", place: "party" });
      await gm.do(board(CRAWLER));
      await change(...teleport(PICTURE, TOWN));
      await gm.do(UNDO);
      expect(chain(gm, ANN)).toEqual(["party"]);
    });

    it("of a later act leaves her in the vehicle that has brought her back", async () => {
      const { gm, change } = await campaign(tokenOf(CRAWLER, TOWN));
      await gm.do({ type: "keepRunning", scene: TOWN, keep: true });
      await change(...teleport(DESERT, TOWN));
      await gm.do(board(CRAWLER));
      await change({ kind: "create", uuid: `${DESERT}.Token.crawler`, data: { actor: CRAWLER } });
      await gm.do(expose(DESERT, { thirst: true }));
      await gm.do(UNDO);
      expect(chain(gm, ANN)).toEqual([CRAWLER, DESERT]);
    });
  });

  it("goes there by joining a combat", async () => {
    const { gm, network, show } = await campaign(tokenOf(ANN, TOWN));
    await gm.do(expose(DESERT, { thirst: true }));
    await show(TOWN);
    await create(network, { "Combat.brawl": { scene: TOWN, order: [ANN], round: 1, turn: 0 } });
    expect(chain(gm, ANN)).toEqual([TOWN]);
  });

  it.each([
    ["pasted and then cut", (made, gone) => [...made, ...gone]],
    ["cut and then pasted", (made, gone) => [...gone, ...made]],
  ])("keeps a guard's seat and clocks when he and his crawler are %s", async (_order, inOrder) => {
    const { gm, network, change } = await campaign({ ...unlinked(DESERT, "raider"), ...tokenOf(CRAWLER, DESERT) });
    await gm.do({ type: "keepRunning", scene: TOWN, keep: true });
    await gm.do({ ...board(CRAWLER, RAIDER), driver: true });
    await gm.do(expose(RAIDER, { thirst: true }));
    await gm.do(pass(11 * HOUR));
    const pasted = extra(TOWN, "pasted");
    const made = [
      { kind: "create", uuid: `${TOWN}.Token.crawler`, data: { actor: CRAWLER } },
      { kind: "create", uuid: pasted, data: network.documents.get(RAIDER) },
      { kind: "create", uuid: `${TOWN}.Token.pasted`, data: { actor: pasted, pattern: "Actor.pattern" } },
    ];
    const gone = [RAIDER, `${DESERT}.Token.raider`, `${DESERT}.Token.crawler`].map((uuid) => ({
      kind: "remove",
      uuid,
    }));
    await change(...inOrder(made, gone));
    await gm.do(pass(HOUR));
    expect([chain(gm, pasted), gm.status(pasted).hp, gm.status(CRAWLER).driver]).toEqual([[CRAWLER, TOWN], 6, pasted]);
  });
});

describe("deleting", () => {
  const CAVE = `${DESERT}.Region.cave.RegionBehavior.cave`;

  it("a vehicle leaves those in it where it stood, and tells the GM", async () => {
    const { gm, network, change, around } = await campaign({
      [BO]: actor("Bo", { owners: ["bo"] }),
      [CAVE]: region("Cave", {}),
      ...tokenOf(CRAWLER, DESERT, { behaviours: [CAVE] }),
    });
    await gm.do(expose(CAVE, { radiation: "weak" }));
    await gm.do(board(CRAWLER, BO));
    network.commit({ kind: "remove", uuid: CRAWLER });
    await change({ kind: "remove", uuid: `${DESERT}.Token.crawler` });
    expect([chain(gm, BO), around(BO), notes(network)]).toEqual([[DESERT], { radiation: "weak" }, ["holderDeleted"]]);
  });

  it("a passenger frees their seat, and tells the GM", async () => {
    const { gm, network, change } = await campaign({ [BO]: actor("Bo", { type: "npc" }), ...tokenOf(CRAWLER, DESERT) });
    await gm.do(board(CRAWLER, BO));
    await change({ kind: "remove", uuid: BO });
    expect([gm.status(CRAWLER).occupants, notes(network)]).toEqual([[], ["seatFreed"]]);
  });

  it("a token takes nobody out of their shelter", async () => {
    const { gm, change, around } = await campaign({
      [CAVE]: region("Cave", {}),
      ...tokenOf(ANN, DESERT, { behaviours: [CAVE] }),
    });
    await gm.do(expose(CAVE, { vacuum: false }));
    await gm.do(expose(DESERT, { vacuum: true }));
    await change({ kind: "remove", uuid: `${DESERT}.Token.ann` });
    expect([chain(gm, ANN), around()]).toEqual([[DESERT], {}]);
  });

  it.each([
    ["safe", {}, "party"],
    ["under water", { underwater: true }, DESERT],
  ])("their scene moves them only if the party's place is safe: %s", async (_how, conditions, place) => {
    const { gm, change, around } = await campaign();
    await gm.do(expose("party", conditions));
    await change({ kind: "remove", uuid: `${DESERT}.Token.ann` }, { kind: "remove", uuid: DESERT });
    expect([chain(gm, ANN), around()]).toEqual([[place], {}]);
  });
});

describe("a ship", () => {
  it("has a spacewalk in vacuum and a way back in, though an ordinary map is active", async () => {
    const { gm, ann, around } = await campaign();
    await gm.do(board(SHIP));
    await gm.do({ type: "setVessel", vessel: SHIP, inSpace: true });
    await ann.do(LEAVE);
    expect(around()).toEqual({ vacuum: true });
    await ann.do(board(SHIP));
    expect([around(), chain(gm, ANN)]).toEqual([{}, [SHIP, "party"]]);
  });

  it("that has no token takes back whoever stepped off it", async () => {
    const { gm, ann } = await campaign();
    await gm.do(board(SHIP));
    await ann.do(LEAVE);
    await ann.do(board(SHIP));
    expect(chain(gm, ANN)).toEqual([SHIP, "party"]);
  });

  async function onDeck() {
    const world = await campaign({ ...tokenOf(ANN, DECK), ...tokenOf(SHIP, DESERT) });
    await world.gm.do({ type: "markInside", scene: DECK, vessel: SHIP });
    await world.show(DECK);
    return world;
  }

  it("takes aboard whoever has a token on its deck plan, but not someone who has gone ashore", async () => {
    const { gm, ann, show, around } = await onDeck();
    expect(chain(gm, ANN)).toEqual([DECK, SHIP, DESERT]);
    await ann.do(LEAVE);
    await show(DESERT);
    await show(DECK);
    await gm.do(expose(DESERT, { thirst: true }));
    await gm.do(pass(DAY));
    expect([chain(gm, ANN), around(), gm.status(ANN).hp]).toEqual([[DESERT], { thirst: true }, 5]);
  });

  it("follows its crew into a combat on a map where it has a token", async () => {
    const { gm, network } = await onDeck();
    await create(network, { ...tokenOf(ANN, TOWN), ...tokenOf(SHIP, TOWN) });
    await create(network, { "Combat.raid": { scene: TOWN, order: [ANN], round: 1, turn: 0 } });
    expect(chain(gm, ANN)).toEqual([DECK, SHIP, TOWN]);
  });

  it("keeps its crew when it leaves, open, the map that made it harmful", async () => {
    const { gm, show, around } = await onDeck();
    await gm.do(expose(DESERT, { cold: HOUR }));
    await gm.do({ type: "setVessel", vessel: SHIP, breached: true });
    await show(PICTURE);
    await gm.do(pass(DAY));
    expect([chain(gm, ANN), around()]).toEqual([[SHIP, "party"], {}]);
    await gm.do(UNDO);
    await show(DECK);
    expect([chain(gm, ANN), around()]).toEqual([[DECK, SHIP, DESERT], { cold: HOUR }]);
  });

  it("keeps the damage of its unlinked token, and what is outside, through its deck plan and a picture", async () => {
    const copy = `${DESERT}.Token.ship.${SHIP}`;
    const { gm, edit, show, around } = await campaign({
      ...tokenOf(ANN, DECK),
      [`${DESERT}.Token.ship`]: { actor: copy, pattern: SHIP },
      [copy]: ship("Narzalus"),
    });
    await gm.do({ type: "markInside", scene: DECK, vessel: SHIP });
    await show(DECK);
    await gm.do(expose(DESERT, { radiation: "strong" }));
    await edit(copy, { "system.hp.value": 0 });
    await show(PICTURE);
    await show(DECK);
    expect([gm.status(SHIP).hp, around()]).toEqual([0, { radiation: "strong" }]);
  });

  it("whose token is hidden takes back a player's character, and stays unknown to other players", async () => {
    const { gm, ann, network, edit } = await onDeck();
    await edit(`${DESERT}.Token.ship`, { hidden: true });
    await ann.do(LEAVE);
    await ann.do(board(SHIP));
    expect(gm.status(SHIP).occupants).toEqual([ANN]);
    expect(() => network.join("bo").status(SHIP)).toThrow("notOwner");
  });

  it("leaves a stowaway waiting when its water runs out", async () => {
    const { gm, network, moveClock } = await onDeck();
    const stowaway = extra(DECK, "stowaway");
    await create(network, unlinked(DECK, "stowaway"));
    await gm.do({ type: "stock", target: SHIP, supplies: { water: 1 } });
    await moveClock(2 * DAY);
    expect([gm.status(ANN).hp, gm.status(stowaway)]).toMatchObject([5, { hp: 7, inPlay: false }]);
  });

  it("keeps its crew through a voyage that is passed under a picture", async () => {
    const { gm, show, around } = await onDeck();
    await gm.do(expose("party", { vacuum: true }));
    await show(PICTURE);
    await gm.do(pass(DAY));
    expect([chain(gm, ANN), around()]).toEqual([[SHIP, "party"], {}]);
  });

  it("holds those on its deck plan while it is harmful and another scene is shown", async () => {
    const { gm, show } = await onDeck();
    await gm.do(expose(SHIP, { radiation: "strong" }));
    await show(PICTURE);
    expect(noticesOf(gm)).toEqual({ held: { [DECK]: [ANN] } });
    await gm.do({ ...pass(HOUR), stay: true });
    expect([chain(gm, ANN), gm.status(ANN).radiation.total]).toEqual([[DECK, SHIP, DESERT], 1]);
  });
});

describe("being together", () => {
  it("is needed for a ram", async () => {
    const { gm } = await campaign({ ...tokenOf(CRAWLER, DESERT), [BO]: actor("Bo", { owners: ["bo"] }) });
    await gm.do({ ...board(CRAWLER), driver: true });
    await gm.do(board(SHIP, BO));
    await expect(gm.do({ type: "coriolis.ram", vehicle: CRAWLER, target: BO })).rejects.toThrow("ramsElsewhere");
  });

  it.each([
    ["that it has boarded", true, 7, 22],
    ["that it has never been in", false, 3, 24],
  ])("decides whether a party that camps beside a crawler %s drinks its water", async (_which, boarded, hp, water) => {
    const { gm } = await campaign(tokenOf(CRAWLER, DESERT));
    await gm.do(expose(DESERT, { thirst: true }));
    await gm.do({ type: "stock", target: CRAWLER, supplies: { water: 24 } });
    for (const command of boarded ? [board(CRAWLER), LEAVE] : []) await gm.do(command);
    await gm.do({ type: "act", targets: [ANN], action: "makeCamp" });
    await gm.do(pass(2 * DAY));
    expect([gm.status(ANN).hp, readSnapshot(gm.table).world.stocks[1].amounts]).toEqual([hp, { water }]);
  });
});

it("passing time counts for a passenger who is taken into a hazard by it", async () => {
  const tokens = { ...tokenOf(CRAWLER, DESERT), ...tokenOf(CRAWLER, TOWN) };
  const { gm } = await campaign({ ...tokens, [BO]: actor("Bo", { type: "npc" }) });
  await gm.do(expose(DESERT, { thirst: true }));
  await gm.do(board(CRAWLER));
  await gm.do({ type: "moveParty", place: TOWN });
  await gm.do(LEAVE);
  await gm.do(board(CRAWLER, BO));
  await gm.do(pass(DAY));
  expect([chain(gm, BO), gm.status(BO).hp]).toEqual([[CRAWLER, DESERT], 5]);
});

it("passing time takes the party, its vehicles and whoever was included off a map that is not running", async () => {
  const { gm, network, show } = await campaign({
    ...tokenOf(CRAWLER, DESERT),
    ...unlinked(DESERT, "raider"),
    ...unlinked(DESERT, "nomad"),
  });
  await gm.do(board(CRAWLER));
  await gm.do(expose(DESERT, { thirst: true }));
  await gm.do({ type: "include", targets: [RAIDER], included: true });
  await show(TOWN);
  await gm.do(pass(10 * DAY));
  const people = [ANN, RAIDER, extra(DESERT, "nomad")];
  expect(people.map((uuid) => chain(gm, uuid))).toEqual([[CRAWLER, "party"], ["party"], [DESERT]]);
  expect([people.map((uuid) => gm.status(uuid).hp), notes(network)]).toEqual([[7, 7, 7], ["left"]]);
  await gm.do(UNDO);
  expect(noticesOf(gm)).toEqual({ held: { [DESERT]: [ANN] } });
});
