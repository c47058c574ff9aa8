// A time of day on a place that has yet to run has no date. Nobody knows at what hour the place will begin, so the
// order in which the events were added says which night or morning is meant.
import { secondsToHour, type Calendar, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { leading, type Lifting } from "./lifting.js";
import { areForGood, comesOnce, dueOf, isDated, sharesCondition } from "./order.js";

/** It has yet to be given a date. */
export const isPrepared = (event: TimedEvent, calendar: Calendar): boolean =>
  isDated(event) && event.delay === undefined && event.at > 0 && event.at === asPrepared(event, calendar).at;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

export const namesNoDay = (event: TimedEvent, { daySeconds }: Calendar): boolean =>
  isDated(event) && event.hour < daySeconds;

/** Nothing says yet on which day it comes. */
export const isOpen = (event: TimedEvent, calendar: Calendar): boolean =>
  isPrepared(event, calendar) && namesNoDay(event, calendar);

/** A countdown that has been put off still goes by its own time, unless that has gone by. */
export const ownTimeOf = ({ at, hour, delay = 0 }: TimedEvent): number =>
  hour === undefined && at > delay ? at - delay : at;

/** A time of day that names a day is up to a day further off, by the hour at which its place begins to run. */
const latestOf = (event: TimedEvent, calendar: Calendar) =>
  Math.max(ownTimeOf(event), isDated(event) ? Math.min(event.hour, event.at + calendar.daySeconds) : 0);

/** For a countdown: whether their times leave it open that it is meant to follow this time of day. */
export const isInDoubt = (event: TimedEvent, earlier: TimedEvent, calendar: Calendar): boolean =>
  areForGood(event, earlier) && isDated(earlier) && (isOpen(earlier, calendar) || earlier.at > event.at);

/**
 * Whether an event is meant to come after one that is listed before it, as it is unless their times say otherwise. A
 * countdown that is in doubt goes by the GM's word. Without that, it waits only for a time of day that it is there to end.
 */
export function waitsFor(event: TimedEvent, earlier: TimedEvent, calendar: Calendar, { eases }: Lifting): boolean {
  if (!sharesCondition(event, earlier) || (event.keepsTime && !(isDated(event) && isDated(earlier)))) return false;
  const isSooner = ownTimeOf(earlier) <= (isDated(earlier) ? ownTimeOf(event) : latestOf(event, calendar));
  if (isDated(event)) return isSooner || namesNoDay(event, calendar) || isOpen(earlier, calendar);
  if (isInDoubt(event, earlier, calendar)) return event.keepsTime === false || eases(event, earlier);
  return areForGood(event, earlier) && (isDated(earlier) || isSooner);
}

/** It waits by whole days if it must. A time of day is then on its hour, and a countdown still knows what it was set for. */
export function noSoonerThan(event: TimedEvent, seconds: number, { daySeconds }: Calendar): TimedEvent {
  if (event.at >= seconds) return event;
  const from = isDated(event) ? dueOf(event) : event.at;
  const at = from + Math.ceil((seconds - from) / daySeconds) * daySeconds;
  return { ...event, at, delay: isDated(event) ? 0 : at - dueOf(event) };
}

/**
 * The events, with a date for each that is prepared. Each waits, by whole days, for those that it is meant to follow.
 * That goes by how they are stored, and so not by the hour. Those that have run before start from where they are `placed`.
 */
export function firstDated(
  events: readonly TimedEvent[],
  placed: readonly TimedEvent[],
  { calendar, worldTime }: Now,
  lifting: Lifting,
): TimedEvent[] {
  const nextOf = ({ hour = 0 }: TimedEvent) => secondsToHour(calendar, worldTime, hour);
  const leaders = leading(events, lifting);
  const dates = new Map<TimedEvent, number>();

  /** If the first of its group names no day, the days of the others count from the one on which that comes. */
  function ownDate(event: TimedEvent): number {
    const first = comesOnce(event) && leaders.find((each) => isDated(each) && sharesCondition(each, event));
    if (!first || !namesNoDay(first, calendar) || namesNoDay(event, calendar)) return nextOf(event);
    const isWaiting = leaders.slice(0, leaders.indexOf(first)).some((each) => waitsFor(first, each, calendar, lifting));
    if (first.at > calendar.daySeconds && !isWaiting) return nextOf(event);
    return (dates.get(first) ?? nextOf(first)) + event.at - asPrepared(first, calendar).at;
  }

  return events.map((event, index) => {
    const now = isPrepared(event, calendar) ? { ...event, at: ownDate(event), delay: 0 } : (placed[index] ?? event);
    const ahead = comesOnce(event) ? leaders.filter((each) => waitsFor(event, each, calendar, lifting)) : [];
    const waiting = noSoonerThan(now, Math.max(...ahead.flatMap((each) => dates.get(each) ?? [])), calendar);
    dates.set(event, waiting.at);
    return waiting;
  });
}
