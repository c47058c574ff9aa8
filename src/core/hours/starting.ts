// Times of day get their dates when their place begins to run. One that is only prepared has an `hour` that may say how
// many days off it is. One that has run before has the time left, like any event, and is put back on its hour.
import { secondsToHour, type Calendar } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { comesLate, onDates, type Reckoning } from "./dates.js";
import { comesOnce, dueOf, isCountdown, isDated, isPrepared, sharesCondition, tiedTo, type Dated } from "./order.js";

/** Whether an event brings nothing, and would find nothing to lift after these others that come once. */
export type LiftsNothing = (event: TimedEvent, after: readonly TimedEvent[]) => boolean;

const modulo = (seconds: number, by: number) => ((seconds % by) + by) % by;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

/** To the hour that is nearest to the time it had left, or with under a day left, to the next or to one just missed. */
function dueAfterStop(event: Dated, { calendar, worldTime, uncounted }: Reckoning): number {
  const { daySeconds } = calendar;
  const next = secondsToHour(calendar, worldTime, event.hour);
  if (event.hour >= daySeconds) return next;
  const left = dueOf(event);
  // Of how long it has stood still, the clock on the wall tells all but the whole days.
  const stood = modulo(left - next, daySeconds);
  if (left > daySeconds) return left - stood + (stood > daySeconds / 2 ? daySeconds : 0);
  const late = stood - left;
  if (late > uncounted && (isPrepared(event) || !comesLate(event, late, calendar))) return next;
  // Like the night, a daily one belongs to every day of uncounted time.
  const earliest = next - Math.floor((next + uncounted) / daySeconds) * daySeconds;
  return event.every === daySeconds && uncounted >= daySeconds ? Math.min(earliest, -late) : -late;
}

/** From one event to a later one. Their times left may have been counted on different days. */
function gapBetween(first: Dated, event: Dated, { daySeconds }: Calendar): number {
  if (first.hour >= daySeconds && event.hour >= daySeconds) return event.hour - first.hour;
  const hours = modulo(event.hour - first.hour, daySeconds);
  return hours + Math.max(0, Math.round((dueOf(event) - dueOf(first) - hours) / daySeconds)) * daySeconds;
}

/** Events whose time begins to run. What is prepared to lift a condition waits, by whole days, for what brings it. */
export function dated(events: readonly TimedEvent[], now: Reckoning, liftsNothing: LiftsNothing): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const countdowns = events.filter(isCountdown);
  function due(event: Dated): number {
    const tied = tiedTo(event, events);
    const comesFirst = (each: Dated) =>
      !(isPrepared(each) && liftsNothing(each, countdowns)) && dueOf(each) <= daySeconds;
    const first = tied.find(comesFirst) ?? tied[0] ?? event;
    return dueAfterStop(first, now) + gapBetween(first, event, now.calendar);
  }
  const prepared = events.filter(isPrepared).map(({ id }) => id);
  return onDates(events, due, now).map((event, _index, all) => {
    const others = all.filter((each) => each !== event && comesOnce(each) && sharesCondition(each, event));
    const bringing = others.filter((each) => each.at >= event.at && !liftsNothing(each, []));
    const [first] = bringing.toSorted((a, b) => a.at - b.at);
    const isMixed =
      first && (isCountdown(event) ? prepared.includes(first.id) : prepared.includes(event.id) && isCountdown(first));
    const earlier = others.filter(({ at }) => at < event.at);
    if (!isMixed || !comesOnce(event) || !liftsNothing(event, earlier)) return event;
    return { ...event, at: event.at + (Math.floor((first.at - event.at) / daySeconds) + 1) * daySeconds };
  });
}
