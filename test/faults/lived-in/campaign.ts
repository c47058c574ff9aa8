// A world that has been played in for a while: old maps, prepared maps, unused characters and a fight nobody ended.
import { actor, vehicle } from "../../support/memory/cast.js";
import { ship, SHIP } from "../../support/ship.js";

export { SHIP };
export const [PORT, DESERT, DERELICT, DECK, PICTURE] = ["port", "desert", "derelict", "deck", "picture"].map(
  (id) => `Scene.${id}`,
);
/** The deck is the ship's deck plan. Nobody ever has a token on the picture. */
export const MAPS = [PORT, DESERT, DERELICT, DECK];
export const SCENES = [...MAPS, PICTURE];
export const PLAYERS = ["ann", "bo", "cy", "di", "eve"];
export const PARTY = PLAYERS.map((name) => `Actor.${name}`);
export const SUITED = PARTY.slice(0, 3);
export const CRAWLER = "Actor.crawler";
export const PATTERN = "Actor.thug";

export const sceneOf = (uuid) => uuid.split(".", 2).join(".");
export const suitOf = (uuid) => `${uuid}.Item.suit`;

const regionOn = (scene, name) => `${scene}.Region.${name}.RegionBehavior.${name}`;
export const REGIONS = MAPS.flatMap((scene) => [regionOn(scene, "near"), regionOn(scene, "far")]);

/** The near region covers x = 1 and 2, and the far one x = 2 and 3. */
export const regionsAt = (token, x) =>
  [...([1, 2].includes(x) ? ["near"] : []), ...([2, 3].includes(x) ? ["far"] : [])].map((name) =>
    regionOn(sceneOf(token), name),
  );

/** What the places say of themselves as the evening begins. */
export function prepared(rules) {
  const [grit, acid] = ["grit", "acid"].map((id) => ({ [id]: true }));
  const regions = [grit, acid, { grit: false }, acid, { acid: false }, grit, grit, {}];
  return {
    [DESERT]: grit,
    [DERELICT]: rules === "exp" ? { pressure: 0.3, ...acid } : { vacuum: true },
    ...Object.fromEntries(REGIONS.map((uuid, index) => [uuid, regions[index]])),
  };
}

/** With `wounded`, those who are sturdy have hit points to regain. */
export function campaign(rules, { wounded }) {
  const documents = {};
  function flags(uuid) {
    const games = { [rules]: { conditions: prepared(rules)[uuid] ?? {} } };
    const place = { games, ...(uuid === DECK && { inside: SHIP, of: DECK }) };
    return { "harsh-horizon": { place: JSON.stringify({ format: 3, ...place }) } };
  }
  function person(uuid, name, { sturdy, ...more }) {
    const max = (rules === "exp" ? 40 : 6) * (sturdy ? 20 : 1);
    const data = actor(name, { rules, ...more });
    const hp = { max, value: sturdy && wounded ? max - 20 : max };
    documents[uuid] = { ...data, system: { hp, stats: { ...data.system.stats, grit: 0, acid: 0 } } };
  }
  function token(scene, id, more) {
    const uuid = `${scene}.Token.${id}`;
    documents[uuid] = { actor: `Actor.${id}`, x: 0, behaviours: regionsAt(uuid, more?.x), ...more };
  }
  function thug(scene, id, name, { badges, sturdy, ...more }) {
    const uuid = `${scene}.Token.${id}.${PATTERN}`;
    person(uuid, name, { type: "npc", badges, sturdy });
    token(scene, id, { actor: uuid, pattern: PATTERN, ...more });
    return uuid;
  }

  for (const uuid of SCENES) documents[uuid] = { name: uuid.slice(6), active: uuid === PORT, flags: flags(uuid) };
  for (const uuid of REGIONS)
    documents[uuid] = { name: "Region", disabled: false, system: { conditions: {} }, flags: flags(uuid) };

  PLAYERS.forEach((name, index) => person(`Actor.${name}`, name, { owners: [name], sturdy: index % 2 === 0 }));
  for (const uuid of rules === "coriolis" ? SUITED : [])
    documents[suitOf(uuid)] = { name: "Exo shell", type: "gear", system: { equipped: true } };
  for (const name of ["ann", "bo", "cy", "eve", "crawler", "ship"]) token(PORT, name);
  for (const name of ["ann", "bo", "eve", "crawler"]) token(DESERT, name);
  for (const name of ["ann", "cy", "ship"]) token(DERELICT, name);
  for (const name of ["ann", "bo", "di"]) token(DECK, name);
  for (const number of [1, 2]) person(`Actor.unused${number}`, `Unused ${number}`, {});
  person(PATTERN, "Thug", { type: "npc" });
  person("Actor.guide", "Guide", { type: "npc", sturdy: true });
  thug(PORT, "thug1", "Thug", { sturdy: true });
  thug(PORT, "thug2", "Thug", { x: 1 });
  thug(PORT, "ambusher", "Ambusher", { x: 1, hidden: true });
  thug(PORT, "corpse", "Corpse", { badges: { defeated: true } });
  thug(DERELICT, "guard", "Guard", {});
  thug(DECK, "stowaway", "Stowaway", {});
  const nomad = thug(DESERT, "nomad", "Nomad", {});
  documents["Combat.old"] = { scene: DESERT, order: ["Actor.ann", nomad, "Actor.bo"], round: 3, turn: 1 };

  const crawler = vehicle("Crawler", 25);
  documents[CRAWLER] = { ...crawler, system: { ...crawler.system, occupants: ["Actor.guide"], seats: 20 } };
  documents[SHIP] = ship("Narzalus");
  return documents;
}

export const PEOPLE = Object.entries(campaign("coriolis", {}))
  .filter(([uuid, { type }]) => ["character", "npc"].includes(type) && uuid !== PATTERN)
  .map(([uuid]) => uuid);
