import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { expose, tokenOf } from "../../../test/support/campaign.js";
import { play } from "../../../test/support/coriolis.js";
import { openWorld, region, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { forecast } from "../../core/forecast.js";
import { DAY } from "../../core/time.js";
import { advance } from "../../core/timeline.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { rationsOf } from "./rations.js";

const ANN = "Actor.ann";
const THIRST = { type: "expose", targets: [ANN], conditions: { thirst: true } };

describe("backdating", () => {
  it("does not play turns that never were, or heal for time that has not passed", async () => {
    const { gm, network, edit } = await openWorld();
    network.dice = always(1);
    await gm.do(THIRST);
    await edit(ANN, { "system.hp.value": 2 });
    await gm.do({ ...THIRST, conditions: { thirst: null, vacuum: true }, since: "8 h" });
    expect(gm.status(ANN)).toMatchObject({ hp: 2, pending: { kind: "vacuum" } });
  });
});

it("those aboard a vehicle that counts only water still eat the party's food", async () => {
  const { gm, network } = await openWorld({ "Actor.crawler": vehicle("Crawler", 25) });
  await gm.do({ type: "board", vehicle: "Actor.crawler", targets: [ANN] });
  await gm.do({ type: "stock", target: "party", supplies: { food: 2 } });
  await gm.do({ type: "stock", target: "Actor.crawler", supplies: { water: 50 } });
  expect(await gm.do({ type: "passTime", seconds: 4 * DAY })).toEqual({ passed: 2 * DAY });
  await gm.do({ type: "passTime", seconds: 2 * DAY });
  expect([gm.status(ANN).hp, network.documents.get("Actor.crawler").system.supplies.water]).toEqual([6, 46]);
});

it.each([
  [{ depth: 10, fire: "common" }, 0],
  [{ gravity: 9, fire: "common", smoke: true }, 3],
])("someone with no CON in %j takes %i damage from a unit of ones", async (conditions, damage) => {
  const { gm, network } = await openWorld(
    { [ANN]: { name: "Ann", type: "character", system: { hp: { value: 90, max: 90 } } } },
    { rules: "exp" },
  );
  network.dice = always(1);
  await gm.do({ type: "expose", targets: ["party"], conditions });
  await gm.do({ type: "passTime", seconds: 2 });
  expect(gm.status(ANN)).toMatchObject({
    hp: 90 - damage,
    conditions: { [Object.keys(conditions)[0]]: Object.values(conditions)[0] },
  });
  expect(gm.warnings).toMatchObject([{ code: "missingStat", words: { id: "con" } }]);
  await gm.do({ type: "expose", targets: ["party"], conditions: { fire: null } });
  await gm.do({ type: "act", targets: [ANN], action: "douse" }).catch(() => {});
  expect(await gm.do({ type: "passTime", seconds: 360 * DAY })).toEqual({ passed: 360 * DAY });
});

it("refuses a span that would take too many dice, and changes nothing", async () => {
  const { gm, network } = await openWorld();
  network.dice = always(1);
  await gm.do({ ...THIRST, conditions: { radiation: "extreme" } });
  await expect(gm.do({ type: "passTime", seconds: 30 * DAY })).rejects.toThrow("tooManyEvents");
  expect([gm.status(ANN).radiation.total, network.documents.time]).toEqual([0, 0]);
});

describe("beside a vehicle that the party has boarded", () => {
  const CRAWLER = "Actor.crawler";
  async function stocked(inCrawler, withParty) {
    const world = await openWorld({ [CRAWLER]: vehicle("Crawler", 25) });
    await world.gm.do({ type: "board", vehicle: CRAWLER, targets: [ANN] });
    await world.gm.do({ type: "stock", target: CRAWLER, supplies: { water: inCrawler } });
    await world.gm.do({ type: "stock", target: "party", supplies: { water: withParty } });
    return { ...world, left: () => readSnapshot(world.gm.table).world.stocks.map(({ amounts }) => amounts.water) };
  }

  it("nobody thirsts at its empty tank while the party has water", async () => {
    const { gm, left } = await stocked(0, 5);
    expect(await gm.do({ type: "passTime", seconds: 3 * DAY })).toEqual({ passed: 3 * DAY });
    expect([gm.status(ANN).conditions, left()]).toEqual([{}, [2, 0]]);
  });

  it("its water goes first and then the party's, and only the last of both stops time", async () => {
    const { gm, left } = await stocked(2, 3);
    const snapshot = readSnapshot(gm.table);
    expect(rationsOf(snapshot, snapshot.world.people[0])).toMatchObject([{ count: 5, goneAt: 5 * DAY }]);
    expect(forecast(snapshot.world, 9 * DAY, snapshot)[0].firsts).toEqual({ waterOut: 5 * DAY });
    await gm.do({ type: "passTime", seconds: 2 * DAY });
    expect(left()).toEqual([3, 0]);
    expect(await gm.do({ type: "passTime", seconds: 9 * DAY })).toEqual({ passed: 3 * DAY });
    expect([gm.status(ANN).conditions, left()]).toEqual([{ thirst: true }, [0, 0]]);
  });
});

it("tells each person when their water ends, whichever stocks they can reach", () => {
  const water = (uuid, count) => ({ uuid, amounts: { water: count } });
  const reach = fc.shuffledSubarray(["crawler", "ship", "party"], { minLength: 1 });
  const counts = fc.array(fc.nat(9), { minLength: 3, maxLength: 3 });
  const property = fc.property(fc.array(reach, { minLength: 1, maxLength: 4 }), counts, (reaches, [a, b, c]) => {
    const people = reaches.map((thirst, index) => ({ uuid: `p${index}`, hp: 500, maxHp: 500, supply: { thirst } }));
    const stocks = [water("crawler", a + 1), water("ship", b + 1), water("party", c + 1)];
    const { world, context } = play(people, { stocks });
    const { events } = advance(world, 31 * DAY, { ...context, dice: always(1) });
    for (const person of world.people) {
      const { at } = events.find(({ uuid, kind }) => uuid === person.uuid && kind === "waterOut");
      expect(rationsOf({ world, rules: context.rules }, person)[0].goneAt).toBe(at);
    }
  });
  fc.assert(property, { seed: 1 });
});

describe("radiation that gets through suits", () => {
  const [MAP, ZONE] = ["Scene.map", "Scene.map.Region.r.RegionBehavior.b"];
  const STAR = { radiation: "weak", throughSuits: true };

  it.each([
    ["does so in a region that states none", STAR, [ZONE, { thirst: true }], true],
    ["does so where a region says that its scene's does", { radiation: "weak" }, [ZONE, { throughSuits: true }], true],
    ["takes no region's own along", STAR, [ZONE, { radiation: "extreme" }], undefined],
    ["takes none along that is set on her", STAR, [ANN, { radiation: "extreme" }], undefined],
  ])("%s", async (_what, scene, other, getsThrough) => {
    const { gm } = await openWorld({
      [MAP]: { name: "Map" },
      [ZONE]: region("Zone", {}),
      ...tokenOf(ANN, MAP, { behaviours: [ZONE] }),
    });
    await gm.do(expose(MAP, scene));
    await gm.do(expose(...other));
    expect(gm.status(ANN).conditions.throughSuits).toBe(getsThrough);
  });
});
