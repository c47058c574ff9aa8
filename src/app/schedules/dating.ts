// When a place's events come, whether it runs or not, and how the GM would say that.
import type { Values } from "../../core/fields.js";
import type { Lifting } from "../../core/hours/lifting.js";
import { comesOnce, isDated, withOwnTime } from "../../core/hours/order.js";
import { isPrepared } from "../../core/hours/prepared.js";
import { dated, resumed } from "../../core/hours/starting.js";
import { withDay, withPreparedDays } from "../../core/hours/typed.js";
import { waitsOf, type Wait } from "../../core/hours/waits.js";
import { inForce } from "../../core/rules.js";
import { hasHours, inOrder, layersOf, listedAs, type TimedEvent } from "../../core/schedule.js";
import type { Place } from "../world/places.js";
import { fromNow, layersAround, reckoningOf, usualIn, type Snapshot } from "../world/snapshot.js";

function liftingIn(snapshot: Snapshot, place: Place): Lifting {
  const { conditions, schedule } = place;
  const harmful = (values: Values) => inForce(snapshot.rules, values).map(({ id }) => id);
  const lasting = schedule.events.filter((event) => !comesOnce(event));
  const own = layersOf({ conditions, schedule: { ...schedule, events: lasting } });
  const there = [...own, ...layersAround(snapshot, place)].flatMap(harmful);
  const usual = usualIn(snapshot, place);
  const eases: Lifting["eases"] = (event, other) =>
    snapshot.rules.conditions.some((condition) => {
      const [from = 0, to = Infinity, own = 0] = [other.conditions, event.conditions, usual]
        .map((values) => values[condition.id])
        .map((value) => (value === undefined ? undefined : condition.severity(value)));
      return to < from && to <= own;
    });
  return { there, eases, brings: (event) => harmful(event.conditions) };
}

/** The events of a place that begins to run. */
export const datedIn = (snapshot: Snapshot, place: Place, now = reckoningOf(snapshot)): TimedEvent[] =>
  dated(place.schedule, now, liftingIn(snapshot, place));

/** For a place whose events are counted from now. */
export const waitsIn = (snapshot: Snapshot, place: Place): Map<string, Wait> =>
  snapshot.runningSince.has(place.uuid) || !hasHours(place.schedule)
    ? new Map<string, Wait>()
    : waitsOf(place.schedule, reckoningOf(snapshot), liftingIn(snapshot, place));

/** A place's events, if it runs from now on. */
export function eventsAhead(snapshot: Snapshot, place: Place): readonly TimedEvent[] {
  const counted = fromNow(snapshot, place);
  return snapshot.runningSince.has(place.uuid) ? counted.schedule.events : datedIn(snapshot, counted);
}

/** The same, as they would be prepared. What is only prepared is as it was typed. */
export function eventsAsPrepared(snapshot: Snapshot, place: Place): TimedEvent[] {
  const counted = fromNow(snapshot, place);
  const ahead = listedAs(counted.schedule.events, eventsAhead(snapshot, place));
  const events = inOrder(withPreparedDays(ahead, snapshot, liftingIn(snapshot, counted)));
  if (snapshot.runningSince.has(place.uuid)) return events;
  const undated = resumed(counted.schedule, reckoningOf(snapshot));
  return events.map((event) => {
    const typed = undated.find(({ id }) => id === event.id) ?? event;
    if (!isDated(event)) return { ...event, at: typed.at, delay: typed.delay };
    return isPrepared(typed, snapshot.calendar) ? { ...event, hour: typed.hour } : event;
  });
}

/** The same, as the GM would have to type them there to get the times that they have. */
export function eventsAsTyped(snapshot: Snapshot, place: Place): TimedEvent[] {
  const events = snapshot.runningSince.has(place.uuid)
    ? inOrder(eventsAhead(snapshot, place)).map((event) => withDay(event, snapshot))
    : eventsAsPrepared(snapshot, place);
  return events.map((event) => withOwnTime(event, snapshot.calendar));
}
