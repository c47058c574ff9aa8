// Which conditions the GM has hidden, and where. `visibility.ts` decides what follows from that for a user.
import type { Values } from "../../core/fields.js";
import { layersOf, underWay, type TimedEvent } from "../../core/schedule.js";
import type { ActorRecord } from "../ports.js";
import { documentOf } from "../storage/where.js";
import type { Place } from "../world/places.js";
import { ownerOf, timeAt, type Snapshot } from "../world/snapshot.js";
import { chainOf, placesAround } from "./whereabouts.js";

const hiddenBy = (events: readonly TimedEvent[]) =>
  events.flatMap(({ players, conditions }) => (players === "hidden" ? Object.keys(conditions) : []));

const hiddenEverywhere = ({ library }: Snapshot) => library.hazards.flatMap(({ id, hidden }) => (hidden ? id : []));

/** What tunes a condition is hidden with it. */
export function withTuning({ rules }: Snapshot, ids: readonly string[]): string[] {
  const tuning = ids.length ? rules.conditions.filter(({ tunes }) => tunes?.some((id) => ids.includes(id))) : [];
  return [...new Set([...ids, ...tuning.map(({ id }) => id)])];
}

/** By the GM's word there, or by an event under way. */
const hiddenNow = (snapshot: Snapshot, place: Place): string[] => [
  ...place.hidden,
  ...hiddenBy(underWay(place, timeAt(snapshot, place))),
];

/** The conditions that these places hide, or that are hidden everywhere. */
export const hiddenIn = (snapshot: Snapshot, places: readonly Place[]): string[] =>
  withTuning(snapshot, [...places.flatMap((place) => hiddenNow(snapshot, place)), ...hiddenEverywhere(snapshot)]);

export function hiddenAround(snapshot: Snapshot, actor: ActorRecord): string[] {
  const places = [actor.uuid, ...placesAround(snapshot, actor)].flatMap((uuid) => snapshot.places.get(uuid) ?? []);
  return hiddenIn(
    snapshot,
    places.filter(({ enabled }) => enabled),
  );
}

/** What is stated and hidden, now or later, anywhere on the running scenes and in whatever this actor is in. */
export function hiddenInPlay(snapshot: Snapshot, uuid?: string): string[] {
  const holders = [...snapshot.board.running, ...(uuid ? [uuid, ...chainOf(snapshot, uuid).map(documentOf)] : [])];
  const places = [...snapshot.places.values()]
    .filter((place) => holders.includes(place.scene ?? place.uuid))
    .map((place) => ownerOf(snapshot, place));
  const hidden = places.flatMap((place) => [...place.hidden, ...hiddenBy(place.schedule.events)]);
  const isStated = (id: string) => places.some((place) => layersOf(place).some((layer) => id in layer));
  return withTuning(snapshot, [...hidden, ...hiddenEverywhere(snapshot)]).filter(isStated);
}

function openPartOf(snapshot: Snapshot, place: Place): Place {
  const hidden = withTuning(snapshot, [...place.hidden, ...hiddenEverywhere(snapshot)]);
  const open = (values: Values) => Object.fromEntries(Object.entries(values).filter(([id]) => !hidden.includes(id)));
  const { schedule } = place;
  const events = schedule.events.flatMap((event) =>
    event.players === "hidden" ? [] : { ...event, conditions: open(event.conditions) },
  );
  return {
    ...place,
    conditions: open(place.conditions),
    schedule: { ...schedule, day: open(schedule.day), night: open(schedule.night), events },
  };
}

const openPlaces = new WeakMap<Snapshot["places"], Snapshot["places"]>();

/** The world with nothing in it that a place hides. Players know of a condition if they would have it there too. */
export function withoutHidden(snapshot: Snapshot): Snapshot {
  const places =
    openPlaces.get(snapshot.places) ??
    new Map([...snapshot.places].map(([uuid, place]) => [uuid, openPartOf(snapshot, place)]));
  openPlaces.set(snapshot.places, places);
  return { ...snapshot, places };
}
