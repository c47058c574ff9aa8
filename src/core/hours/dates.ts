// An event that is set for a time of day has a date on the calendar for as long as its place runs.
import { lastTimeOfDay, secondsToHour, type Calendar } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { HOUR } from "../time.js";
import { dueOf, isDated, movedInOrder, tiedTo, waitOf, type Dated } from "./order.js";

export interface Reckoning {
  readonly calendar: Calendar;
  readonly worldTime: number;
  /** Seconds that have gone by on the calendar, and that the GM may still pass. */
  readonly uncounted: number;
  /** They are being passed, from `worldTime` on. */
  readonly isPassing?: boolean;
}

/** Whether one that has missed its hour by so many seconds comes at once, and does not wait for the next such hour. */
export const comesLate = ({ follows, every, delay = 0 }: TimedEvent, late: number, { daySeconds }: Calendar): boolean =>
  (follows === true && !every) || (late < HOUR && delay < daySeconds);

/** Those that are tied are delayed together. */
function onDate(event: Dated, events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): Dated {
  const { calendar, uncounted, isPassing } = now;
  const { daySeconds } = calendar;
  const seconds = due(event);
  if (event.at <= 0) return { ...event, delay: waitOf(event) - seconds };
  const group = tiedTo(event, events);
  const late = -Math.min(...group.map(due));
  const { at: wait, delay = 0 } = event;
  const isUnmoved = seconds === dueOf(event);
  // Events that have begun to come late keep their distance, and one that is put off stays so until it is answered.
  if (late < 0) return delay > 0 && isUnmoved && !event.every ? event : { ...event, at: seconds, delay: 0 };
  if (delay > 0 && (delay < daySeconds || (isUnmoved && uncounted > 0))) return { ...event, delay: wait - seconds };
  if (isPassing || comesLate(group[0] ?? event, late, calendar))
    return { ...event, at: seconds + late + 1, delay: late + 1 };
  const putOff = (Math.floor(late / daySeconds) + 1) * daySeconds;
  return { ...event, at: seconds + putOff, delay: uncounted ? putOff : 0 };
}

/** The events, whose dates are `due` in so many seconds. */
export const onDates = (events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): TimedEvent[] =>
  movedInOrder(events, (event) => onDate(event, events, due, now));

/**
 * The events of a running place, once the calendar has moved by `drift` seconds more than its own time. Whole days of
 * that count only if they are uncounted time. Otherwise an Undo has taken them back.
 */
export function onTheirDates(events: readonly TimedEvent[], drift: number, now: Reckoning): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const undone = Math.max(0, Math.floor((drift - now.uncounted) / daySeconds)) * daySeconds;
  const running = events.map((event) =>
    isDated(event) ? { ...event, hour: event.hour % daySeconds, delay: event.delay ?? 0 } : event,
  );
  return onDates(running, (event) => dueOf(event) - drift + undone, now);
}

/** An event as it is typed, with its days counted from today. */
export const fromToday = (event: TimedEvent, now: Reckoning): TimedEvent =>
  onDates([event], ({ hour }) => secondsToHour(now.calendar, now.worldTime, hour), now)[0] ?? event;

/** Its hour as it would be typed today. What was set for no day in particular stays so while it is the next such hour. */
function hourToday(event: Dated, { calendar, worldTime }: Reckoning): number {
  const { daySeconds } = calendar;
  const seconds = dueOf(event);
  if (seconds <= daySeconds && event.hour < daySeconds) return event.hour;
  const timeOfDay = event.hour % daySeconds;
  const days = Math.round((worldTime + seconds - timeOfDay - lastTimeOfDay(calendar, worldTime, 0)) / daySeconds);
  return timeOfDay + days * daySeconds;
}

/** Events that are counted from now, as they would be typed. Those that are tied count their days from the first. */
export const withDays = (events: readonly TimedEvent[], now: Reckoning): TimedEvent[] =>
  events.map((event) => {
    if (!isDated(event)) return event;
    const [first = event] = tiedTo(event, events);
    return { ...event, hour: hourToday(first, now) + Math.round(dueOf(event) - dueOf(first)) };
  });

/** Once it has come, only a repeat after whole days has an hour. */
export function havingCome(event: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  if (event.hour === undefined) return event;
  const keeps = (event.every ?? 0) % daySeconds === 0;
  return keeps ? { ...event, hour: event.hour % daySeconds } : { ...event, hour: undefined, delay: undefined };
}
