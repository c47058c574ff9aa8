// The middle of a story: a saboteur's blast has thrown one of the crew into the dive tank, and left another bleeding.
import { api, createParty, raiseCurtain, rectangle, regionOf, sceneWith, tokenAt, wallsAround } from "./furniture.js";

const WELCOME = `<p><strong>The story so far</strong></p>
<p>A saboteur has blown up the station's store, and waits in the weightless hub with a gun. The blast threw Brindle into
the dive tank, where she is holding her breath. Marl lies bleeding on the mess deck. Only Oxa is on her feet, weighed
down in the centrifuge.</p>
<p><strong>Things to try</strong></p>
<p>Press <b>Brindle</b> at the top to see her player's gauges. Back here, open the console with the mountain button, and
pass a minute. Undo it, drag Brindle out of the tank, and click Marl's name to save his life.</p>
<p>As <b>Oxa</b>, right-click the saboteur, open Environment from her sheet, and attack with the revolver. A hit sends
him drifting towards the fire, as the GM passes turns.</p>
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
      { item: "Revolver", weaponDice: "4d12", type: "C", range: 30, decay: 50, bp: 320 },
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

const SABOTEUR = {
  name: "Saboteur",
  at: [13, 10],
  hp: 70,
  stats: { con: 13, pstr: 12, dex: 10, mstr: 16, level: 4, wate: 70, load: 4 },
  weapons: [{ item: "Machine pistol", weaponDice: "2d10", type: "E", range: 15, decay: 75, bp: 160 }],
};

const ROOMS = [
  regionOf("Mess deck", "#7f8aa3", [rectangle(1, 2, 6, 5)]),
  regionOf("Airlock", "#58a6d6", [rectangle(7, 2, 4, 5)], { pressure: 0, gravity: 0 }, { disabled: true }),
  regionOf("Dive tank", "#3f6fd8", [rectangle(12, 2, 7, 5)], { depth: 1 }),
  regionOf("Centrifuge: 1.5 G", "#d9a441", [rectangle(1, 8, 4, 6)], { gravity: 1.5 }),
  regionOf("Garden: 0.5 G, 0.6 ATM", "#6fbf73", [rectangle(5, 8, 5, 6)], { gravity: 0.5, pressure: 0.6 }),
  regionOf("Hub: zero gravity", "#a07be0", [rectangle(10, 8, 5, 6)], { gravity: 0 }),
  regionOf("Burning store", "#e5533c", [rectangle(15, 8, 4, 6)], { fire: "common", smoke: true, smokeDelay: 5 }),
];

const actorData = ({ name, hp, left = hp, gear = [] }) => ({
  name,
  type: game.documentTypes.Actor[0],
  system: { health: { value: left, max: hp } },
  items: gear.map((each) => ({ name: each, type: game.documentTypes.Item[0] })),
});

export async function furnish() {
  const walls = wallsAround(rectangle(1, 2, 18, 12));
  const scene = await sceneWith({ name: "Research station", active: true, walls }, ROOMS);
  const actors = [...(await createParty(CREW.map(actorData))), await Actor.create(actorData(SABOTEUR))];
  for (const [index, { at, stats, switches, weapons }] of [...CREW, SABOTEUR].entries()) {
    const actor = actors[index];
    await api().setStats(actor, stats);
    if (switches) await api().protect(actor, switches);
    for (const weapon of weapons) await api().act(actor, "addWeapon", weapon);
    await scene.createEmbeddedDocuments("Token", [await tokenAt(actor, ...at, { actorLink: true })]);
  }
  await raiseCurtain(WELCOME);
}
