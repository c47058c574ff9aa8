import { Refusal } from "../../core/refusal.js";
import type { Person } from "../../core/person.js";
import type { Draft } from "../world/draft.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import type { Whereabouts } from "./whereabouts.js";

/** For a player's request. The GM can carry anyone in or out. */
export function requireOnTheirFeet({ rules }: Snapshot, person: Person): void {
  if (rules.state(person) !== "ok") throw new Refusal("unableToMove", { name: person.name });
}

/** Whoever gets out stands where the vehicle or the ship does, token and all. */
export function standBeside(draft: Draft, uuid: string, { tokens: [carrier] }: Whereabouts): void {
  if (!carrier) return;
  const { snapshot } = draft;
  const actor = actorAt(snapshot, uuid);
  const { scene, position, behaviours, elevationMetres } = carrier;
  const own = actor.tokens.find((token) => token.scene === scene);
  draft.setUp(uuid, { leftAt: { scene, behaviours: [...behaviours], elevationMetres } });
  if (!own) return;
  draft.moves.set(own.uuid, { how: "jump", to: position });
  const moved = actor.tokens.map((token) =>
    token === own ? { ...own, position, behaviours, elevationMetres } : token,
  );
  draft.change({ actors: new Map(snapshot.actors).set(uuid, { ...actor, tokens: moved }) });
}
