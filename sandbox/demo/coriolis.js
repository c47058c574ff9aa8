// The middle of a story: a freighter is holed in orbit, while two of its crew drive across the desert below.
import {
  api,
  coriolisPerson,
  createParty,
  gear,
  raiseCurtain,
  rectangle,
  regionOf,
  sceneWith,
  tokenAt,
  weapon,
} from "./furniture.js";
import { furnishVehicles } from "./vehicles.js";

const OBSERVER = 2;

const talent = (name) => ({ name, type: "talent", system: { category: "general" } });

/** Invented for the demo: a real world links the GM's own table. */
const INJURIES = [
  [11, 26, "Rattled teeth"],
  [31, 46, "Wrenched shoulder"],
  [51, 63, "Cracked hip"],
  [64, 66, "Shard under the ribs"],
];

const WELCOME = `<p><strong>The story so far</strong></p>
<p>A mine has holed the freighter Marjan. Nadira is patching the hold, on the last of her air. Samira is bleeding in the
galley, and Tariq, the medicurg, is on the leaking engine deck. Far below, Yusuf and Zahra cross the desert, short of water.</p>
<p><strong>Things to try</strong></p>
<p>Press <b>Nadira</b> at the top to see her player's gauges. Back here, open the console with the mountain button, and
pass an hour. Undo it, drag Nadira out of the hold, and let Tariq save Samira.</p>
<p>For a fight, right-click a token to target it, roll a weapon from a sheet's gear, and apply the hit from its card. In
the desert, the raiders' gravcraft is near enough to ram.</p>`;

// The weapons are invented too.
const CREW = [
  coriolisPerson(
    "Nadira",
    "Engineer",
    [3, 4, 4, 3],
    { force: 1, dexterity: 2, pilot: 2, technology: 3 },
    { items: [gear("Exo shell", true), weapon("Hull cutter", 2, 2, ["Armor-piercing"], { melee: true })] },
  ),
  coriolisPerson(
    "Tariq",
    "Medicurg",
    [3, 3, 4, 4],
    { medicurgy: 2, dexterity: 1, rangedcombat: 1 },
    { items: [weapon("Stun pistol", 2, 0, ["Stun"])] },
  ),
  coriolisPerson("Samira", "Deckhand", [5, 3, 3, 3], { force: 3, dexterity: 1 }, { items: [talent("Rugged")] }),
  coriolisPerson(
    "Yusuf",
    "Driver",
    [3, 5, 3, 3],
    { pilot: 3, dexterity: 1 },
    { items: [weapon("Holdout pistol", 2, 2, ["Silent"])] },
  ),
  coriolisPerson(
    "Zahra",
    "Prospector",
    [4, 3, 4, 3],
    { survival: 2, medicurgy: 1, rangedcombat: 2 },
    { items: [talent("Weatherproof"), weapon("Rock breaker", 3, 2, ["Anti-vehicle"])] },
  ),
];

const WOUND = {
  name: "Shard under the ribs",
  type: "injury",
  system: { fatal: true, timeLimit: "50 minutes", healTime: "2D6 days" },
};

async function freighter([nadira, tariq, samira]) {
  const [ship, stowaway] = await Actor.create([
    { name: "Marjan", type: "ship", ownership: { default: OBSERVER }, system: { hullPoints: { value: 4, max: 6 } } },
    coriolisPerson("Stowaway", "Fugitive", [2, 3, 3, 2], { dexterity: 1 }, { type: "npc" }),
  ]);
  const scene = await sceneWith({ name: "Freighter", active: true }, [
    regionOf("Galley", "#7f8aa3", [rectangle(1, 2, 7, 5)]),
    regionOf("Engine deck", "#b1c343", [rectangle(9, 2, 10, 7)], { radiation: "strong" }),
    regionOf("Reactor core", "#ff9d2e", [rectangle(13, 4, 5, 4)], { radiation: "extreme" }),
    regionOf("Holed cargo hold", "#58a6d6", [rectangle(1, 8, 7, 6)], { vacuum: true }),
    regionOf("Cold store", "#9fe3e8", [rectangle(9, 10, 3, 4)], { cold: "1 h" }),
    regionOf("Flooded tank", "#3f6fd8", [rectangle(12, 10, 3, 4)], { underwater: true }),
    regionOf("Burning workshop", "#e5533c", [rectangle(15, 10, 4, 4)], { flames: 6 }),
  ]);
  await api().markInside(scene, ship);
  await api().setInSpace(ship);
  await api().stock(ship, { water: 9, food: 30 });
  await scene.createEmbeddedDocuments("Token", [
    await tokenAt(nadira, 4, 11),
    await tokenAt(tariq, 10, 5),
    await tokenAt(samira, 5, 4),
    await tokenAt(stowaway, 2, 5, { hidden: true }),
  ]);
  await api().act(nadira, "setAir", { air: "12 min", holed: false });
  await api().act(tariq, "setDose", { totalPoints: 2 });
  await samira.update({ "system.hitPoints.value": 3 });
  await samira.createEmbeddedDocuments("Item", [WOUND]);
}

async function desert(crew) {
  const scene = await Scene.create({ name: "Salt desert", backgroundColor: "#5c4726" });
  await api().keepRunning(scene);
  const { crawler } = await furnishVehicles({ scene, crew });
  await api().exposeDuring(scene, "night", { cold: "2 h" });
  await api().stock(crawler, { water: 3, food: 12 });
  await api().expose(scene, { thirst: true });
  await api().journey(crawler, { fuelHours: 14, underWay: true });
}

export async function furnish() {
  const results = INJURIES.map(([from, to, name]) => ({ range: [from, to], name }));
  const injuries = await RollTable.create({ name: "Demo injuries", results });
  await game.settings.set("harsh-horizon", "injuryTable", injuries.uuid);
  // The afternoon of the third day, two hours before the desert turns cold.
  await game.time.set((2 * 24 + 16) * 3_600);
  const party = await createParty(CREW);
  await freighter(party.slice(0, 3));
  await desert(party.slice(3));
  await raiseCurtain(WELCOME);
}
