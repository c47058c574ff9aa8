// An event that has a date says its day as the GM would type that now.
import { lastTimeOfDay, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { dueOf, inTurn, isDated } from "./order.js";

/** With its days counted from today. What was set for no day in particular stays so while it is the next such hour. */
export function withDay(event: TimedEvent, { calendar, worldTime }: Now): TimedEvent {
  const { daySeconds } = calendar;
  const seconds = event.at > 0 ? event.at : dueOf(event);
  if (!isDated(event) || (seconds <= daySeconds && event.hour < daySeconds)) return event;
  const timeOfDay = event.hour % daySeconds;
  const days = Math.round((worldTime + seconds - timeOfDay - lastTimeOfDay(calendar, worldTime, 0)) / daySeconds);
  return { ...event, hour: timeOfDay + days * daySeconds };
}

/** As they would be prepared: one that follows one of the `leaders` counts its days from that one's. */
export const withPreparedDays = (
  events: readonly TimedEvent[],
  leaders: readonly TimedEvent[],
  now: Now,
): TimedEvent[] =>
  inTurn(events, (event, ahead) => {
    const { daySeconds } = now.calendar;
    const [, last] = ahead.findLast(([was]) => isDated(was) && leaders.includes(was)) ?? [];
    if (!isDated(event) || last?.hour === undefined) return withDay(event, now);
    const timeOfDay = event.hour % daySeconds;
    const days = Math.round(((last.hour || daySeconds) + event.at - last.at - timeOfDay) / daySeconds);
    return { ...event, hour: timeOfDay + Math.max(0, days) * daySeconds };
  });
