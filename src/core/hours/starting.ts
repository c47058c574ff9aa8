// Times of day get their dates when their place begins to run. One that is only prepared has an `hour` that may say how
// many days off it is. One that has run before has the time left, like any event, and is put back on its hour.
import { secondsToHour, type Calendar } from "../calendar.js";
import { inOrder, type Schedule, type TimedEvent } from "../schedule.js";
import { comesLate, onDates, type Reckoning } from "./dates.js";
import { withEnd, withEndKept } from "./ends.js";
import { comesOnce, dueOf, inTurn, isDated, type Dated } from "./order.js";

/** What a place's conditions mean for the order of its events. */
export interface Lifting {
  /** The conditions that an event puts in force. */
  readonly brings: (event: TimedEvent) => readonly string[];
  /** Those that the place has without the events that come once. */
  readonly there: readonly string[];
}

/** It has yet to be given a date. */
export const isPrepared = (event: TimedEvent, calendar: Calendar): boolean =>
  isDated(event) && event.delay === undefined && event.at > 0 && event.at === asPrepared(event, calendar).at;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

/** Whole days of a stop do not count. The clock on the wall tells the rest, once it is known how far that has gone `back`. */
function dueAfterStop(event: Dated, back: number, { calendar, worldTime, uncounted }: Reckoning): number {
  const { daySeconds } = calendar;
  const next = secondsToHour(calendar, worldTime, event.hour);
  const due = next + Math.floor((dueOf(event) + back - next + 0.5) / daySeconds) * daySeconds;
  if (-due > uncounted && !comesLate(event, -due, calendar)) return next;
  // Like the night, a daily one belongs to every day of uncounted time.
  const earliest = next - Math.floor((next + uncounted) / daySeconds) * daySeconds;
  return event.every === daySeconds && uncounted >= daySeconds ? Math.min(earliest, due) : due;
}

/** The conditions that an event lifts, and that would not be there after these others. */
function liftsInVain(event: TimedEvent, after: readonly TimedEvent[], { brings, there }: Lifting): string[] {
  const found = [...there, ...[event, ...after].flatMap((each) => brings(each))];
  return Object.keys(event.conditions).filter((id) => !found.includes(id));
}

/** Prepared events, at the next of their hours. Those that set the same condition keep their distance. */
function firstDated(events: readonly TimedEvent[], now: Reckoning, lifting: Lifting): TimedEvent[] {
  const prepared = events.filter((event) => isPrepared(event, now.calendar));
  const others = events.filter((each) => comesOnce(each) && !prepared.includes(each));
  const leads = (event: TimedEvent) =>
    !liftsInVain(event, [...others, ...prepared.filter(({ at }) => at < event.at)], lifting).some((id) =>
      prepared.some((each) => lifting.brings(each).includes(id)),
    );
  return inTurn(prepared, (event, ahead) => {
    const behind = ahead.flatMap(([was, is]) => (leads(was) ? is.at + event.at - was.at : []));
    const next = secondsToHour(now.calendar, now.worldTime, event.hour ?? 0);
    return { ...event, at: Math.max(next, ...behind), delay: 0 };
  });
}

/** Events whose time begins to run. One that would find nothing to lift waits, by whole days, for what is prepared to bring it. */
export function dated({ events, stoppedAt }: Schedule, now: Reckoning, lifting: Lifting): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const stood = now.worldTime - (stoppedAt ?? now.worldTime);
  const back = Math.max(0, -stood) % daySeconds;
  const resumed = events.filter((event) => !isPrepared(event, now.calendar));
  const fresh = firstDated(events, now, lifting);
  const placed = [...onDates(resumed, (event) => dueAfterStop(event, back, now), now), ...fresh];
  const all = inOrder(events.flatMap(({ id }) => placed.filter((each) => each.id === id)));
  const waiting = all.map((event, index) => {
    const lacks = comesOnce(event) ? liftsInVain(event, all.slice(0, index).filter(comesOnce), lifting) : [];
    const first = all
      .slice(index)
      .find((each) => comesOnce(each) && lifting.brings(each).some((id) => lacks.includes(id)));
    if (!first || ![event, first].some((each) => fresh.includes(each))) return event;
    const at = event.at + (Math.floor((first.at - event.at) / daySeconds) + 1) * daySeconds;
    return { ...event, at, delay: at - dueOf(event) };
  });
  // What was under way a day or more ago has missed nothing: it goes on until its hour.
  const keepsEnd = ({ at }: TimedEvent) => at < 0 && Math.abs(stood) < daySeconds;
  return onDates(waiting, dueOf, now).map((event) =>
    keepsEnd(event) ? withEndKept(event, -back, now) : withEnd(event, now),
  );
}
