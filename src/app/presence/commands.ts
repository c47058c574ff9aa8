// The GM's word on where people are, and on which scenes run.
import * as v from "valibot";
import { Refusal } from "../../core/refusal.js";
import { vehicleOf } from "../../core/world.js";
import type { Table } from "../ports.js";
import { command, readFlag, requireGM, targets, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, requirePlace, vesselOfPlace } from "../world/snapshot.js";
import { move } from "./moves.js";
import { partyOf } from "./party.js";
import { heldParty } from "./standing.js";
import { followScenes, followToken } from "./tokens.js";
import { chainOf, shownScene } from "./whereabouts.js";

/** A vehicle that one of the party is in goes with them. */
export const moveParty = command({ place: v.string() }, (draft, input, sender) => {
  requireGM(sender);
  const place = requirePlace(draft.snapshot, input.place);
  const members = partyOf(draft.snapshot);
  if (!members.length) throw new Refusal("noParty");
  for (const { uuid } of members) move(draft, vehicleOf(draft.world, uuid)?.uuid ?? uuid, place.uuid);
  if (heldParty(draft.snapshot).has(place.uuid)) draft.asks.add("held");
  return { title: titled("partyMoved") };
});

/** Takes these to their tokens on a scene, as if those had been played. */
export const followTokensTo = command({ targets, scene: v.string() }, (draft, input, sender) => {
  requireGM(sender);
  const scene = requirePlace(draft.snapshot, input.scene);
  for (const uuid of input.targets) followToken(draft, actorAt(draft.snapshot, uuid).uuid, scene.uuid);
  return { title: titled("moved") };
});

/** The GM's word on where a person or a ship is. With no place, that is at its token on a running scene. */
export function putAt(draft: Draft, uuid: string, place: string): void {
  const { snapshot } = draft;
  const holder = place ? requirePlace(snapshot, place).uuid : (shownScene(snapshot, actorAt(snapshot, uuid)) ?? PARTY);
  if ([holder, ...chainOf(snapshot, holder)].includes(uuid)) throw new Refusal("unknownPlace");
  move(draft, uuid, holder);
  const ship = vesselOfPlace(snapshot, holder);
  if (ship) draft.setWhere(uuid, { berth: ship.uuid });
}

export function keepScenesRunning(draft: Draft, scenes: readonly string[], keep: boolean): void {
  const previous = draft.snapshot;
  for (const place of scenes.map((scene) => requirePlace(previous, scene))) {
    if (place.kind !== "scene") throw new Refusal("unknownPlace");
    if (place.error) throw place.error;
    draft.setPlace({ ...place, keepRunning: keep });
  }
  followScenes(draft, previous);
}

const switchRunning = command({ scene: v.string(), keep: v.unknown() }, (draft, input, sender) => {
  requireGM(sender);
  const keep = readFlag("keep", input.keep);
  keepScenesRunning(draft, [input.scene], keep);
  return { title: titled(keep ? "keptRunning" : "stoppedRunning") };
});

/** Anyone who has a token on the scene may be taken there. */
const castOf = (table: Table, named: readonly string[]): string[] =>
  table
    .scenes()
    .flatMap(({ uuid }) => (named.includes(uuid) ? table.contents(uuid).tokens.map(({ actor }) => actor) : []));

export const keepRunning = { ...switchRunning, alsoReads: castOf };
