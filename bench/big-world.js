// A big world as stored data. A small seed is made in the browser, so that what the module stores is its own work, and
// whatever is not in play is then copied.
import { randomID } from "../sandbox/common/objects.js";

export const BIG = { actors: 300, scenes: 60, cards: 300 };
export const SMALL = { actors: 30, scenes: 6, cards: 30 };

/** Runs in the page: a party of five on the active scene, two other maps, and a few kinds of card. */
export async function makeSeed() {
  const person = (name, type, more) => {
    const attributes = { strength: { value: 4 }, agility: { value: 4 } };
    const items = ["Knife", "Rope", "Lamp"].map((each) => ({ name: each, type: "gear" }));
    return { name, type, system: { attributes }, items, ...more };
  };
  const ownership = { [game.users.getName("player1").id]: 3 };
  const party = await Actor.create([0, 1, 2, 3, 4].map((seat) => person(`Hero ${seat}`, "character", { ownership })));
  const extra = await Actor.create(person("Extra", "npc"));
  const crowd = Array.from({ length: 40 }, (_, seat) => ({
    name: `Extra ${seat}`,
    actorId: extra.id,
    x: 50 * (seat % 20),
    y: 300 + 50 * Math.floor(seat / 20),
  }));
  const heroes = party.map(({ id, name }, seat) => ({ name, actorId: id, actorLink: true, x: 50 * seat, y: 100 }));
  await Scene.create({ name: "Here", active: true, tokens: [...heroes, ...crowd] });
  await Scene.create({ name: "Elsewhere", tokens: crowd });
  const prepared = await Scene.create({ name: "Prepared" });
  await hh().expose(party[0], { thirst: true });
  await hh().passTime("12 h");
  await hh().expose(party[0], { thirst: null });
  await hh().passTime("1 d");
  await hh().expose(prepared, { radiation: "strong" });
  await prepared.createEmbeddedDocuments("Token", crowd);
  await hh().settled();
}

const copyOf = (source, more) => ({ ...structuredClone(source), _id: randomID(), ...more });
const toMake = (total, present) => Array.from({ length: total - present.length }, (_, index) => index);

export function grow(seed, { actors, scenes, cards }) {
  const named = (list, name) => list.find((each) => each.name === name);
  const extras = toMake(actors, seed.Actor).map((index) =>
    copyOf(named(seed.Actor, "Extra"), { name: `Sidebar extra ${index}` }),
  );
  const maps = toMake(scenes, seed.Scene).map((index) => {
    // One map in ten has a hazard prepared on it.
    const map = named(seed.Scene, index % 10 === 9 ? "Prepared" : "Elsewhere");
    const tokens = map.tokens.map((token, seat) =>
      copyOf(token, { actorId: extras[(index * 40 + seat) % extras.length]._id }),
    );
    return copyOf(map, { name: `Map ${index}`, tokens });
  });
  const older = toMake(cards, seed.ChatMessage).map((index) =>
    copyOf(seed.ChatMessage[index % seed.ChatMessage.length]),
  );
  return {
    ...seed,
    Actor: [...seed.Actor, ...extras],
    Scene: [...seed.Scene, ...maps],
    ChatMessage: [...older, ...seed.ChatMessage],
  };
}
