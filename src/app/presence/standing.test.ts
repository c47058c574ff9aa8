import { describe, expect, it } from "vitest";
import { ANN, noticesOf, cardsOf, create, expose, extra, pass, unlinked } from "../../../test/support/campaign.js";
import { actor, openWorld, region } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { DAY, HOUR } from "../../core/time.js";
import { DEAD_STATUS } from "../storage/changes.js";
import { readSnapshot } from "../reading/read-snapshot.js";

const MAP = "Scene.map";
const TOWN = "Scene.town";
const UNHURT = { hp: 7, state: "ok", radiation: { total: 0 }, pending: null };

/** A town and a map with these conditions, of which one is active. Every die shows a six. */
async function prepared(conditions, active) {
  const world = await openWorld({
    [MAP]: { name: "Map", active: active === MAP },
    [TOWN]: { name: "Town", active: active === TOWN },
  });
  world.network.dice = always(6);
  await world.gm.do(expose(MAP, conditions));
  async function activate(scene) {
    const patches = [MAP, TOWN].map((uuid) => ({ uuid, values: { active: uuid === scene } }));
    world.network.commit({ kind: "update", patches });
    await world.network.quiet();
  }
  return { ...world, activate };
}

describe("a map that is not running", () => {
  it("leaves its guards unhurt by three days of Strong radiation, and unread", async () => {
    const { gm, network, activate } = await prepared({ radiation: "strong" }, TOWN);
    await create(network, unlinked(MAP, "guard"));
    expect(await gm.do(pass(3 * DAY))).toEqual({ passed: 3 * DAY });
    expect(gm.table.built).not.toContain(extra(MAP, "guard"));
    await activate(MAP);
    await gm.do(pass(3 * DAY));
    expect(gm.status(extra(MAP, "guard"))).toMatchObject({ ...UNHURT, inPlay: false });
  });

  it("does nothing to a character whose only token is set out in its vacuum", async () => {
    const { gm, network, moveClock } = await prepared({ vacuum: true }, TOWN);
    network.dice = always(1);
    await create(network, { [`${MAP}.Token.ann`]: { actor: ANN } });
    await moveClock(HOUR);
    expect(gm.status(ANN)).toMatchObject({ ...UNHURT, diesAt: null });
    expect(gm.status(ANN).conditions).toEqual({});
  });

  it.each([
    ["stay", 5],
    ["gone", 7],
  ])("holds someone in its desert while another scene is shown, posts no card, and obeys %s", async (choice, hp) => {
    const { gm, network, activate } = await prepared({ thirst: true }, MAP);
    await create(network, { [`${MAP}.Token.ann`]: { actor: ANN } });
    const cards = cardsOf(network).length;
    await activate(TOWN);
    expect([noticesOf(gm), cardsOf(network).length]).toEqual([{ held: { [MAP]: [ANN] } }, cards]);
    await gm.do({ type: "answer", choice });
    await gm.do(pass(DAY));
    expect([gm.status(ANN).hp, noticesOf(gm)]).toEqual([hp, {}]);
  });

  it.each([
    ["the GM says that they are still there", 0, ({ gm }) => gm.do({ type: "answer", choice: "stay" }), 6],
    ["the GM only showed a picture", 0, ({ activate }) => activate(MAP), 6],
    ["they come back the next day", DAY, ({ activate }) => activate(MAP), 7],
  ])("counts the eleven hours of thirst before a change of scene, or not, when %s", async (_, away, back, hp) => {
    const world = await prepared({ thirst: true }, MAP);
    const { gm, network, activate } = world;
    await create(network, { [`${MAP}.Token.ann`]: { actor: ANN } });
    await gm.do(pass(11 * HOUR));
    await activate(TOWN);
    await gm.do(pass(away));
    await back(world);
    await gm.do(pass(HOUR));
    expect(gm.status(ANN).hp).toBe(hp);
  });

  it("holds the clock of someone who came into play on it, unless it is kept running", async () => {
    const { gm, network, activate } = await prepared({}, MAP);
    const hp = () => gm.status(extra(MAP, "nomad")).hp;
    await create(network, unlinked(MAP, "nomad"));
    await gm.do(expose(MAP, { thirst: true }));
    await gm.do(pass(DAY));
    await activate(TOWN);
    await gm.do(pass(DAY));
    expect(hp()).toBe(5);
    await gm.do({ type: "keepRunning", scene: MAP, keep: true });
    await gm.do({ type: "include", targets: [extra(MAP, "nomad")], included: true });
    await gm.do(pass(DAY));
    expect(hp()).toBe(3);
  });
});

describe("those who wait", () => {
  it("are not frozen while they hide on an ice map, and are named, until the ambush", async () => {
    const { gm, network, edit } = await prepared({}, MAP);
    const raider = extra(MAP, "raider");
    await create(network, unlinked(MAP, "raider", { hidden: true }));
    await gm.do(expose(MAP, { cold: HOUR }));
    await gm.do(pass(5 * DAY));
    expect(gm.status(raider)).toMatchObject({ ...UNHURT, inPlay: false });
    expect(cardsOf(network).at(-1).waiting).toEqual([{ name: "raider", count: 1 }]);

    await edit(`${MAP}.Token.raider`, { hidden: false });
    await create(network, { "Combat.ambush": { order: [raider], round: 1, turn: 0, scene: MAP } });
    await gm.do(pass(HOUR));
    expect(gm.status(raider)).toMatchObject({ hp: 1, inPlay: true });
  });

  it("drink none of the party's five rations in four days", async () => {
    const unused = ["a", "b", "c", "d"].map((id) => [`Actor.${id}`, actor(id)]);
    const { gm } = await openWorld(Object.fromEntries(unused));
    await gm.do({ type: "stock", target: "party", supplies: { water: 5 } });
    expect(await gm.do(pass(4 * DAY))).toEqual({ passed: 4 * DAY });
    expect(readSnapshot(gm.table).head.shared.party.supplies.water).toBe(1);
    for (const uuid of [ANN, ...unused.map(([uuid]) => uuid)]) expect(gm.status(uuid)).toMatchObject(UNHURT);
  });
});

it("an exposed NPC at 0 with the dead status stays down", async () => {
  const { gm, edit } = await openWorld({ "Actor.guard": actor("Guard", { type: "npc" }) });
  await gm.do(expose("Actor.guard", { radiation: "weak" }));
  await edit("Actor.guard", { "system.hp.value": 0, [`badges.${DEAD_STATUS}`]: true });
  await gm.do(pass(12 * HOUR));
  expect(gm.status("Actor.guard")).toMatchObject({ hp: 0, inPlay: false });
});

it("the dead status does not stop a party member's death clock", async () => {
  const { gm, edit, network } = await openWorld();
  network.dice = always(1);
  await gm.do(expose(ANN, { vacuum: true }));
  await gm.do({ type: "coriolis.decide", targets: [ANN], choice: "accept" });
  await edit(ANN, { [`badges.${DEAD_STATUS}`]: true });
  expect(await gm.do(pass(HOUR))).toEqual({ passed: 60 });
  expect(gm.status(ANN).state).toBe("dead");
});

it("stored data does not grow with tokens that are deleted", async () => {
  const LEAK = `${MAP}.Region.leak.RegionBehavior.hazard`;
  const { gm, network, edit, moveClock } = await prepared({}, MAP);
  await create(network, { [LEAK]: region("Leak", {}) });
  await gm.do(expose(LEAK, { radiation: "weak" }));
  async function headAfter(from, to) {
    for (let index = from; index < to; index++) {
      const token = `${MAP}.Token.t${index}`;
      await create(network, unlinked(MAP, `t${index}`));
      await edit(token, { x: 50, behaviours: [LEAK] });
      await edit(token, { x: 0, behaviours: [] });
      await moveClock(60);
      for (const uuid of [token, extra(MAP, `t${index}`)]) network.commit({ kind: "remove", uuid });
      await network.quiet();
    }
    return JSON.stringify(network.documents.settings.get("head"));
  }
  const first = await headAfter(100, 200);
  const later = await headAfter(200, 260);
  expect(first).toContain("t199");
  expect(later).not.toMatch(/Token\.t1[0-4]\d/);
  expect(later.length).toBeLessThan(first.length + 100);
});
