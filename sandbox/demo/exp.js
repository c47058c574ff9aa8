// The middle of a story: a blast has thrown one of the crew into the dive tank, and left another bleeding.
import { api, createParty, raiseCurtain, rectangle, regionOf, sceneWith, tokenAt } from "./furniture.js";

const WELCOME = `<p><strong>The story so far</strong></p>
<p>The station's store has blown up. The blast threw Brindle into the dive tank, where she is holding her breath. Marl
lies bleeding on the mess deck, and Oxa is weighed down in the centrifuge.</p>
<p><strong>Things to try</strong></p>
<p>Press <b>Brindle</b> at the top to see her player's gauges. Back here, open the console with the mountain button, and
pass a minute. Undo it, drag Brindle out of the tank, and click Marl's name to save his life.</p>
<p>Then see what each room does to wate, movement and weapons. Click a token and lower it, to dive or to fall.</p>`;

const CREW = [
  {
    name: "Brindle",
    at: [15, 4],
    hp: 54,
    stats: { con: 12, pstr: 12, dex: 14, mstr: 10, level: 2, wate: 65, load: 3 },
    weapons: [
      { item: "Small crossbow", weaponDice: "2d6", type: "C", range: 25, decay: 125 },
      { item: "Spear", weaponDice: "1d10", type: "A", bp: 142 },
      { item: "Chemical grenade", weaponDice: "4d10", type: "grenade", range: 12, decay: 100, radius: 6, bp: 110 },
    ],
  },
  {
    name: "Oxa",
    at: [2, 10],
    hp: 72,
    stats: { con: 16, pstr: 19, dex: 9, mstr: 8, level: 3, wate: 110, load: 12 },
    gear: ["Vac suit"],
    switches: { zogTraining: true },
    weapons: [
      { item: "Maul", weaponDice: "2d8", type: "A", bp: 165, striking: true },
      { item: "Laser rifle", weaponDice: "3d10", type: "D", range: 50, decay: 40, energy: true },
    ],
  },
  {
    name: "Marl",
    at: [4, 4],
    hp: 44,
    left: -6,
    stats: { con: 11, pstr: 10, dex: 16, mstr: 14, level: 1, wate: 55, load: 0 },
    switches: { aquarian: true },
    weapons: [{ item: "Trident", weaponDice: "1d12", type: "A", bp: 120 }],
  },
];

const ROOMS = [
  regionOf("Mess deck", "#7f8aa3", [rectangle(1, 2, 6, 5)]),
  regionOf("Airlock", "#58a6d6", [rectangle(7, 2, 4, 5)], { pressure: 0, gravity: 0 }, { disabled: true }),
  regionOf("Dive tank", "#3f6fd8", [rectangle(12, 2, 7, 5)], { depth: 1 }),
  regionOf("Centrifuge: 1.5 G", "#d9a441", [rectangle(1, 8, 4, 6)], { gravity: 1.5 }),
  regionOf("Garden: 0.5 G, 0.6 ATM", "#6fbf73", [rectangle(5, 8, 5, 6)], { gravity: 0.5, pressure: 0.6 }),
  regionOf("Hub: zero gravity", "#a07be0", [rectangle(10, 8, 5, 6)], { gravity: 0 }),
  regionOf("Burning store", "#e5533c", [rectangle(15, 8, 4, 6)], { fire: "common", smoke: true, smokeDelay: 5 }),
];

export async function furnish() {
  const scene = await sceneWith({ name: "Research station", active: true }, ROOMS);
  const actors = await createParty(
    CREW.map(({ name, hp, left = hp, gear = [] }) => ({
      name,
      type: game.documentTypes.Actor[0],
      system: { health: { value: left, max: hp } },
      items: gear.map((each) => ({ name: each, type: game.documentTypes.Item[0] })),
    })),
  );
  for (const [index, { at, stats, switches, weapons }] of CREW.entries()) {
    const actor = actors[index];
    await api().setStats(actor, stats);
    if (switches) await api().protect(actor, switches);
    for (const weapon of weapons) await api().act(actor, "addWeapon", weapon);
    await scene.createEmbeddedDocuments("Token", [await tokenAt(actor, ...at, { actorLink: true })]);
  }
  await raiseCurtain(WELCOME);
}
