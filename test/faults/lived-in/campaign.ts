// A world that has been played in for a while: old maps, prepared maps, unused characters and a fight nobody ended.
import { actor, vehicle } from "../../support/memory/cast.js";

export const SCENES = ["Scene.deck", "Scene.desert", "Scene.derelict", "Scene.city"];
export const PLAYERS = ["ann", "bo", "cy", "di", "eve"];
export const PARTY = PLAYERS.map((name) => `Actor.${name}`);
export const CRAWLER = "Actor.crawler";

const regionOn = (scene, name) => `${scene}.Region.${name}.RegionBehavior.${name}`;
export const REGIONS = SCENES.slice(0, 3).flatMap((scene) => [regionOn(scene, "near"), regionOn(scene, "far")]);

/** The near region covers x = 1 and 2, and the far one x = 2 and 3. */
export function regionsAt(token, x) {
  const scene = token.split(".", 2).join(".");
  return [...([1, 2].includes(x) ? ["near"] : []), ...([2, 3].includes(x) ? ["far"] : [])].map((name) =>
    regionOn(scene, name),
  );
}

export function campaign(rules) {
  const documents = {};
  const flags = (conditions) => ({
    "harsh-horizon": { place: JSON.stringify({ format: 2, conditions: { [rules]: conditions }, keepRunning: false }) },
  });
  function person(uuid, name, { sturdy, ...more }) {
    const data = actor(name, { rules, hp: (rules === "exp" ? 40 : 6) * (sturdy ? 20 : 1), ...more });
    documents[uuid] = { ...data, system: { ...data.system, stats: { ...data.system.stats, grit: 0, acid: 0 } } };
  }
  function token(scene, id, more) {
    const uuid = `Scene.${scene}.Token.${id}`;
    documents[uuid] = { actor: `Actor.${id}`, x: 0, behaviours: regionsAt(uuid, more?.x), ...more };
  }
  function thug(scene, id, name, { badges, ...more }) {
    const uuid = `Scene.${scene}.Token.${id}.Actor.thug`;
    person(uuid, name, { type: "npc", badges });
    token(scene, id, { actor: uuid, pattern: "Actor.thug", ...more });
    return uuid;
  }

  const airless = rules === "exp" ? { pressure: 0.3 } : { vacuum: true };
  documents["Scene.deck"] = { name: "Deck", active: true };
  documents["Scene.desert"] = { name: "Desert", active: false, flags: flags({ grit: true }) };
  documents["Scene.derelict"] = { name: "Derelict", active: false, flags: flags({ ...airless, acid: true }) };
  documents["Scene.city"] = { name: "City", active: false };
  const stated = [{ grit: true }, { acid: true }, { grit: false }, { acid: true }, { acid: false }, { grit: true }];
  REGIONS.forEach((uuid, index) => {
    documents[uuid] = { name: "Region", disabled: false, system: { conditions: {} }, flags: flags(stated[index]) };
  });

  PLAYERS.forEach((name, index) => person(`Actor.${name}`, name, { owners: [name], sturdy: index % 2 === 0 }));
  for (const name of ["ann", "bo", "cy", "eve"]) token("deck", name);
  for (const name of ["ann", "bo", "eve"]) token("desert", name);
  for (const name of ["ann", "cy"]) token("derelict", name);
  for (const number of [1, 2, 3, 4]) person(`Actor.unused${number}`, `Unused ${number}`, {});
  person("Actor.thug", "Thug", { type: "npc" });
  person("Actor.guide", "Guide", { type: "npc", sturdy: true });
  thug("deck", "thug1", "Thug", {});
  thug("deck", "thug2", "Thug", { x: 1 });
  thug("deck", "ambusher", "Ambusher", { x: 1, hidden: true });
  thug("deck", "corpse", "Corpse", { badges: { defeated: true } });
  thug("derelict", "guard", "Guard", {});
  const nomad = thug("desert", "nomad", "Nomad", {});
  documents["Combat.old"] = { scene: "Scene.desert", order: ["Actor.ann", nomad, "Actor.bo"], round: 3, turn: 1 };

  const crawler = vehicle("Crawler", 25);
  documents[CRAWLER] = { ...crawler, system: { ...crawler.system, occupants: ["Actor.guide"], seats: 6 } };
  token("deck", "crawler");
  return documents;
}
