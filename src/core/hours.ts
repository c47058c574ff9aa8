// An event that is set for a time of day has a date on the calendar for as long as its place runs. Meanwhile its `hour`
// says how many days off that is, which is what it keeps when the place stops or is copied.
import { lastTimeOfDay, secondsToHour, type Calendar } from "./calendar.js";
import type { TimedEvent } from "./schedule.js";
import { MINUTE } from "./time.js";

export interface Reckoning {
  readonly calendar: Calendar;
  readonly worldTime: number;
  /** Seconds that have gone by on the calendar, and that the GM may still pass. */
  readonly uncounted: number;
  /** They are being passed, from `worldTime` on. */
  readonly isPassing?: boolean;
}

/** The wait of an event whose date has gone by, and that comes as soon as time counts. */
const AT_ONCE = 1;

/** Less uncounted time than this is not brought to the GM's notice, so it must not put an event off. */
const GRACE_SECONDS = 5 * MINUTE;

const isAwaited = (event: TimedEvent): event is TimedEvent & { hour: number } =>
  event.hour !== undefined && event.at > 0 && !event.byHand;

/** For a date that is `late` seconds ago. If that was in uncounted time, it waits to be passed, or for the next day. */
function overdue(event: TimedEvent, late: number, next: number, { uncounted, isPassing }: Reckoning) {
  const wasPutOff = event.missed !== undefined && event.at > AT_ONCE;
  if (isPassing || late <= GRACE_SECONDS || (uncounted < late && !wasPutOff))
    return { at: AT_ONCE, missed: AT_ONCE + late };
  return { at: next, missed: uncounted ? next + late : undefined };
}

/** A repeat that was counted from a delayed beginning comes at the last such hour before its time is up. */
function onTheHour(due: number, next: number, { daySeconds }: Calendar) {
  const isOn = Math.abs(due - next - Math.round((due - next) / daySeconds) * daySeconds) < 1;
  return { at: isOn ? due : next + (Math.ceil(due / daySeconds) - 1) * daySeconds, missed: undefined };
}

/** The event at its date, once the calendar has moved by `drift` seconds more than the event's own time. */
export function onItsDate(event: TimedEvent, drift: number, now: Reckoning): TimedEvent {
  if (!isAwaited(event) || (event.at <= AT_ONCE && event.missed && !drift)) return event;
  const { calendar, worldTime } = now;
  const { daySeconds } = calendar;
  const timeOfDay = event.hour % daySeconds;
  const next = secondsToHour(calendar, worldTime, timeOfDay);
  const due = event.at - (event.missed ?? 0) - drift;
  const { at, missed } = due > 0 ? onTheHour(due, next, calendar) : overdue(event, -due, next, now);
  // What was set for no day in particular stays so.
  const isNext = at <= daySeconds && (event.hour < daySeconds || missed !== undefined);
  const days = Math.round((worldTime + at - timeOfDay - lastTimeOfDay(calendar, worldTime, 0)) / daySeconds);
  return { ...event, at, missed, hour: timeOfDay + (isNext ? 0 : days * daySeconds) };
}

/** An event whose time begins to run. It may have been due while its place stood still, in time that is uncounted. */
export function dated(event: TimedEvent, now: Reckoning): TimedEvent {
  if (!isAwaited(event)) return event;
  const { calendar, worldTime, uncounted } = now;
  const at = secondsToHour(calendar, worldTime, event.hour);
  const since = calendar.daySeconds - at;
  const wasDue = event.at - (event.missed ?? 0) <= uncounted && since >= 0 && since < uncounted;
  return onItsDate({ ...event, at, missed: wasDue ? calendar.daySeconds : undefined }, 0, now);
}

/** Once it has come, only what comes again after whole days has an hour. */
export function havingCome({ missed: _, hour, ...event }: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  return hour !== undefined && event.every && event.every % daySeconds === 0
    ? { ...event, hour: hour % daySeconds }
    : event;
}
