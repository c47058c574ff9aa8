// The lived-in world: a party among old maps, prepared maps, unused characters, an ambush and the dead.
// Each place gets its conditions before anyone is put there, so that those who are in it are at home.
import {
  api,
  createParty,
  raiseCurtain,
  coriolisPerson,
  gear,
  rectangle,
  regionOf,
  sceneWith,
  tokenAt,
} from "./furniture.js";

const PARTY = [
  coriolisPerson("Nadira", "Engineer", [3, 4, 4, 3], { force: 1, dexterity: 2, technology: 3 }),
  coriolisPerson("Tariq", "Medicurg", [3, 3, 4, 4], { medicurgy: 2, dexterity: 1 }),
  coriolisPerson("Samira", "Deckhand", [5, 3, 3, 3], { force: 3, dexterity: 1 }),
  coriolisPerson("Yusuf", "Pilot", [3, 5, 3, 3], { pilot: 3, dexterity: 1 }),
  coriolisPerson("Zahra", "Prospector", [4, 3, 4, 3], { survival: 2 }, { items: [gear("Exo shell", false)] }),
];
const UNUSED = ["Farid", "Leila", "Idris", "Mina"].map((name) => coriolisPerson(name, "Spare", [3, 3, 3, 3], {}));
const PATTERNS = ["Guard", "Raider", "Nomad", "Docker", "Corpse"].map((name) =>
  coriolisPerson(name, name, [3, 3, 2, 2], { force: 1 }, { type: "npc", prototypeToken: { actorLink: false } }),
);

const WELCOME = `<p><strong>A campaign in progress</strong></p>
<p>Set the calendar ticking at the top right, drag someone into the reactor room, or vent the cargo hold from the
console. Only those in the story should be touched. The other two scenes are an old map and one for next month.</p>`;

/** Tokens of the named actors, side by side from a square. */
const row = (names, column, line, more) =>
  Promise.all(names.map((name, index) => tokenAt(game.actors.getName(name), column + index * 2, line, more)));

const partyAt = (column, line) =>
  row(
    PARTY.map(({ name }) => name),
    column,
    line,
  );

function corpse() {
  const { id, name, img } = CONFIG.statusEffects.find(({ id }) => id === CONFIG.specialStatusEffects.DEFEATED);
  const dead = { _id: foundry.utils.randomID(), name, img, statuses: [id], flags: { core: { overlay: true } } };
  return { delta: { system: { hitPoints: { value: 0 } }, effects: [dead] } };
}

async function oldDesert() {
  const scene = await sceneWith({ name: "Old desert", backgroundColor: "#5c4726" });
  await api().expose(scene, { thirst: true });
  const fighters = await scene.createEmbeddedDocuments("Token", [
    ...(await partyAt(3, 4)),
    ...(await row(["Nomad", "Nomad"], 5, 8)),
  ]);
  await scene.createEmbeddedDocuments("Token", await row(["Corpse"], 10, 8, corpse()));
  const combatants = fighters.map(({ id, actorId }, index) => ({
    actorId,
    tokenId: id,
    sceneId: scene.id,
    initiative: fighters.length - index,
  }));
  await Combat.create({ scene: scene.id, active: true, round: 3, turn: 1, combatants });
}

async function derelict() {
  const scene = await sceneWith({ name: "Derelict", backgroundColor: "#15171d" }, [
    regionOf("Cracked core", "#b1c343", [rectangle(11, 7, 8, 5)], { radiation: "strong" }),
  ]);
  await api().expose(scene, { vacuum: true });
  await scene.createEmbeddedDocuments("Token", [
    ...(await partyAt(2, 3)),
    ...(await row(["Guard", "Guard", "Guard"], 12, 9)),
  ]);
}

async function oreHauler() {
  const scene = await sceneWith({ name: "Ore hauler", active: true }, [
    regionOf("Galley", "#7f8aa3", [rectangle(1, 2, 10, 5)]),
    regionOf("Reactor room", "#b1c343", [rectangle(12, 2, 7, 5)], { radiation: "strong" }),
    regionOf("Cargo hold", "#58a6d6", [rectangle(1, 8, 10, 5)], { vacuum: true }, { disabled: true }),
    regionOf("Ice store", "#9fe3e8", [rectangle(12, 8, 7, 5)], { cold: "1 h" }),
  ]);
  await scene.createEmbeddedDocuments("Token", [
    ...(await partyAt(1, 3)),
    ...(await row(["Docker", "Docker", "Docker"], 2, 5)),
    ...(await row(["Raider", "Raider", "Raider"], 13, 10, { hidden: true })),
    ...(await row(["Corpse", "Corpse"], 15, 5, corpse())),
  ]);
}

export async function furnish() {
  await createParty(PARTY);
  await Actor.create([...UNUSED, ...PATTERNS]);
  // In the order of the story: the party fought in the desert, and has since come aboard.
  await oldDesert();
  await oreHauler();
  await derelict();
  await raiseCurtain(WELCOME);
}
