import { describe, expect, it } from "vitest";
import { ANN, cardsOf, expose, extra, pass, UNDO, unlinked } from "../../../test/support/campaign.js";
import { openWorld, region } from "../../../test/support/memory/cast.js";
import { always } from "../../../test/support/scene.js";
import { HOUR } from "../../core/time.js";

const DECK = "Scene.deck";
const BLAZE = `${DECK}.Region.blaze.RegionBehavior.a`;
const CORE = `${DECK}.Region.core.RegionBehavior.a`;
const TOKEN = `${DECK}.Token.ann`;

async function onDeck() {
  const world = await openWorld({
    [DECK]: { name: "Deck" },
    [BLAZE]: region("Blaze", {}),
    [CORE]: region("Core", {}),
    [TOKEN]: { actor: ANN },
    ...unlinked(DECK, "guard"),
  });
  world.network.dice = always(6);
  await world.gm.do(expose(BLAZE, { flames: 2 }));
  await world.gm.do(expose(CORE, { radiation: "strong" }));
  return world;
}

/** Someone acts just as the operation is saved. */
function meanwhile(network, act) {
  network.fault = () => {
    network.fault = () => null;
    act();
  };
}

describe.each([
  ["Pass time", [], pass(HOUR)],
  ["an Undo of Pass time", [pass(HOUR)], UNDO],
  ["a change to a place", [], expose(DECK, { thirst: false })],
  ["an Undo of that", [expose(DECK, { thirst: false })], UNDO],
])("a token that is moved while %s is being written", (_, before, command) => {
  it("is burned once by the fire that it crosses", async () => {
    const { network, gm } = await onDeck();
    for (const each of before) await gm.do(each);
    const crossing = { token: TOKEN, from: { x: 0, y: 0, elevation: 0 }, behaviours: [BLAZE] };
    meanwhile(network, () =>
      network.commit({ kind: "update", patches: [{ uuid: TOKEN, values: { x: 5 } }], crossing }),
    );
    await gm.do(command);
    const lines = cardsOf(network).at(-1).sections[0]?.lines ?? [];
    expect([gm.status(ANN).hp, lines.slice(0, 2).map(({ kind }) => kind)]).toEqual([5, ["crossed", "burned"]]);
  });

  it("brings its NPC into play, from then on", async () => {
    const { network, gm } = await onDeck();
    for (const each of before) await gm.do(each);
    meanwhile(network, () => network.edit(`${DECK}.Token.guard`, { x: 5, behaviours: [CORE] }));
    await gm.do(command);
    expect(gm.status(extra(DECK, "guard"))).toMatchObject({ inPlay: true, radiation: { total: 0 } });
  });
});
