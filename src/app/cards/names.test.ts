import { expect, it } from "vitest";
import { ANN, cardsOf } from "../../../test/support/campaign.js";
import { openWorld, vehicle } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { ship, SHIP } from "../../../test/support/ship.js";
import { renamed } from "./names.js";

const [OURS, THEIRS] = ["Actor.ours", "Actor.theirs"];
const NEW_NAMES = { [OURS]: "Old Bess", [SHIP]: "Phoenix" };

it("gives old cards the new name of the vehicle or ship that they mean, and not of its namesake", async () => {
  const { gm, network } = await openWorld({
    [OURS]: vehicle("Crawler", 25),
    [THEIRS]: vehicle("Crawler", 25, { token: {} }),
    [SHIP]: ship("Narzalus"),
  });
  network.dice = always(1);
  for (const carrier of [THEIRS, SHIP, OURS]) await gm.do({ type: "board", vehicle: carrier, targets: [ANN] });
  await gm.do({ type: "damage", target: OURS, points: 3 });
  await gm.do({ type: "setVessel", vessel: SHIP, breached: true });
  const cards = cardsOf(network).map((card) => renamed(card, (uuid) => NEW_NAMES[uuid]));
  const said = (index) => cards[index].sections[0].lines.at(-1).words;
  expect([said(0), said(1), said(2)]).toEqual([{ vehicle: "Crawler" }, { ship: "Phoenix" }, { vehicle: "Old Bess" }]);
  expect([cards[3].sections[0].name, cards[4].news[0].names]).toEqual(["Old Bess", ["Phoenix"]]);
});
