// An event that is set for a time of day follows the calendar, as day and night do. What it keeps while its time does not
// run is how often that hour has yet to go by.
import { secondsToHour, type Calendar } from "../../core/calendar.js";
import { hasBegun, inOrder, type TimedEvent } from "../../core/schedule.js";
import { MINUTE } from "../../core/time.js";
import type { Draft } from "../world/draft.js";
import type { Place } from "../world/places.js";
import { fromNow, timeAt, type Snapshot } from "../world/snapshot.js";

/** A calendar that has slipped by no more than this has neither skipped an hour nor brought it back. */
const SLIP_SECONDS = 5 * MINUTE;

/** The event, if its time runs from this world time on. One that is under way has its time out. */
export function onItsHour(event: TimedEvent, calendar: Calendar, worldTime: number): TimedEvent {
  const { at, hour } = event;
  const { daySeconds } = calendar;
  if (hour === undefined || at <= 0) return event;
  const next = secondsToHour(calendar, worldTime, hour);
  if (hour >= daySeconds) return { ...event, at: next, hour: hour % daySeconds };
  const nearest = next + Math.round((at - next) / daySeconds) * daySeconds;
  const slip = Math.abs(nearest - at);
  if (slip > SLIP_SECONDS) return { ...event, at: next + (Math.ceil(at / daySeconds) - 1) * daySeconds };
  return slip < 1 || nearest <= 0 ? event : { ...event, at: nearest };
}

/** Once it has come, only what comes again after whole days has an hour. */
export const havingCome = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  event.hour === undefined || (event.every && event.every % daySeconds === 0) ? event : { ...event, hour: undefined };

/** A place's events, if it runs from now on. */
export function eventsAhead(snapshot: Snapshot, place: Place, worldTime = snapshot.worldTime): TimedEvent[] {
  const { calendar } = snapshot;
  const come = place.schedule.events.filter((event) => hasBegun(event, timeAt(snapshot, place))).map(({ id }) => id);
  return fromNow(snapshot, place)
    .schedule.events.map((event) => (come.includes(event.id) ? havingCome(event, calendar) : event))
    .map((event) => (event.byHand ? event : onItsHour(event, calendar, worldTime)));
}

/** Sets the running events by the calendar, on which the present moment is `worldTime`. */
export function keepHours(draft: Draft, worldTime: number): void {
  for (const uuid of draft.snapshot.runningSince.keys()) {
    const place = draft.snapshot.places.get(uuid);
    if (!place || place.error || place.schedule.events.every(({ hour }) => hour === undefined)) continue;
    const events = eventsAhead(draft.snapshot, place, worldTime);
    const counted = fromNow(draft.snapshot, place).schedule.events;
    if (events.every(({ at, hour }, index) => at === counted[index]?.at && hour === counted[index].hour)) continue;
    const opened = draft.openPlace(uuid);
    draft.setPlace({ ...opened, schedule: { ...opened.schedule, events: inOrder(events) } });
  }
}
