import { expect, it } from "vitest";
import { ANN, expose, tokenOf, UNDO } from "../../../test/support/campaign.js";
import { region } from "../../../test/support/memory/cast.js";
import { SHIP, ship } from "../../../test/support/ship.js";
import { outdoors } from "../../../test/support/weather.js";
import { HOUR } from "../../core/time.js";
import { MODULE_ID } from "../module-id.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { placeOfButton } from "./button-places.js";
import { buttonFor, commandOfButton, decodeButton, encodeButton } from "./buttons.js";

const SPORES = { id: "spores", name: "Spores [100%] <b>", every: HOUR, damage: 1 };

async function dragged(command) {
  const { gm, snapshot } = await outdoors({ documents: { "Scene.cave": { name: "Cave" } } });
  await gm.do({ type: "defineHazard", definition: SPORES });
  const button = buttonFor(snapshot(), command);
  return button && encodeButton(button);
}

function press(gm, button) {
  const place = placeOfButton(gm.table, button);
  return gm.do(commandOfButton(readSnapshot(gm.table, { reach: "map", named: [place] }), button, place));
}

const elsewhere = (scenes) =>
  outdoors({
    documents: Object.fromEntries(scenes.map((name, index) => [`Scene.s${index}`, { name, active: false }])),
  });

it("works in another world, where its scene has a new id and its hazard is not known", async () => {
  const text = await dragged({ ...expose("Scene.cave", { spores: true }), since: "1 d" });
  expect(text).not.toMatch(/[[\]<>]|since/);
  const { gm, snapshot } = await elsewhere(["Cave", "Cave (Copy)"]);
  await press(gm, decodeButton(text));
  expect(snapshot().places.get("Scene.s0").conditions).toEqual({ spores: true });
  expect(snapshot().library.hazards).toMatchObject([SPORES]);
});

it.each([[[]], [["Cave", "Cave"]]])("says that its place is gone among the scenes %j", async (scenes) => {
  const button = decodeButton(await dragged(expose("Scene.cave", { vacuum: true })));
  const { gm } = await elsewhere(scenes);
  expect(() => placeOfButton(gm.table, button)).toThrow(/placeGone.*Cave/);
});

it("brings no hazard into the library in order to switch it off", async () => {
  const button = decodeButton(await dragged(expose("Scene.cave", { spores: null })));
  const { gm, snapshot } = await elsewhere(["Cave"]);
  await press(gm, button);
  expect(snapshot().library.hazards).toEqual([]);
});

it.each([
  ["before its scene was vented", null, ["press", "vent"], { vacuum: true }],
  ["before its scene was vented", null, ["vent", "press"], {}],
  ["while its scene was vented", false, ["press", "vent"], { vacuum: true }],
  ["while its scene was vented", false, ["vent", "press"], {}],
])("seals a region as a click would, if it was dragged %s as %j: %j", async (_when, vacuum, steps, left) => {
  const hold = "Scene.cave.Region.r.RegionBehavior.b";
  const documents = {
    "Scene.cave": { name: "Cave" },
    [hold]: region("Hold", {}),
    ...tokenOf(ANN, "Scene.cave", { behaviours: [hold] }),
  };
  const { gm, snapshot, conditions } = await outdoors({ documents });
  const button = buttonFor(snapshot(), expose(hold, { vacuum }));
  for (const step of steps)
    await (step === "press" ? press(gm, button) : gm.do(expose("Scene.cave", { vacuum: true })));
  expect(conditions()).toEqual(left);
});

it.each([
  ["a switch", expose(SHIP, { vacuum: null })],
  ["Seal", { type: "seal", vessel: SHIP }],
])("gives air with %s that was dragged from a deck plan, with its ship or without", async (_what, command) => {
  const documents = { "Scene.deck": { name: "Deck" }, [SHIP]: ship("Orun"), ...tokenOf(ANN, "Scene.deck") };
  const home = await outdoors({ documents });
  await home.gm.do({ type: "markInside", scene: "Scene.deck", vessel: SHIP });
  await home.gm.do(expose(SHIP, { vacuum: true }));
  const button = buttonFor(home.snapshot(), command, "Scene.deck");
  const deck = home.network.documents.get("Scene.deck");
  const flags = { [MODULE_ID]: { ...deck.flags[MODULE_ID], aliases: [{ uuid: "Scene.deck", rank: 1 }] } };
  const away = await outdoors({
    documents: { "Scene.new": { ...deck, flags }, ...tokenOf(ANN, "Scene.new") },
  });
  for (const { gm, conditions } of [home, away]) {
    const before = conditions();
    await press(gm, button);
    expect([before, conditions()]).toEqual([{ vacuum: true }, {}]);
  }
});

it("stays with its ship when that gets another deck plan", async () => {
  const { gm, snapshot } = await outdoors({ documents: { "Scene.deck": { name: "Deck" }, [SHIP]: ship("Orun") } });
  await gm.do({ type: "markInside", scene: "Scene.deck", vessel: SHIP });
  const button = buttonFor(snapshot(), expose(SHIP, { vacuum: true }), "Scene.deck");
  await gm.do({ type: "markInside", scene: "Scene.deck", vessel: null });
  expect(placeOfButton(gm.table, button)).toBe(SHIP);
});

it("stays with its ship when its deck plan is deleted, and another scene has that name", async () => {
  const { gm } = await outdoors({ documents: { "Scene.other": { name: "Deck" }, [SHIP]: ship("Orun") } });
  expect(placeOfButton(gm.table, { target: SHIP, placeName: "Orun", deck: "Scene.deck" })).toBe(SHIP);
});

it("takes from its text only what its tooltip tells of", () => {
  const button = { type: "expose", target: "party", conditions: { thirst: true } };
  expect(decodeButton(JSON.stringify({ ...button, since: "9 d", when: "night" }))).toEqual(button);
});

it("holds no command but those about a place or time", async () => {
  expect([await dragged(UNDO), await dragged(expose(ANN, { vacuum: true }))]).toEqual([undefined, undefined]);
  for (const text of ['{"type":"deleteHazard","id":"spores"}', "alert(1)"])
    expect(() => decodeButton(text)).toThrow("notAButton");
});
