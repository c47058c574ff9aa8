import { describe, expect, it } from "vitest";
import { ANN, cardsOf, expose } from "../../../test/support/campaign.js";
import { actor, openWorld } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { readHead } from "../storage/ledger.js";

const BO = "Actor.bo";

async function table() {
  const { gm, network } = await openWorld({ [BO]: actor("Bo", { owners: ["bo"] }), [SHIP]: ship("Freighter") });
  network.dice = always(6);
  const after = async (command) => {
    await gm.do(command);
    return readHead(gm.table).history.at(-1).news;
  };
  return { gm, network, after };
}

describe("the news of an operation", () => {
  it("calls a breach a decompression, on its card and in History", async () => {
    const { gm, network, after } = await table();
    await gm.do({ type: "board", vehicle: SHIP, targets: [ANN] });
    const news = await after({ type: "setVessel", vessel: SHIP, breached: true });
    expect(news).toMatchObject([{ names: ["Freighter"], phrases: [{ key: "vented" }] }]);
    expect(cardsOf(network).at(-1).news).toEqual(news);
    expect(await after({ type: "seal", vessel: SHIP })).toMatchObject([{ phrases: [{ key: "sealed" }] }]);
  });

  it("says what began before what ended", async () => {
    const { gm, after } = await table();
    await gm.do(expose("party", { radiation: "weak" }));
    expect((await after(expose("party", { radiation: null, cold: "6 h" })))[0].phrases).toEqual([
      { key: "every", words: { label: { key: "field.cold" }, value: { seconds: 21_600 } } },
      { key: "ended", words: { label: { key: "field.radiation" } } },
    ]);
  });

  it("names together those to whom the same was done, and keeps it from players while hazards are hidden", async () => {
    const { gm, after } = await table();
    const both = (thirst) => ({ type: "expose", targets: [ANN, BO], conditions: { thirst } });
    expect(await after(both(true))).toMatchObject([{ names: ["Ann", "Bo"], count: 2, viewers: null }]);
    await gm.do({ type: "keepSecret", secret: true });
    expect(await after(both(null))).toMatchObject([{ phrases: [{ key: "ended" }], viewers: [] }]);
  });
});
