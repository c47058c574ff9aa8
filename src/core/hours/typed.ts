// An event that has a date says its day as the GM would type that now.
import { lastTimeOfDay, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { leading, type Lifting } from "./lifting.js";
import { comesOnce, dueOf, isDated, sharesCondition, type Dated } from "./order.js";
import { asPrepared, waitsFor } from "./prepared.js";

/** With its days counted from today. What was set for no day in particular stays so while it is the next such hour. */
export function withDay(event: TimedEvent, { calendar, worldTime }: Now): TimedEvent {
  const { daySeconds } = calendar;
  const seconds = event.at > 0 ? event.at : dueOf(event);
  if (!isDated(event) || (seconds <= daySeconds && event.hour < daySeconds)) return event;
  const timeOfDay = event.hour % daySeconds;
  const days = Math.round((worldTime + seconds - timeOfDay - lastTimeOfDay(calendar, worldTime, 0)) / daySeconds);
  return { ...event, hour: timeOfDay + Math.max(0, days) * daySeconds };
}

/**
 * Events that have their times, as they would be prepared in this order. The days that one spends waiting for another
 * are none of its own: at another hour it may not have to wait.
 */
export function withPreparedDays(events: readonly TimedEvent[], now: Now, lifting: Lifting): TimedEvent[] {
  const { calendar } = now;
  const { daySeconds } = calendar;
  const leaders = leading(events, lifting);
  const typed = new Map<TimedEvent, TimedEvent>();

  /** If the first of its group names no day, the days of the others count from the one on which that comes. */
  function withDaysLeft(event: Dated): TimedEvent {
    const first = leaders.find((each) => isDated(each) && sharesCondition(each, event));
    const hour = first && typed.get(first)?.hour;
    if (!first || hour === undefined || hour >= daySeconds) return withDay(event, now);
    const timeOfDay = event.hour % daySeconds;
    const days = Math.round(((hour || daySeconds) + event.at - first.at - timeOfDay) / daySeconds);
    return { ...event, hour: timeOfDay + Math.max(0, days) * daySeconds };
  }

  /** For what it is to lift, or for an event that is listed before it. */
  function isWaiting(event: Dated): boolean {
    const follows = (earlier: TimedEvent) =>
      waitsFor(asPrepared(event, calendar), asPrepared(earlier, calendar), calendar, lifting);
    return !leaders.includes(event) || [...typed].some(([was, is]) => leaders.includes(was) && follows(is));
  }

  for (const event of events) {
    const isDue = isDated(event) && comesOnce(event);
    const left = isDue ? withDaysLeft(event) : withDay(event, now);
    typed.set(event, isDue && event.hour < (left.hour ?? 0) && isWaiting(event) ? event : left);
  }
  return [...typed.values()];
}
