// Which places run, and who is held because theirs does not.
import { inForce } from "../../core/rules.js";
import { layersOf, settled } from "../../core/schedule.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { documentOf } from "../storage/where.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import { decksOf, timeAt, vesselOfPlace, type Snapshot } from "../world/snapshot.js";
import { isOpen, type Vessel } from "../world/vessel.js";
import { inParty } from "./party.js";
import { chainOf } from "./whereabouts.js";

/** For a scene, a ship or the party's place. The scene that a ship is on runs with the ship's deck plan. */
export function isRunning(snapshot: Snapshot, uuid: string): boolean {
  if (uuid === PARTY || runsByItself(snapshot.places.get(uuid))) return true;
  if (snapshot.vessels.has(uuid)) return idleScenesOf(snapshot, uuid).length === 0;
  const isShown = (vessel: Vessel) => decksOf(snapshot, vessel).some(runsByItself);
  return [...snapshot.vessels.values()].some((each) => chainOf(snapshot, each.uuid).includes(uuid) && isShown(each));
}

/** The scenes around something that are not running, the nearest first. */
export const idleScenesOf = (snapshot: Snapshot, uuid: string): string[] =>
  chainOf(snapshot, uuid).filter((each) => !snapshot.actors.has(documentOf(each)) && !isRunning(snapshot, each));

export const runningTokens = (snapshot: Snapshot, actor: ActorRecord): TokenRecord[] =>
  actor.tokens.filter(({ scene }) => isRunning(snapshot, scene));

/** It states something harmful, now or in its schedule. */
export const statesHarm = (snapshot: Snapshot, place: Place): boolean =>
  place.enabled &&
  layersOf(settled(place, timeAt(snapshot, place))).some((values) => inForce(snapshot.rules, values).length > 0);

/** A place is harmful if it or one of its regions states harm. A ship also is if it lets harm in. */
export function isHarmful(snapshot: Snapshot, uuid: string): boolean {
  const regions = snapshot.board.contents.get(uuid)?.regions.map((region) => region.uuid) ?? [];
  const parts = [uuid, ...regions].flatMap((each) => snapshot.places.get(each) ?? []);
  if (parts.some((part) => statesHarm(snapshot, part))) return true;
  const vessel = snapshot.vessels.get(uuid);
  return (
    vessel !== undefined &&
    isOpen(vessel) &&
    (vessel.inSpace || isHarmful(snapshot, chainOf(snapshot, uuid)[0] ?? PARTY))
  );
}

/**
 * The scene that holds someone's clocks. That is any that is not running, for an NPC. A party member may be there still
 * or may have left, so they are held only if that could make a difference.
 */
export function heldOn(snapshot: Snapshot, actor: ActorRecord): string | undefined {
  const matters = (scene: string) =>
    [scene, PARTY, vesselOfPlace(snapshot, scene)?.uuid].some((place) => place && isHarmful(snapshot, place));
  return idleScenesOf(snapshot, actor.uuid).find((scene) => !inParty(snapshot, actor) || matters(scene));
}
