// An event that lasts until a time of day ends by the calendar, so its length is worked out anew whenever it moves.
import { secondsToHour, type Calendar, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";

const endingIn = (event: TimedEvent, seconds: number): TimedEvent => ({
  ...event,
  seconds: Math.min(seconds - event.at, (event.every ?? Infinity) - 1),
});

/** It ends at the first such hour after it begins, and from now on. */
export function withEnd(event: TimedEvent, { calendar, worldTime }: Now): TimedEvent {
  if (event.until === undefined || event.byHand) return event;
  const from = Math.max(0, event.at);
  return endingIn(event, from + secondsToHour(calendar, worldTime + from, event.until));
}

/** The same, once the calendar has moved by `drift` seconds more than its own time. One that has missed its end is over at once. */
export function withEndKept(event: TimedEvent, drift: number, now: Now): TimedEvent {
  const isCutShort = event.seconds === (event.every ?? 0) - 1;
  if (event.until === undefined || event.byHand || event.at > 0 || isCutShort) return withEnd(event, now);
  const { daySeconds } = now.calendar;
  const left = event.at + (event.seconds ?? 0);
  const next = secondsToHour(now.calendar, now.worldTime, event.until);
  const days = Math.floor((left - drift - next + 0.5) / daySeconds);
  if (days < 0) return endingIn(event, Math.min(1, left));
  // One that was about to end at once no longer knows the day on which it should have.
  return endingIn(event, next + (left > 1 ? days * daySeconds : 0));
}

/** Whether it would be over by now, had it come so many seconds ago. */
export function wouldBeOver({ hour = 0, until }: TimedEvent, late: number, { daySeconds }: Calendar): boolean {
  return until !== undefined && late >= ((until - (hour % daySeconds) + daySeconds) % daySeconds || daySeconds);
}
