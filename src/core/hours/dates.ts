// An event that is set for a time of day has a date on the calendar for as long as its place runs.
import { secondsToHour, type Calendar, type Now } from "../calendar.js";
import type { TimedEvent } from "../schedule.js";
import { HOUR, MINUTE } from "../time.js";
import { withEnd, withEndKept, wouldBeOver } from "./ends.js";
import { comesOnce, dueOf, isDated, keptInOrder, waitOf, withOwnTime, type Dated } from "./order.js";
import { isPrepared } from "./prepared.js";

export interface Reckoning extends Now {
  /** Seconds that have gone by on the calendar, and that the GM may still pass. */
  readonly uncounted: number;
  /** They are being passed, from `worldTime` on. */
  readonly isPassing?: boolean;
}

/** Whether one that has missed its hour by so many seconds comes at once, and does not wait for the next such hour. */
export function comesLate(event: TimedEvent, late: number, calendar: Calendar): boolean {
  const { follows = false, every, delay = 0 } = event;
  const isSoon = late < HOUR && delay < calendar.daySeconds;
  return ((follows && !every) || isSoon) && !wouldBeOver(event, late, calendar);
}

/** An event that waits for no other. One that is put off keeps its date for as long as that may still be passed. */
function onDate(event: TimedEvent, due: number, { calendar, uncounted, isPassing }: Reckoning): TimedEvent {
  const { daySeconds } = calendar;
  if (!isDated(event)) return event.delay ? { ...event, at: due > 0 ? due : event.at, delay: undefined } : event;
  if (event.at <= 0) return { ...event, delay: waitOf(event) - due };
  if (due > 0) return { ...event, at: due, delay: 0 };
  const atOnce = Math.min(1, event.at);
  if (isPassing || comesLate(event, -due, calendar)) return { ...event, at: atOnce, delay: atOnce - due };
  const { every, delay = 0 } = event;
  const period = every && every % daySeconds === 0 ? every : daySeconds;
  // Repeats that have come since they were put off stay as far behind their dates.
  const putOff = Math.max(Math.floor(-due / period) + 1, every ? Math.floor(delay / period) : 0) * period;
  return { ...event, at: due + putOff, delay: uncounted ? putOff : 0 };
}

/** The events, whose dates are `due` in so many seconds. */
export const onDates = (events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): TimedEvent[] =>
  keptInOrder(
    events,
    now.calendar,
    (event) => (isDated(event) ? due(event) : dueOf(event)),
    (event, seconds) => onDate(event, seconds, now),
  );

/** Only the calendar moves an event. One that would move without it has lost what it was waiting behind, and stays put. */
function stayingPut(events: readonly TimedEvent[], now: Reckoning): readonly TimedEvent[] {
  const isWaiting = (event: TimedEvent) => comesOnce(event) && event.delay;
  if (!events.some(isWaiting)) return events;
  const placed = onDates(events, dueOf, { ...now, isPassing: false });
  const stays = (event: TimedEvent) => placed.some(({ id, at }) => id === event.id && Math.abs(at - event.at) < 1);
  return events.map((event) => (isWaiting(event) && !stays(event) ? withOwnTime(event, now.calendar) : event));
}

/**
 * The events of a running place, once the calendar has moved by `drift` seconds more than its own time. Whole days of
 * that count only if they are uncounted time. Otherwise an Undo has taken them back.
 */
export function onTheirDates(events: readonly TimedEvent[], drift: number, now: Reckoning): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const undone = Math.max(0, Math.floor((drift - now.uncounted) / daySeconds)) * daySeconds;
  const running = events.map((event) => (isDated(event) ? { ...event, delay: event.delay ?? 0 } : event));
  const moved = drift - undone;
  return onDates(stayingPut(running, now), (event) => dueOf(event) - moved, now).map((event) =>
    withEndKept(event, moved, now),
  );
}

/** An event as it is typed, with its days counted from today. */
export function fromToday(event: TimedEvent, now: Reckoning): TimedEvent {
  const [dated = event] = onDates([event], ({ hour }) => secondsToHour(now.calendar, now.worldTime, hour), now);
  return withEnd(dated, now);
}

/** Once it has come, only a repeat after whole days has an hour. */
export function havingCome(event: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  if (event.hour === undefined) return event;
  const keeps = (event.every ?? 0) % daySeconds === 0;
  return keeps ? { ...event, hour: event.hour % daySeconds } : { ...event, hour: undefined, delay: undefined };
}

/** Whether it was counted from another moment than `worldTime`, as one that is prepared or imported was. */
export function isOutOfStep(event: TimedEvent, { calendar, worldTime }: Now): boolean {
  if (!isDated(event) || event.at <= 0) return false;
  const off = secondsToHour(calendar, worldTime + dueOf(event), event.hour % calendar.daySeconds);
  return isPrepared(event, calendar) || Math.min(off, calendar.daySeconds - off) >= MINUTE;
}
