// A time of day on a place that has yet to run has no date. Nobody knows at what hour the place will begin, so the
// order in which the events were added says which night or morning is meant.
import { secondsToHour, type Calendar, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { leading, type Lifting } from "./lifting.js";
import { comesOnce, isDated, sharesCondition } from "./order.js";

/** It has yet to be given a date. */
export const isPrepared = (event: TimedEvent, calendar: Calendar): boolean =>
  isDated(event) && event.delay === undefined && event.at > 0 && event.at === asPrepared(event, calendar).at;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

export const namesNoDay = (event: TimedEvent, calendar: Calendar): boolean =>
  isPrepared(event, calendar) && (event.hour ?? 0) < calendar.daySeconds;

/**
 * The events, with a date for each that is prepared. A time of day takes the first of its hours behind those that are
 * listed before it and set the same condition, unless both say their day and its own is earlier.
 */
export function firstDated(
  events: readonly TimedEvent[],
  { calendar, worldTime }: Now,
  lifting: Lifting,
): TimedEvent[] {
  const { daySeconds } = calendar;
  const isOpen = (event: TimedEvent) => namesNoDay(event, calendar);
  const nextOf = ({ hour = 0 }: TimedEvent) => secondsToHour(calendar, worldTime, hour);
  const leaders = leading(events, lifting);
  const dates = new Map<TimedEvent, number>();

  /** If the first of its group names no day, the days of the others count from the one on which that comes. */
  function ownDate(event: TimedEvent, first: TimedEvent | undefined): number {
    if (!isPrepared(event, calendar)) return event.at;
    if (!first || !isOpen(first) || isOpen(event)) return nextOf(event);
    return (dates.get(first) ?? nextOf(first)) + event.at - first.at;
  }

  return events.map((event) => {
    const group = isDated(event) && comesOnce(event) ? leaders.filter((each) => sharesCondition(each, event)) : [];
    const own = ownDate(event, group.find(isDated));
    const ahead = group.filter((each) => isOpen(event) || isOpen(each) || each.at <= event.at);
    const last = Math.max(own, ...ahead.flatMap((each) => dates.get(each) ?? []));
    const at = last > own ? nextOf(event) + Math.ceil((last - nextOf(event)) / daySeconds) * daySeconds : own;
    dates.set(event, at);
    return isPrepared(event, calendar) || at > own ? { ...event, at, delay: 0 } : event;
  });
}
