// An event that is set for a time of day has a date on the calendar for as long as its place runs. Before that it is only
// prepared, and its `hour` may say how many days off it is. After a stop it has the time left, and is put back on its hour.
import { lastTimeOfDay, secondsToHour, type Calendar } from "./calendar.js";
import type { TimedEvent } from "./schedule.js";
import { HOUR } from "./time.js";

export interface Reckoning {
  readonly calendar: Calendar;
  readonly worldTime: number;
  /** Seconds that have gone by on the calendar, and that the GM may still pass. */
  readonly uncounted: number;
  /** They are being passed, from `worldTime` on. */
  readonly isPassing?: boolean;
}

type Dated = TimedEvent & { readonly hour: number };

/** One that has missed its hour by less than this comes at once. */
const GRACE_SECONDS = HOUR;

const isDated = (event: TimedEvent): event is Dated => event.hour !== undefined && !event.byHand;

const isPrepared = ({ at, delay }: TimedEvent) => delay === undefined && at > 0;

const comesOnce = ({ at, every, byHand }: TimedEvent) => at > 0 && !every && !byHand;

const sharesCondition = (one: TimedEvent, other: TimedEvent) =>
  Object.keys(one.conditions).some((id) => id in other.conditions);

/** Those that come once and set the same conditions keep their order, so that none undoes another before that has come. */
function tiedTo(event: Dated, events: readonly TimedEvent[]): Dated[] {
  const once = events.filter(isDated).filter(comesOnce);
  const tied = new Set([event]);
  if (once.includes(event))
    for (const one of tied) for (const other of once) if (sharesCondition(one, other)) tied.add(other);
  return [...tied].toSorted((a, b) => dueOf(a) - dueOf(b) || events.indexOf(a) - events.indexOf(b));
}

/** The events without an hour that it must not pass, for the same reason. */
const countdownsBeside = (event: TimedEvent, events: readonly TimedEvent[]) =>
  comesOnce(event)
    ? events.filter((each) => each.hour === undefined && comesOnce(each) && sharesCondition(each, event))
    : [];

/** Whether its place in the order is fixed by a countdown, as well as by its hour. */
export const isAmongCountdowns = (event: TimedEvent, events: readonly TimedEvent[]): boolean =>
  isDated(event) && tiedTo(event, events).some((each) => countdownsBeside(each, events).length > 0);

/** To its beginning, or to that of its repeat if it is under way. */
const waitOf = ({ at, every = 0 }: TimedEvent) => (at > 0 ? at : at + every);

/** To its date. */
export const dueOf = (event: TimedEvent): number => waitOf(event) - (event.delay ?? 0);

/** For events of which the first is `late` seconds past its date: they come at once, or else after whole days. */
function delayOf(events: readonly Dated[], late: number, { calendar, uncounted, isPassing }: Reckoning) {
  const { daySeconds } = calendar;
  const werePutOff = events.some(({ delay = 0 }) => delay >= daySeconds);
  if (isPassing || (late < GRACE_SECONDS && !werePutOff)) return { seconds: late + 1 };
  return { seconds: (Math.floor(late / daySeconds) + 1) * daySeconds, isForGood: uncounted === 0 };
}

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

/** Those that are tied are delayed together. */
function onDate(event: Dated, events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): Dated {
  const seconds = due(event);
  if (event.at <= 0) return { ...event, delay: waitOf(event) - seconds };
  const group = tiedTo(event, events);
  const late = -Math.min(...group.map(due));
  const { at: wait, delay = 0 } = event;
  const isUnmoved = seconds === dueOf(event);
  // Events that have begun to come late keep their distance, and one that is put off stays so until it is answered.
  if (late < 0) return delay > 0 && isUnmoved && !event.every ? event : { ...event, at: seconds, delay: 0 };
  const stays = delay < now.calendar.daySeconds || (isUnmoved && now.uncounted > 0);
  if (delay > 0 && stays) return { ...event, delay: wait - seconds };
  const next = delayOf(group, late, now);
  return { ...event, at: seconds + next.seconds, delay: next.isForGood ? 0 : next.seconds };
}

/** Where a date would take one past a countdown, it keeps the time that it had left, as do those that are tied to it. */
function onDates(events: readonly TimedEvent[], due: (event: Dated) => number, now: Reckoning): TimedEvent[] {
  const moved = events.map((event) => (isDated(event) ? onDate(event, events, due, now) : event));
  const passing = events.filter((event, index) => {
    const isBefore = ({ at }: TimedEvent, other: TimedEvent) => (at - other.at || index - events.indexOf(other)) < 0;
    const passes = (other: TimedEvent) => isBefore(event, other) !== isBefore(moved[index] ?? event, other);
    return isDated(event) && !isPrepared(event) && countdownsBeside(event, events).some(passes);
  });
  const held = new Set<TimedEvent>(passing.filter(isDated).flatMap((event) => tiedTo(event, events)));
  return events.map((event, index) => {
    const { [index]: next = event } = moved;
    return held.has(event) && !isPrepared(event) ? { ...event, delay: event.at - dueOf(next) } : next;
  });
}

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

const modulo = (seconds: number, by: number) => ((seconds % by) + by) % by;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

/** To the hour that is nearest to the time it had left, or with under a day left, to the next or to one just missed. */
function dueAfterStop(event: Dated, { calendar, worldTime, uncounted }: Reckoning): number {
  const { daySeconds } = calendar;
  const next = secondsToHour(calendar, worldTime, event.hour);
  if (event.hour >= daySeconds) return next;
  const left = dueOf(event);
  // Of how long it has stood still, the clock on the wall tells all but the whole days.
  const stood = modulo(left - next, daySeconds);
  if (left > daySeconds) return left - stood + (stood > daySeconds / 2 ? daySeconds : 0);
  const late = stood - left;
  if (late > uncounted && (isPrepared(event) || late >= GRACE_SECONDS)) return next;
  // Like the night, a daily one belongs to every day of uncounted time.
  const earliest = next - Math.floor((next + uncounted) / daySeconds) * daySeconds;
  return event.every === daySeconds && uncounted >= daySeconds ? Math.min(earliest, -late) : -late;
}

/** From one event to a later one. Their times left may have been counted on different days. */
function gapBetween(first: Dated, event: Dated, { daySeconds }: Calendar): number {
  if (first.hour >= daySeconds && event.hour >= daySeconds) return event.hour - first.hour;
  const hours = modulo(event.hour - first.hour, daySeconds);
  return hours + Math.max(0, Math.round((dueOf(event) - dueOf(first) - hours) / daySeconds)) * daySeconds;
}

/** Events whose time begins to run. A prepared one that `liftsNothing` yet is for the morning after another that brings it. */
export function dated(
  events: readonly TimedEvent[],
  now: Reckoning,
  liftsNothing: (event: TimedEvent) => boolean,
): TimedEvent[] {
  function due(event: Dated): number {
    const tied = tiedTo(event, events);
    const comesFirst = (each: Dated) =>
      !(isPrepared(each) && liftsNothing(each)) && dueOf(each) <= now.calendar.daySeconds;
    const first = tied.find(comesFirst) ?? tied[0] ?? event;
    return dueAfterStop(first, now) + gapBetween(first, event, now.calendar);
  }
  return onDates(events, due, now);
}

/** Once it has come, only a repeat after whole days has an hour. */
export function havingCome(event: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  if (event.hour === undefined) return event;
  const keeps = (event.every ?? 0) % daySeconds === 0;
  return keeps ? { ...event, hour: event.hour % daySeconds } : { ...event, hour: undefined, delay: undefined };
}
