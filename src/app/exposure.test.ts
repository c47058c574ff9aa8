import { describe, expect, it } from "vitest";
import { openWorld, vehicle } from "../../test/support/memory/cast.js";
import { always } from "../../test/support/scene.js";
import { DAY } from "../core/time.js";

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
  await gm.do({ type: "passTime", seconds: 4 * DAY });
  expect([gm.status(ANN).hp, network.documents.get("Actor.crawler").system.supplies.water]).toEqual([6, 46]);
});
