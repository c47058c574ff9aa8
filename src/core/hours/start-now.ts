// Start now: one event begins before its time, and those that were waiting for it wait no longer.
import { secondsToHour, type Now } from "../calendar.js";
import type { Schedule, TimedEvent } from "../schedule.js";
import type { Reckoning } from "./dates.js";
import { withEnd } from "./ends.js";
import { comesOnce, dueOf, following, isDated, keptInOrder, sharesCondition } from "./order.js";
import { resumed } from "./starting.js";

/** The schedule of a place that is not running, with the dates that the events for the `first` one's conditions would have now. */
export function caughtUp(schedule: Schedule, first: TimedEvent, now: Reckoning): Schedule {
  const group = resumed(schedule, now).filter((event) => comesOnce(event) && sharesCondition(event, first));
  if (!group.some((event) => event.delay !== undefined)) return schedule;
  const events = schedule.events.map((event) => group.find(({ id }) => id === event.id) ?? event);
  return { ...schedule, events, stoppedAt: now.worldTime };
}

/** When an event that is behind the `first` is due, once that has begun. If that has gone by, it keeps its distance. */
function dueBehind(event: TimedEvent, first: TimedEvent, { calendar, worldTime }: Now): number {
  const { daySeconds } = calendar;
  // One whose hour has lately gone by today is taken for today's, and so is the night that was to follow it.
  const isTomorrows = first.at > Math.max(secondsToHour(calendar, worldTime, 0), daySeconds / 2);
  const isLate = isDated(first) && first.delay !== undefined && isTomorrows && first.at <= daySeconds;
  const isNextNight = isDated(event) && event.delay === 0 && event.at < first.at + daySeconds;
  return (isLate && isNextNight ? event.at - daySeconds : dueOf(event)) || -daySeconds;
}

/** The events, with this one begun now. */
export function withStarted(events: readonly TimedEvent[], first: TimedEvent, now: Now): TimedEvent[] {
  // Its repeats keep their dates.
  const started = { ...first, at: 0, delay: isDated(first) ? -dueOf(first) : undefined };
  const isBehind = (event: TimedEvent) =>
    !first.every && event.at >= first.at && comesOnce(event) && sharesCondition(event, first);
  const placed = keptInOrder(
    events,
    now.calendar,
    // It overtakes whatever is ahead of it, and so is due after all of that.
    (event) => (event === first ? Infinity : isBehind(event) ? dueBehind(event, first, now) : event.at),
    (event, at) => (event === first ? started : { ...event, at, ...(at !== event.at && { delay: 0 }) }),
  );
  const others = placed.filter((event) => event !== started);
  return [...others.map((event) => following(event, [started], now.calendar)), withEnd(started, now)];
}
