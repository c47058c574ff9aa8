// Someone whose token walks away from their vehicle or ship may have got out. It is only an offer, so only this window knows.
import type { ActorRecord } from "../../app/ports.js";
import { chainOf, tokensOn, vesselAboard } from "../../app/presence/whereabouts.js";
import { digestOf } from "../../app/reading/scope.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { orRefusal } from "../../core/refusal.js";
import { vehicleOf } from "../../core/world.js";
import { OURS } from "../../foundry/documents.js";
import { currentRules } from "../../foundry/settings.js";
import { table } from "../../foundry/table.js";
import { actorUuidOf } from "../../foundry/tokens.js";
import { refreshViews, viewedSnapshot } from "../kit/live.js";

/** By token, what its person was in when it was last moved without that. */
const strayed = new Map<string, string>();

/** The vehicle or the ship that someone is inside, where that has a token on this scene. */
function carrierOn(snapshot: Snapshot, uuid: string, scene: string): ActorRecord | undefined {
  const inside = vehicleOf(snapshot.world, uuid) ?? vesselAboard(snapshot, uuid);
  const carrier = snapshot.actors.get(inside?.uuid ?? "");
  return carrier && tokensOn(carrier, scene).length && chainOf(snapshot, carrier.uuid)[0] === scene
    ? carrier
    : undefined;
}

export function strays(snapshot: Snapshot) {
  return [...strayed].flatMap(([token, was]) => {
    const actor = [...snapshot.actors.values()].find(({ tokens }) => tokens.some(({ uuid }) => uuid === token));
    const carrier = actor && carrierOn(snapshot, actor.uuid, token.split(".Token.")[0] ?? "");
    if (actor && carrier?.uuid === was) return { uuid: actor.uuid, name: actor.name, carrier: carrier.name };
    strayed.delete(token);
    return [];
  });
}

function noteMoves(tokens: readonly TokenDocument.Implementation[]): void {
  const { companions } = digestOf(table, currentRules());
  const idsOf = (token: TokenDocument.Implementation) => [actorUuidOf(token), `Actor.${token.actorId}`];
  if (!tokens.flatMap(idsOf).some((uuid) => companions.has(uuid))) return;
  const { size } = strayed;
  for (const token of tokens) {
    const carrier = carrierOn(viewedSnapshot(), actorUuidOf(token), token.parent?.uuid ?? "");
    if (carrier) strayed.set(token.uuid, carrier.uuid);
  }
  const moved = tokens.flatMap(idsOf);
  for (const [token, carrier] of strayed) if (moved.includes(carrier)) strayed.delete(token);
  if (strayed.size !== size) refreshViews();
}

export function registerGotOut(): void {
  // Tokens that are dragged together each have a hook of their own.
  const moved: TokenDocument.Implementation[] = [];
  Hooks.on("moveToken", (token, _movement, options) => {
    if (!game.user.isGM || OURS in options) return;
    if (moved.push(token) === 1) queueMicrotask(() => void orRefusal(() => noteMoves(moved.splice(0))));
  });
}
