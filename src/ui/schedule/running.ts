// The timed events of the places that are running, outside their schedules' windows.
import { typedNameOf } from "../../app/event-names.js";
import { chainOf } from "../../app/presence/whereabouts.js";
import { scheduleRuns } from "../../app/schedules/running.js";
import type { Place } from "../../app/world/places.js";
import { fromNow, type Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { owns } from "../actions.js";
import { eventName, eventStatus, placeName } from "./words.js";

const MOST_LISTED = 6;

/** Those under way first, then the soonest, then those that wait for Start. */
function eventsOf(snapshot: Snapshot, places: readonly Place[]) {
  return places
    .flatMap((place) => fromNow(snapshot, place).schedule.events.map((event) => ({ place, event })))
    .toSorted((a, b) => Number(a.event.byHand ?? false) - Number(b.event.byHand ?? false) || a.event.at - b.event.at);
}

/** For `templates/console/events.hbs`. */
export function runningEvents(snapshot: Snapshot) {
  const places = [...snapshot.places.values()].filter(
    (place) => place.schedule.events.length && scheduleRuns(snapshot, place),
  );
  const all = eventsOf(snapshot, places);
  return {
    more: all.length > MOST_LISTED && t("change.more", { count: all.length - MOST_LISTED }),
    events: all.slice(0, MOST_LISTED).map(({ place, event }) => ({
      ...eventStatus(snapshot, place, event),
      key: `${place.uuid} ${event.id}`,
      name: eventName(event),
      place: { uuid: place.uuid, name: placeName(place) },
    })),
  };
}

/** For `templates/gauges.hbs`: the countdowns that the GM shows, in the places where this user's characters are. */
export function shownEvents(snapshot: Snapshot) {
  const theirs = snapshot.world.people.flatMap(({ uuid }) => (owns(snapshot, uuid) ? chainOf(snapshot, uuid) : []));
  const places = [...snapshot.runningSince.keys()]
    .flatMap((uuid) => snapshot.places.get(uuid) ?? [])
    .filter(({ uuid, scene }) => theirs.includes(scene ?? uuid));
  return eventsOf(snapshot, places)
    .filter(({ event }) => event.players === "shown" && !event.byHand)
    .map(({ place, event }) => ({
      ...eventStatus(snapshot, place, event),
      key: `${place.uuid} ${event.id}`,
      name: eventName({ ...event, name: typedNameOf(event) }),
    }));
}
