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

/**
 * The events, with a date for each that is prepared. Where either of two that set the same condition names no day, the
 * one that is listed later waits for the first of its hours behind the other. A countdown waits for none.
 */
export function firstDated(
  events: readonly TimedEvent[],
  { calendar, worldTime }: Now,
  lifting: Lifting,
): TimedEvent[] {
  const { daySeconds } = calendar;
  const secondsTo = (hour = 0) => secondsToHour(calendar, worldTime, hour);
  const namesNoDay = (event: TimedEvent) => isPrepared(event, calendar) && (event.hour ?? 0) < daySeconds;
  const leaders = leading(events, lifting);
  const placed = new Map<TimedEvent, { own: number; is: TimedEvent }>();
  for (const event of events) {
    const group = isDated(event) && comesOnce(event) ? leaders.filter((each) => sharesCondition(each, event)) : [];
    const first = group.find(isDated);
    // If the first of them names no day, the days of the others count from the one on which it comes.
    const shift =
      first && namesNoDay(first) && !namesNoDay(event)
        ? (placed.get(first)?.is.at ?? secondsTo(first.hour)) - first.at
        : undefined;
    const own = !isPrepared(event, calendar)
      ? event.at
      : shift === undefined
        ? secondsTo(event.hour)
        : event.at + shift;
    const ahead = group.flatMap((leader) => {
      const other = placed.get(leader);
      return other && (namesNoDay(event) || namesNoDay(leader) || other.own <= own) ? other.is.at : [];
    });
    const [next, last] = [secondsTo(event.hour), Math.max(own, ...ahead)];
    const at = last > own ? next + Math.ceil((last - next) / daySeconds) * daySeconds : own;
    const delay = (event.delay ?? 0) + at - own;
    placed.set(event, { own, is: isPrepared(event, calendar) || at > own ? { ...event, at, delay } : event });
  }
  return [...placed.values()].map(({ is }) => is);
}
