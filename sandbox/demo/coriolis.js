// Everyone starts out safe, so that nothing happens until the visitor makes it happen.
import { clearChat, coriolisPerson, gear, playersOwn, rectangle, regionOf, sceneWith, tokenAt } from "./furniture.js";
import { furnishVehicles } from "./vehicles.js";

const talent = (name) => ({ name, type: "talent", system: { category: "general" } });

/** Invented for the demo: a real world links the GM's own table. */
const INJURIES = [
  [11, 26, "Rattled teeth"],
  [31, 46, "Wrenched shoulder"],
  [51, 63, "Cracked hip"],
  [64, 66, "Shard under the ribs"],
];

const WELCOME = `<p><strong>Things to try</strong></p>
<p>Drag a token into the reactor core. Open the console with the mountain button at the top left, or Shift+H, and ask
for a forecast of 12 min.</p>
<p>Under Places, vent the cargo hold. Or open a sheet, and look at its Environment tab.</p>`;

async function freighter(ownership) {
  const [nadira, tariq, samira, stowaway] = await Actor.create([
    coriolisPerson(
      "Nadira",
      "Engineer",
      [3, 4, 4, 3],
      { force: 1, dexterity: 2, pilot: 2, technology: 3 },
      { ownership, items: [gear("Exo shell", false)] },
    ),
    coriolisPerson("Tariq", "Medicurg", [3, 3, 4, 4], { medicurgy: 2, dexterity: 1 }, { ownership }),
    coriolisPerson(
      "Samira",
      "Deckhand",
      [5, 3, 3, 3],
      { force: 3, dexterity: 1 },
      { ownership, items: [talent("Rugged")] },
    ),
    coriolisPerson("Stowaway", "Fugitive", [2, 3, 3, 2], { dexterity: 1 }, { type: "npc" }),
  ]);
  const boarder = await Actor.create(
    coriolisPerson("Boarder", "Corsair", [4, 3, 2, 2], { force: 2 }, { type: "npc", items: [gear("Exo shell", true)] }),
  );
  const scene = await sceneWith({ name: "Freighter", active: true }, [
    regionOf("Galley", "#7f8aa3", [rectangle(1, 2, 7, 5)]),
    regionOf("Engine deck", "#b1c343", [rectangle(9, 2, 10, 7)], { radiation: "strong" }),
    regionOf("Reactor core", "#ff9d2e", [rectangle(13, 4, 5, 4)], { radiation: "extreme" }),
    regionOf("Cargo hold", "#58a6d6", [rectangle(1, 8, 7, 6)], { vacuum: true }, { disabled: true }),
    regionOf("Cold store", "#9fe3e8", [rectangle(9, 10, 3, 4)], { cold: "1 h" }),
    regionOf("Flooded tank", "#3f6fd8", [rectangle(12, 10, 3, 4)], { underwater: true }),
    regionOf("Burning workshop", "#e5533c", [rectangle(15, 10, 4, 4)], { flames: 6 }),
  ]);
  await scene.createEmbeddedDocuments("Token", [
    await tokenAt(nadira, 6, 4),
    await tokenAt(tariq, 3, 4),
    await tokenAt(samira, 4, 10),
    await tokenAt(stowaway, 2, 12, { hidden: true }),
    await tokenAt(boarder, 6, 12, { actorLink: false }),
  ]);
}

async function desert(ownership) {
  const crew = await Actor.create([
    coriolisPerson("Yusuf", "Driver", [3, 5, 3, 3], { pilot: 3, dexterity: 1 }, { ownership }),
    coriolisPerson(
      "Zahra",
      "Prospector",
      [4, 3, 4, 3],
      { survival: 2, medicurgy: 1 },
      { ownership, items: [talent("Weatherproof")] },
    ),
  ]);
  await furnishVehicles({ scene: await Scene.create({ name: "Salt desert", backgroundColor: "#5c4726" }), crew });
}

export async function furnish() {
  const ownership = playersOwn();
  const results = INJURIES.map(([from, to, name]) => ({ range: [from, to], name }));
  const injuries = await RollTable.create({ name: "Demo injuries", results });
  await game.settings.set("harsh-horizon", "injuryTable", injuries.uuid);
  await freighter(ownership);
  await desert(ownership);
  await clearChat(WELCOME);
}
