// Faults that the simulations brought to light, each in its shortest form.
import { describe, expect, it } from "vitest";
import { sectionsFor } from "../../src/app/cards/card.js";
import { readOne } from "../../src/app/reading/read-snapshot.js";
import { readClock } from "../../src/app/storage/clock.js";
import { readHead } from "../../src/app/storage/ledger.js";
import { DAY, HOUR } from "../../src/core/time.js";
import { cardsOf } from "../support/campaign.js";
import { actor, openWorld, region, vehicle } from "../support/memory/cast.js";
import { always } from "../support/scene.js";
import { ship, SHIP } from "../support/ship.js";
import { GAMES, GRIT_SECONDS } from "./lived-in/gauges.js";

const ANN = "Actor.ann";
const BO = "Actor.bo";
const GUARD = "Actor.guard";
const bo = actor("Bo", { owners: ["bo"] });

const expose = (target, conditions) => ({ type: "expose", targets: [target], conditions });
const titles = (gm) => readHead(gm.table).history.map(({ title }) => title.key);
const refusing = (uuid) => (change) => (change.patches?.some((patch) => patch.uuid === uuid) ? null : change);

describe("an actor that refuses every write", () => {
  it("makes a command about it fail, once, with no card and no entry in History", async () => {
    const { network, gm } = await openWorld();
    network.hook = refusing(ANN);
    await expect(gm.do(expose(ANN, { vacuum: true }))).rejects.toMatchObject({ code: "vetoed" });
    await gm.do({ type: "catchUp" });
    expect(titles(gm)).toEqual([]);
    expect(network.documents.ofKind("ChatMessage")).toEqual([]);
    expect(network.warnings).toEqual([]);
  });

  it("does not stand between Undo and what was done to others", async () => {
    const { network, gm, moveClock } = await openWorld({ [BO]: bo });
    await gm.do(expose(ANN, { thirst: true }));
    await gm.do(expose(BO, { hunger: true }));
    network.hook = refusing(ANN);
    await moveClock(12 * HOUR);
    expect(network.warnings.map(({ code }) => code)).toEqual(["vetoed"]);
    await gm.do({ type: "undo" });
    expect(gm.status(BO).conditions).toEqual({});
  });
});

it("shows no player a hidden character whose move with the party was refused", async () => {
  const { network, gm } = await openWorld({ "Scene.deck": { name: "Deck" }, [BO]: { ...bo, token: { hidden: true } } });
  await gm.do(expose("party", { vacuum: true }));
  await gm.do({ type: "setUp", targets: [ANN], place: "Scene.deck" });
  network.hook = refusing(BO);
  network.dice = always(1);
  await gm.do({ type: "moveParty", place: "party" });
  const namedTo = (id) => sectionsFor(cardsOf(network).at(-1), { id, isGM: id === "gm" }).map(({ uuid }) => uuid);
  expect([namedTo("ann"), namedTo("gm")]).toEqual([[ANN], [ANN, BO]]);
});

it("takes the icons off those who are held on an old map, under Hide from players", async () => {
  const guard = actor("Guard", { type: "npc", token: {} });
  const { network, gm, edit } = await openWorld({ "Scene.deck": { name: "Deck" }, [GUARD]: guard });
  await gm.do(expose("Scene.deck", { thirst: true }));
  await edit("Scene.deck", { active: false });
  expect(network.documents.get(GUARD).badges.dehydrated).toBe(true);
  await gm.do({ type: "keepSecret", secret: true });
  expect(network.documents.get(GUARD).badges.dehydrated).toBe(false);
});

it("brings someone into play who is put in a vehicle that stands in a hazard", async () => {
  const { gm } = await openWorld({
    "Scene.deck": { name: "Deck" },
    "RegionBehavior.dunes": region("Dunes", { thirst: true }),
    "Actor.crawler": vehicle("Crawler", 25, { token: { behaviours: ["RegionBehavior.dunes"] } }),
    [GUARD]: actor("Guard", { type: "npc", token: {} }),
  });
  await gm.do({ type: "board", vehicle: "Actor.crawler", targets: [GUARD] });
  expect(gm.status(GUARD)).toMatchObject({ inPlay: true, conditions: { thirst: true } });
});

it("undoes an act over routine recovery that the host has altered", async () => {
  const { network, gm, edit, moveClock } = await openWorld();
  await edit(ANN, { "system.hp.value": 3 });
  await gm.do({ type: "passTime", seconds: HOUR });
  const rounded = ({ uuid, values }) => ({ uuid, values: { ...values, "system.hp.value": 6 } });
  network.hook = (change) => (change.patches ? { ...change, patches: change.patches.map(rounded) } : change);
  await moveClock(HOUR);
  network.hook = (change) => change;
  await gm.do({ type: "undo" });
  expect(gm.status(ANN).hp).toBe(3);
});

it("holds the clock of an add-on that is switched off at the time that it had reached", async () => {
  const { network, gm, moveClock } = await openWorld({}, { ruleSet: GAMES.coriolis });
  await gm.do(expose(ANN, { grit: true }));
  await moveClock(240);
  async function reloadWith(ruleSet) {
    network.drop(network.windows.find(({ user }) => user === "gm"));
    network.settings.ruleSet = ruleSet;
    const window = network.join("gm");
    await network.quiet();
    return window;
  }
  await reloadWith(undefined);
  await moveClock(DAY);
  const again = await reloadWith(GAMES.coriolis);
  const [timer] = readOne(again.table, ANN).world.people[0].timers;
  expect(timer.dueAt - DAY).toBe(GRIT_SECONDS);
});

it("gives up on a ledger that cannot be saved, and says so once", async () => {
  const { network, gm, moveClock } = await openWorld();
  await gm.do(expose(ANN, { thirst: true }));
  let tries = 0;
  network.hook = () => void tries++;
  await moveClock(12 * HOUR);
  expect(tries).toBeLessThan(50);
  expect(network.warnings.map(({ code }) => code)).toEqual(["writeFailed"]);
});

it("lets someone wait who was marked dead on a map that has been left since", async () => {
  const guard = actor("Guard", { type: "npc", token: {} });
  const { gm, edit, moveClock } = await openWorld({ "Scene.deck": { name: "Deck" }, [GUARD]: guard });
  await gm.do(expose("Scene.deck", { thirst: true }));
  await edit(GUARD, { "badges.defeated": true });
  await edit("Scene.deck", { active: false });
  await edit(GUARD, { "badges.defeated": false });
  await edit("Scene.deck", { active: true });
  await moveClock(DAY);
  expect(gm.status(GUARD).hp).toBe(7);
});

it("takes off the icon of someone whom Undo takes out of play", async () => {
  const place = JSON.stringify({ format: 2, conditions: { coriolis: { thirst: true } }, keepRunning: false });
  const { network, gm } = await openWorld({
    "Scene.deck": { name: "Deck", active: false, flags: { "harsh-horizon": { place } } },
    [GUARD]: actor("Guard", { type: "npc", token: {} }),
    "Combat.old": { scene: "Scene.deck", order: [GUARD], round: 1, turn: 0 },
  });
  await gm.do({ type: "keepRunning", scene: "Scene.deck", keep: true });
  expect(network.documents.get(GUARD).badges.dehydrated).toBe(true);
  await gm.do({ type: "undo" });
  expect(network.documents.get(GUARD).badges.dehydrated).toBe(false);
});

it("sets an icon again that another GM's window has taken off meanwhile", async () => {
  const { network, gm } = await openWorld();
  network.drop(gm);
  const second = network.join("gm2");
  await second.do(expose(ANN, { thirst: true }));
  const first = network.join("gm");
  await network.quiet();
  await first.do(expose(ANN, { thirst: null }));
  network.drop(first);
  await network.quiet();
  await second.do(expose(ANN, { thirst: true }));
  expect(network.documents.get(ANN).badges.dehydrated).toBe(true);
});

it("gives a clock its own time back when Undo goes on past a strike that it had put off", async () => {
  const { gm, moveClock } = await openWorld({ [BO]: bo });
  await gm.do(expose(ANN, { thirst: true }));
  await gm.do({ type: "passTime", seconds: 12 * HOUR - 30 });
  await gm.do(expose(BO, { hunger: true }));
  await moveClock(60);
  await gm.do({ type: "undo" });
  await gm.do({ type: "undo" });
  await gm.do({ type: "passTime", seconds: 30 });
  expect(gm.status(ANN).hp).toBe(6);
});

describe("an unlinked token", () => {
  const TOKEN = "Scene.deck.Token.thug";
  const THUG = `${TOKEN}.Actor.thug`;
  const open = (scene, more) =>
    openWorld({
      "Scene.deck": { name: "Deck", ...scene },
      [THUG]: actor("Thug", { type: "npc" }),
      [TOKEN]: { actor: THUG, pattern: "Actor.thug" },
      ...more,
    });

  it("stays in play on a host that alters its hit points", async () => {
    const { network, gm } = await open();
    const rounded = ({ uuid, values }) => ({ uuid, values: { ...values, "system.hp.value": 6 } });
    network.hook = (change) => (change.patches ? { ...change, patches: change.patches.map(rounded) } : change);
    await gm.do(expose(THUG, { thirst: true }));
    expect(network.warnings.map(({ code }) => code)).toEqual(["altered"]);
  });

  it("crosses nothing on a map that is not running", async () => {
    const fire = "Scene.deck.Region.fire.RegionBehavior.fire";
    const { network, gm } = await open({ active: false }, { [fire]: region("Fire", { flames: 20 }) });
    await gm.do({ type: "include", targets: [THUG], included: true });
    const crossing = { token: TOKEN, from: { x: 0, y: 0, elevation: 0 }, behaviours: [] };
    network.commit({ kind: "update", patches: [{ uuid: TOKEN, values: { x: 9, behaviours: [fire] } }], crossing });
    await network.quiet();
    expect(gm.status(THUG)).toMatchObject({ hp: 7, conditions: { flames: 20 } });
  });
});

it("keeps the order of a skip and a move on a map that is kept running", async () => {
  const core = "Scene.deck.Region.core.RegionBehavior.core";
  const { network, gm } = await openWorld({
    "Scene.deck": { name: "Deck", active: false },
    [core]: region("Core", { radiation: "strong" }),
    [ANN]: actor("Ann", { owners: ["ann"], token: {} }),
  });
  await gm.do({ type: "keepRunning", scene: "Scene.deck", keep: true });
  const busy = gm.relay.request({ type: "keepSecret", secret: true });
  await network.quiet(1);
  network.edit(ANN, { name: "Anne" });
  network.moveClock(5 * HOUR);
  network.edit(ANN, { "token.behaviours": [core] });
  await network.quiet();
  await busy;
  expect(gm.status(ANN)).toMatchObject({ conditions: { radiation: "strong" }, radiation: { total: 0 } });
});

describe("an NPC", () => {
  const DECK = "Scene.deck";
  const PORT = "Scene.port";
  const guard = actor("Guard", { type: "npc", token: {} });
  const show = (network, scene) => {
    const patches = [DECK, PORT].map((uuid) => ({ uuid, values: { active: uuid === scene } }));
    network.commit({ kind: "update", patches });
    return network.quiet();
  };

  it("who was marked dead while held waits once the mark is gone", async () => {
    const { network, gm, edit } = await openWorld({
      [DECK]: { name: "Deck" },
      [PORT]: { name: "Port" },
      [GUARD]: guard,
    });
    await show(network, DECK);
    await gm.do(expose(DECK, { thirst: true }));
    await show(network, PORT);
    await edit(GUARD, { "badges.defeated": true });
    await show(network, DECK);
    await edit(GUARD, { "badges.defeated": false });
    expect(gm.status(GUARD).inPlay).toBe(false);
  });

  describe("on a deck plan", () => {
    async function open() {
      const world = await openWorld({
        [DECK]: { name: "Deck", active: false },
        [PORT]: { name: "Port", active: false },
        [SHIP]: ship("Narzalus"),
        [`${PORT}.Token.ship`]: { actor: SHIP },
        [GUARD]: actor("Guard", { type: "npc" }),
        [`${DECK}.Token.guard`]: { actor: GUARD },
      });
      await world.gm.do({ type: "markInside", scene: DECK, vessel: SHIP });
      await world.gm.do(expose(PORT, { radiation: "extreme" }));
      return world;
    }

    it("is at home behind a hull that was holed before the plan was kept running", async () => {
      const { gm, edit, moveClock } = await open();
      await gm.do({ type: "setVessel", vessel: SHIP, place: PORT });
      await edit(SHIP, { "system.hp.value": 0 });
      await gm.do({ type: "keepRunning", scene: DECK, keep: true });
      await moveClock(HOUR);
      expect(gm.status(GUARD)).toMatchObject({ inPlay: false, radiation: { total: 0 } });
    });

    it("has all of a span whose Keep running takes the holed ship into harm", async () => {
      const { network, gm, edit } = await open();
      await gm.do({ type: "setVessel", vessel: SHIP, place: "party" });
      await show(network, DECK);
      await edit(SHIP, { "system.hp.value": 0 });
      await gm.do({ type: "moveParty", place: PORT });
      await gm.do({ type: "passTime", seconds: 60, stay: true });
      expect(gm.status(GUARD).radiation.total).toBe(1);
    });
  });
});

it("leaves uncounted what the console has shown so, when a window takes over that would have counted it", async () => {
  const { network, gm, moveClock } = await openWorld({ "Scene.deck": { name: "Deck", active: false }, [BO]: bo });
  const second = network.join("gm2");
  await gm.do(expose("Scene.deck", { vacuum: true }));
  await gm.do({ type: "setUp", targets: [ANN], place: "Scene.deck" });
  await gm.do(expose(BO, { radiation: "extreme" }));
  network.hook = refusing(BO);
  for (const seconds of [60, 600, 600, 600]) await moveClock(seconds);
  network.hook = (change) => change;
  network.drop(gm);
  await network.quiet();
  await second.do({ type: "catchUp" });
  expect(readClock(readHead(second.table).shared.clock, network.documents.time)).toMatchObject({ uncounted: 1_800 });
});
