// Which conditions the GM has hidden, and where. `visibility.ts` decides what follows from that for a user.
import { inForce } from "../../core/rules.js";
import { conditionsAt, layersOf, settled, underWay, type TimedEvent } from "../../core/schedule.js";
import type { ActorRecord } from "../ports.js";
import { documentOf } from "../storage/where.js";
import type { Place } from "../world/places.js";
import { conditionsNow, ownerOf, timeAt, type Snapshot } from "../world/snapshot.js";
import { chainOf, placesAround, whereabouts } from "./whereabouts.js";

const hiddenBy = (events: readonly TimedEvent[]) =>
  events.flatMap(({ players, conditions }) => (players === "hidden" ? Object.keys(conditions) : []));

const hiddenEverywhere = ({ library }: Snapshot) => library.hazards.flatMap(({ id, hidden }) => (hidden ? id : []));

/** What tunes a condition is hidden with it. */
export function withTuning({ rules }: Snapshot, ids: readonly string[]): string[] {
  const tuning = ids.length ? rules.conditions.filter(({ tunes }) => tunes?.some((id) => ids.includes(id))) : [];
  return [...new Set([...ids, ...tuning.map(({ id }) => id)])];
}

/** By the GM's word there, or by an event under way. */
function hiddenNow(snapshot: Snapshot, place: Place): string[] {
  const at = timeAt(snapshot, place);
  return [...settled(place, at).hidden, ...hiddenBy(underWay(place, at))];
}

/** A scene's own condition is hidden too if one of its regions hides another value of it, whose edge would show. */
function hiddenByRegions(snapshot: Snapshot, scene: Place): string[] {
  const regions = (snapshot.board.contents.get(scene.uuid)?.regions ?? []).flatMap(
    ({ uuid }) => snapshot.places.get(uuid) ?? [],
  );
  const hidden = regions.flatMap((region) =>
    hiddenNow(snapshot, region).filter((id) => region.enabled && id in conditionsNow(snapshot, region)),
  );
  return hidden.filter((id) => id in conditionsNow(snapshot, ownerOf(snapshot, scene)));
}

/** The conditions that are hidden in these places, or everywhere. */
export const hiddenIn = (snapshot: Snapshot, places: readonly Place[]): string[] =>
  withTuning(snapshot, [
    ...places.flatMap((place) => [...hiddenNow(snapshot, place), ...hiddenByRegions(snapshot, place)]),
    ...hiddenEverywhere(snapshot),
  ]);

const enabled = ({ places }: Snapshot, uuids: readonly string[]) =>
  uuids.flatMap((uuid) => places.get(uuid) ?? []).filter((place) => place.enabled);

/** What a ship hides is inside it, and not `outside`. */
export const hiddenAround = (snapshot: Snapshot, actor: ActorRecord, { outside = false } = {}): string[] =>
  hiddenIn(snapshot, enabled(snapshot, [...(outside ? [] : [actor.uuid]), ...placesAround(snapshot, actor)]));

/** What is stated and hidden, now or later, anywhere on the running scenes and in whatever this actor is in. */
export function hiddenInPlay(snapshot: Snapshot, uuid?: string): string[] {
  const holders = [...snapshot.board.running, ...(uuid ? chainOf(snapshot, uuid).map(documentOf) : [])];
  const places = [...snapshot.places.values()]
    .filter((place) => holders.includes(place.scene ?? place.uuid))
    .map((place) => ownerOf(snapshot, place));
  const hidden = places.flatMap((place) => [...place.hidden, ...hiddenBy(place.schedule.events)]);
  const isStated = (id: string) => places.some((place) => layersOf(place).some((layer) => id in layer));
  return withTuning(snapshot, [...hidden, ...hiddenEverywhere(snapshot)]).filter(isStated);
}

/** The harmful conditions that their own place or regions state without hiding them, though another source may. */
export function statedOpenly(snapshot: Snapshot, actor: ActorRecord): string[] {
  const { place, spots } = whereabouts(snapshot, actor);
  return enabled(snapshot, [place, ...spots.flatMap(({ behaviours }) => behaviours)]).flatMap((each) => {
    const source = settled(ownerOf(snapshot, each), timeAt(snapshot, ownerOf(snapshot, each)));
    const events = source.schedule.events.filter(({ players }) => players !== "hidden");
    const values = conditionsAt(
      { ...source, schedule: { ...source.schedule, events } },
      timeAt(snapshot, source),
      snapshot.phase,
    );
    const hidden = withTuning(snapshot, [...source.hidden, ...hiddenEverywhere(snapshot)]);
    return inForce(snapshot.rules, values).flatMap(({ id, tunes }) => (tunes || hidden.includes(id) ? [] : id));
  });
}
