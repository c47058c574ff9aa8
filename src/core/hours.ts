// An event that is set for a time of day has a date on the calendar for as long as its place runs. Meanwhile its `hour`
// says how many days off that is, which is what it keeps when the place stops for long or is copied.
import { lastTimeOfDay, secondsToHour, type Calendar } from "./calendar.js";
import type { TimedEvent } from "./schedule.js";
import { HOUR, MINUTE } from "./time.js";

export interface Reckoning {
  readonly calendar: Calendar;
  readonly worldTime: number;
  /** Seconds that have gone by on the calendar, and that the GM may still pass. */
  readonly uncounted: number;
  /** They are being passed, from `worldTime` on. */
  readonly isPassing?: boolean;
}

type Dated = TimedEvent & { readonly hour: number };

/** Less uncounted time than this is not brought to the GM's notice, so it must not put an event off. */
const GRACE_SECONDS = 5 * MINUTE;

const isDated = (event: TimedEvent): event is Dated => event.hour !== undefined && !event.byHand;

const comingOnce = (events: readonly TimedEvent[]) =>
  events.filter(isDated).filter(({ at, every }) => at > 0 && !every);

/** To its beginning, or to that of its repeat if it is under way. */
const waitOf = ({ at, every = 0 }: TimedEvent) => (at > 0 ? at : at + every);

/** To its date. */
export const dueOf = (event: TimedEvent): number => waitOf(event) - (event.delay ?? 0);

/**
 * For events of which the first is `late` seconds past its date. They come at once, unless that was in uncounted time.
 * Then they wait to be passed, or else for whole days.
 */
function delayOf(events: readonly Dated[], late: number, { calendar, uncounted, isPassing }: Reckoning) {
  const { daySeconds } = calendar;
  const werePutOff = events.some(({ delay = 0 }) => delay >= daySeconds);
  if (isPassing || late <= GRACE_SECONDS || (uncounted < late && !werePutOff)) return { seconds: late + 1 };
  return { seconds: (Math.floor(late / daySeconds) + 1) * daySeconds, isForGood: uncounted === 0 };
}

/** What was set for no day in particular stays so. */
function withDays(event: Dated, seconds: number, { calendar, worldTime }: Reckoning): Dated {
  const { daySeconds } = calendar;
  const timeOfDay = event.hour % daySeconds;
  const isNext = seconds <= 0 || (seconds <= daySeconds && (event.hour < daySeconds || event.delay !== undefined));
  const days = Math.round((worldTime + seconds - timeOfDay - lastTimeOfDay(calendar, worldTime, 0)) / daySeconds);
  return { ...event, hour: timeOfDay + (isNext ? 0 : days * daySeconds) };
}

/** Those that come once are delayed together, so that they keep their order. Each that repeats goes by itself. */
function onDates(events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): TimedEvent[] {
  const once = comingOnce(events);
  return events.map((event) => {
    if (!isDated(event)) return event;
    const seconds = due(event);
    if (event.at <= 0) return withDays({ ...event, delay: waitOf(event) - seconds || undefined }, seconds, now);
    const group = event.every ? [event] : once;
    const late = -Math.min(...group.map(due));
    if (late < 0) return withDays({ ...event, at: seconds, delay: undefined }, seconds, now);
    // Events that have begun to come late keep their distance, and one that is put off stays so until it is answered.
    const { at: wait, delay = 0 } = event;
    const stays = delay < now.calendar.daySeconds || (seconds === dueOf(event) && now.uncounted > 0);
    if (delay > 0 && stays) return { ...event, delay: wait - seconds };
    const next = delayOf(group, late, now);
    const at = seconds + next.seconds;
    return withDays({ ...event, at, delay: next.isForGood ? undefined : next.seconds }, at, now);
  });
}

/** The events of a running place, once the calendar has moved by `drift` seconds more than its own time. */
export const onTheirDates = (events: readonly TimedEvent[], drift: number, now: Reckoning): TimedEvent[] =>
  onDates(events, (event) => dueOf(event) - drift, now);

/** The events of a place that stops running. */
export const stopping = (events: readonly TimedEvent[], worldTime: number): TimedEvent[] =>
  events.map((event) => (isDated(event) ? { ...event, stoppedAt: worldTime } : event));

/**
 * To its date, for an event whose time begins to run. A stop of under a day keeps a date that is still ahead, and one
 * of under an hour keeps any. Uncounted time is no part of a stop. Otherwise its days are counted from today.
 */
function dueAfterStop(event: Dated, { calendar, worldTime, uncounted }: Reckoning): number {
  const { daySeconds } = calendar;
  const fromToday = secondsToHour(calendar, worldTime, event.hour);
  if (event.stoppedAt === undefined) return fromToday;
  const stood = worldTime - event.stoppedAt;
  // In another world, midnight may fall elsewhere.
  const kept = fromToday + Math.round((dueOf(event) - stood - fromToday) / daySeconds) * daySeconds;
  return Math.abs(stood) - uncounted < (kept > -uncounted ? daySeconds : HOUR) ? kept : fromToday;
}

/** Events whose time begins to run. Those that stopped together and come once keep their distance from the first. */
export function dated(events: readonly TimedEvent[], now: Reckoning): TimedEvent[] {
  const together = comingOnce(events).filter(({ stoppedAt }) => stoppedAt !== undefined);
  const [earliest] = together.toSorted((a, b) => dueOf(a) - dueOf(b));
  function due(event: Dated): number {
    const first = (together.includes(event) && earliest) || event;
    return dueAfterStop(first, now) + dueOf(event) - dueOf(first);
  }
  return onDates(events, due, now).map(({ stoppedAt: _, ...event }) => event);
}

/** Once it has come, only a repeat after whole days has an hour. */
export function havingCome(event: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  if (event.hour === undefined) return event;
  const keeps = (event.every ?? 0) % daySeconds === 0;
  return keeps ? { ...event, hour: event.hour % daySeconds } : { ...event, hour: undefined, delay: undefined };
}
