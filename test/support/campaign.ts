// Scenes, tokens and a tracker for the world in memory, and the commands that its tests send most.
import { decodeCard } from "../../src/app/cards/card.js";
import { MODULE_ID } from "../../src/app/module-id.js";
import { heldParty } from "../../src/app/presence/standing.js";
import { chainOf } from "../../src/app/presence/whereabouts.js";
import { readOne, readSnapshot } from "../../src/app/reading/read-snapshot.js";
import { clockNow } from "../../src/app/world/snapshot.js";
import { actor } from "./memory/cast.js";

export const ANN = "Actor.ann";
export const UNDO = { type: "undo" };
export const expose = (target, conditions) => ({ type: "expose", targets: [target], conditions });
export const pass = (seconds) => ({ type: "passTime", seconds });

/** The actor of the unlinked token with this id. */
export const extra = (scene, id) => `${scene}.Token.${id}.Actor.pattern`;

/** The documents of an unlinked NPC. `token` is laid over the token. */
export const unlinked = (scene, id, token = {}) => ({
  [`${scene}.Token.${id}`]: { actor: extra(scene, id), pattern: "Actor.pattern", ...token },
  [extra(scene, id)]: actor(id, { type: "npc" }),
});

export async function create(network, documents) {
  for (const [uuid, data] of Object.entries(documents)) network.commit({ kind: "create", uuid, data });
  await network.quiet();
}

export const cardsOf = (network) =>
  network.documents.ofKind("ChatMessage").map(([, { flags }]) => decodeCard(flags[MODULE_ID].card));

export const historyOf = (window) => readSnapshot(window.table).head.history;
/** What the console's notices are about. */
export function noticesOf(window) {
  const snapshot = readSnapshot(window.table);
  const { uncounted, lag } = clockNow(snapshot);
  const { paused, keepWaiting } = snapshot.clock;
  const held = [...heldParty(snapshot)].map(([scene, people]) => [scene, people.map(({ uuid }) => uuid)]);
  return {
    ...(uncounted > 0 && { uncounted }),
    ...(paused && { paused }),
    ...(lag > 300 && !keepWaiting && { rewind: lag }),
    ...(held.length > 0 && { held: Object.fromEntries(held) }),
  };
}

/** A calendar that steps by itself. */
export async function tick({ moveClock }, times, seconds) {
  for (let step = 0; step < times; step++) await moveClock(seconds);
}

/** Makes a combat that has not begun, and gives a function that sets its tracker. Rounds move the clock, as in Foundry. */
export async function tracker({ network }, order) {
  await create(network, { "Combat.fight": { order, round: 0, turn: null } });
  return async (round, turn) => {
    const rounds = Math.max(round, 1) - Math.max(network.documents.get("Combat.fight").round, 1);
    network.edit("Combat.fight", { round, turn });
    if (rounds) network.moveClock(rounds * 10, { byTracker: true });
    await network.quiet();
  };
}

/** Every die shows this face, and `rolled` lists the size of each roll. */
export function counted(face) {
  const rolled = [];
  return { rolled, roll: (count) => (rolled.push(count), Array(count).fill(face)) };
}

export const answer = (choice) => ({ type: "answer", choice });

/** Makes this the only active scene. */
export async function activate({ network }, scene) {
  const patches = network.documents.ofKind("Scene").map(([uuid]) => ({ uuid, values: { active: uuid === scene } }));
  network.commit({ kind: "update", patches });
  await network.quiet();
}

/** A linked token, whose id is that of its actor. */
export const tokenOf = (uuid, scene, more) => ({
  [`${scene}.Token.${uuid.split(".").at(-1)}`]: { actor: uuid, ...more },
});

/** What an actor is in, from the inside out. */
export const chain = ({ table }, uuid) => chainOf(readOne(table, uuid), uuid);
