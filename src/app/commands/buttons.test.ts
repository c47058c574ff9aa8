import { expect, it } from "vitest";
import { ANN, expose, UNDO } from "../../../test/support/campaign.js";
import { outdoors } from "../../../test/support/weather.js";
import { HOUR } from "../../core/time.js";
import { buttonFor, commandOfButton, decodeButton, encodeButton } from "./buttons.js";

const SPORES = { id: "spores", name: "Spores [100%] <b>", every: HOUR, damage: 1 };

async function dragged(command) {
  const { gm, snapshot } = await outdoors({ documents: { "Scene.cave": { name: "Cave" } } });
  await gm.do({ type: "defineHazard", definition: SPORES });
  const button = buttonFor(snapshot(), command);
  return button && encodeButton(button);
}

const elsewhere = (scenes) =>
  outdoors({
    documents: Object.fromEntries(scenes.map((name, index) => [`Scene.s${index}`, { name, active: false }])),
  });

it("works in another world, where its scene has a new id and its hazard is not known", async () => {
  const text = await dragged({ ...expose("Scene.cave", { spores: true }), since: "1 d" });
  expect(text).not.toMatch(/[[\]<>]|since/);
  const { gm, snapshot } = await elsewhere(["Cave", "Cave (Copy)"]);
  await gm.do(commandOfButton(gm.table, decodeButton(text)));
  expect(snapshot().places.get("Scene.s0").conditions).toEqual({ spores: true });
  expect(snapshot().library.hazards).toMatchObject([SPORES]);
});

it.each([[[]], [["Cave", "Cave"]]])("says that its place is gone among the scenes %j", async (scenes) => {
  const button = decodeButton(await dragged(expose("Scene.cave", { vacuum: true })));
  const { gm } = await elsewhere(scenes);
  expect(() => commandOfButton(gm.table, button)).toThrow(/placeGone.*Cave/);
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
