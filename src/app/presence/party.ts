import type { Person } from "../../core/person.js";
import type { ActorRecord } from "../ports.js";
import { Draft } from "../world/draft.js";
import { runsByItself } from "../world/places.js";
import { castMember, setupOf, type Snapshot } from "../world/snapshot.js";

/** The player characters that a player owns; or, where players own none, all of them. */
export const isPartyByDefault = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  actor.isPlayer &&
  (actor.isPlayed || !snapshot.playersOwnAny) &&
  (!actor.isSynthetic || actor.scenes.some((scene) => runsByItself(snapshot.places.get(scene))));

export const inParty = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  !actor.isPattern && (setupOf(snapshot, actor.uuid).party ?? isPartyByDefault(snapshot, actor));

export function isPartyMember(snapshot: Snapshot, uuid: string): boolean {
  const actor = snapshot.actors.get(uuid);
  return actor !== undefined && inParty(snapshot, actor);
}

export const partyOf = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter(({ uuid }) => isPartyMember(snapshot, uuid));

export function setParty(draft: Draft, uuid: string, member: boolean): void {
  const byDefault = isPartyByDefault(draft.snapshot, castMember(draft.snapshot, uuid));
  draft.setUp(uuid, { party: member === byDefault ? null : member });
}
