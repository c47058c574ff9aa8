import { describe, expect, it } from "vitest";
import { ANN, cardsOf, expose, pass, tick, UNDO } from "../../../test/support/campaign.js";
import { actor } from "../../../test/support/memory/cast.js";
import { outdoors, PARTY } from "../../../test/support/weather.js";
import { forecast } from "../../core/forecast.js";
import { DAY, HOUR } from "../../core/time.js";
import { exportText } from "./file.js";

const BO = "Actor.bo";
const DARK = { id: "dark", name: "The dark", every: HOUR, damage: 1 };
const OIL = { id: "oil", name: "Lamp oil", every: "6 h", without: "dark" };
const supply = (definition) => ({ type: "defineSupply", definition });
const stock = (supplies) => ({ type: "stock", target: PARTY, supplies });
const item = (name, quantity) => ({ name, type: "gear", system: { quantity } });

async function pair({ documents, rules = "coriolis" } = {}) {
  const world = await outdoors({
    rules,
    documents: { [BO]: actor("Bo", { hp: 500, owners: ["bo"], rules }), ...documents },
  });
  await world.gm.do({ type: "defineHazard", definition: DARK });
  return {
    ...world,
    amounts: () => world.snapshot().world.stocks[0].amounts,
    quantities: () => world.network.documents.ofKind("Item").map(([, { system }]) => system.quantity),
  };
}

describe.each(["coriolis", "exp", "plain"])("a supply of the GM's own under %s", (rules) => {
  it("is used at its own pace, is forecast, and brings its hazard when it runs out", async () => {
    const { gm, amounts, conditions, lost, snapshot, network } = await pair({ rules });
    await gm.do(supply(OIL));
    // Four a day for each of two.
    await gm.do(stock({ oil: "1 day" }));
    expect(amounts()).toEqual({ oil: 8 });
    const [outlook] = forecast(snapshot().world, 30 * HOUR, snapshot());
    expect(outlook).toMatchObject({ firsts: { "own-oil:out": DAY }, expectedDamage: 6 });
    await gm.do(pass(30 * HOUR));
    expect([amounts(), conditions(), lost()]).toEqual([{ oil: 0 }, { dark: true }, 0]);
    expect(cardsOf(network).at(-1).stop).toMatchObject({ reason: "own-oil:out", leftSeconds: 6 * HOUR });
    await gm.do(pass(6 * HOUR));
    expect(lost()).toBe(6);
    await gm.do(UNDO);
    await gm.do(UNDO);
    expect([amounts(), conditions(), lost()]).toEqual([{ oil: 8 }, {}, 0]);
  });

  it("goes to another world in the library's file", async () => {
    const [from, to] = [await pair({ rules }), await outdoors({ rules })];
    await from.gm.do(supply({ ...OIL, without: " the DARK", items: ["Oil, flask"] }));
    await to.gm.do({ type: "importLibrary", file: "mine.json", text: exportText(from.gm.table.settings()) });
    expect(to.gm.table.settings().library.supplies.at(-1)).toEqual({ ...OIL, every: 6 * HOUR, items: ["Oil, flask"] });
  });
});

it("leaves the game's own rations to their day", async () => {
  const { gm, amounts } = await pair();
  await gm.do(supply(OIL));
  await gm.do(stock({ oil: 100 }));
  await gm.do(pass(18 * HOUR));
  await gm.do(stock({ water: 10 }));
  await gm.do(pass(DAY - 1));
  expect(amounts()).toEqual({ oil: 88, water: 10 });
  await gm.do(pass(1));
  expect(amounts()).toEqual({ oil: 86, water: 8 });
});

describe("water that is counted from the sheets", () => {
  const documents = {
    [`${ANN}.Item.a`]: item("Water flasks (1 l)", 1),
    [`${BO}.Item.b`]: item("water flask", 4),
    [`${BO}.Item.c`]: item("Holy water", 3),
    "Actor.npc": actor("Merchant", { type: "npc" }),
    "Actor.npc.Item.d": item("Water flask", 50),
  };
  const FLASKS = supply({ id: "water", items: "Water flask" });

  it.each([
    ["Pass time", ({ gm }) => gm.do(pass(2 * DAY))],
    ["a calendar", (world) => tick(world, 16, 3 * HOUR)],
  ])("is each one's own first, then a companion's, under %s", async (_how, twoDays) => {
    const world = await pair({ documents });
    await world.gm.do(FLASKS);
    await twoDays(world);
    expect([world.quantities(), world.amounts()]).toEqual([[0, 1, 3, 50], { water: 1 }]);
  });

  it("takes a plural for its singular, and an item for one supply alone", async () => {
    const { gm, amounts } = await pair({
      documents: { [`${ANN}.Item.a`]: item("Torches", 2), [`${BO}.Item.b`]: item("Battery", 1) },
    });
    await gm.do(supply({ ...OIL, items: "Torch, batteries" }));
    expect(amounts()).toEqual({ oil: 3 });
    await expect(gm.do(supply({ id: "food", items: "torches" }))).rejects.toThrow("itemTaken");
  });

  it("follows the sheets, and is given back by Undo", async () => {
    const { gm, edit, quantities, conditions } = await pair({ documents });
    await gm.do(FLASKS);
    await gm.do(pass(3 * DAY));
    expect([quantities(), conditions()]).toEqual([[0, 0, 3, 50], { thirst: true }]);
    await gm.do(UNDO);
    expect([quantities(), conditions()]).toEqual([[1, 4, 3, 50], {}]);
    await gm.do({ type: "party", targets: [BO], member: false });
    await edit(`${ANN}.Item.a`, { "system.quantity": 0 });
    expect(conditions()).toEqual({ thirst: true });
  });

  it("takes the place of a typed stock, which is kept", async () => {
    const { gm, amounts } = await pair({ documents });
    await gm.do(stock({ water: 30, food: 30 }));
    await gm.do(FLASKS);
    await expect(gm.do(stock({ Water: 9 }))).rejects.toThrow("countedFromSheets");
    await gm.do(pass(DAY));
    expect(amounts()).toEqual({ water: 3, food: 28 });
    await gm.do(supply({ id: "water", items: [] }));
    expect(amounts()).toEqual({ water: 30, food: 28 });
  });
});

it("lets a deleted supply's hazard follow the place again, and not be deleted before", async () => {
  const { gm, conditions, snapshot } = await pair();
  await gm.do(supply(OIL));
  await gm.do(stock({ oil: 5 }));
  await gm.do(expose(PARTY, { dark: true }));
  await gm.do(pass(HOUR));
  expect(conditions()).toEqual({});
  await expect(gm.do({ type: "deleteHazard", id: "dark" })).rejects.toThrow("hazardOfSupply");
  await gm.do({ type: "deleteSupply", id: "oil" });
  expect([conditions(), snapshot().world.people[0].timers.map(({ hazard }) => hazard)]).toEqual([
    { dark: true },
    ["own-dark"],
  ]);
});

it.each([
  [{ without: "gloom" }, "notAnOption"],
  [{ without: "thirst" }, "lackTaken"],
  [{ without: "" }, "required"],
  [{ every: 0 }, "outOfRange"],
  [{ id: "water" }, "supplyOfGame"],
  [{ id: "a.b" }, "notAnId"],
  [{ colour: "red" }, "unknownField"],
])("refuses a supply with %j", async (more, code) => {
  await expect((await pair()).gm.do(supply({ ...OIL, ...more }))).rejects.toThrow(code);
});

it("keeps the examples of the plain rule set through a first edit and its Undo, and lets all be deleted", async () => {
  const { gm } = await outdoors({ rules: "plain" });
  const ids = () => gm.table.settings().library.hazards.map(({ id }) => id);
  const examples = ids();
  expect(examples).toEqual(expect.arrayContaining(["cold", "heat", "thirst", "hunger", "badAir", "drowning", "fire"]));
  await gm.do({ type: "deleteHazard", id: "cold" });
  await gm.do(UNDO);
  expect(ids()).toEqual(examples);
  for (const id of ["water", "food"]) await gm.do({ type: "deleteSupply", id });
  for (const id of examples) await gm.do({ type: "deleteHazard", id });
  expect(ids()).toEqual([]);
});
