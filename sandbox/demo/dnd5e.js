// The middle of a story: a blizzard has closed the pass, and the only shelter is a hut at its far end.
import { api, createParty, raiseCurtain, rectangle, regionOf, sceneWith, tokenAt } from "./furniture.js";

const WELCOME = `<p><strong>The story so far</strong></p>
<p>A blizzard has caught three travellers on the pass. Only Hedda has winter clothes, and their rations are low. There
is a hut ahead, and a cave that is full of glowing mould.</p>
<p><strong>Things to try</strong></p>
<p>Open the console with the mountain button, type <b>8 h</b> and press <b>Forecast</b>. Then pass the time, and undo
it. Drag them into the hut, or into the cave for an hour, and press <b>Pim</b> at the top to see what his player does.</p>
<p>Under Library, every hazard here is yours to change. Under Supplies, food is counted from the rations on their
sheets.</p>`;

const rations = (quantity) => ({ name: "Rations", type: "consumable", system: { quantity } });

const traveller = (name, max, con, items, temp = null) => ({
  name,
  type: "character",
  system: { attributes: { hp: { value: max, max, temp } }, abilities: { con } },
  items,
});

const PARTY = [
  traveller("Hedda", 31, { value: 16, proficient: 1 }, [
    rations(4),
    { name: game.i18n.localize("HH.example.warmClothes"), type: "equipment", system: { equipped: true } },
  ]),
  traveller("Pim", 17, { value: 10 }, [rations(1)], 5),
  traveller("Sefa", 24, { value: 14 }, [rations(2)]),
];

const MOULD = {
  id: "mould",
  name: "Glowing mould",
  icon: "spores",
  every: "30 min",
  save: { against: 13, bonus: "Constitution" },
  status: "poisoned",
  lasts: "3 h",
  text: "The walls of the cave are breathing, and they know your name.",
};

const SHELTERED = { cold: false, bitterWind: false };

export async function furnish() {
  await game.settings.set("harsh-horizon", "rules", "plain");
  await api().defineHazard(MOULD);
  const scene = await sceneWith({ name: "The pass", active: true, grid: { size: 50, distance: 5, units: "ft" } }, [
    regionOf("Hut", "#d9a441", [rectangle(15, 3, 3, 3)], SHELTERED),
    regionOf("Cave", "#6fbf73", [rectangle(9, 9, 4, 3)], { ...SHELTERED, mould: true }),
  ]);
  for (const [index, actor] of (await createParty(PARTY)).entries())
    await scene.createEmbeddedDocuments("Token", [await tokenAt(actor, 3 + index, 5 + index, { actorLink: true })]);
  await api().defineSupply({ id: "food", name: "Food", every: "1 d", without: "hunger", items: ["Rations"] });
  await api().expose(scene, { cold: true, bitterWind: true });
  await raiseCurtain(WELCOME);
}
