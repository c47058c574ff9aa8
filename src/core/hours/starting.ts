// Times of day get their dates when their place begins to run. One that is only prepared has an `hour` that may say how
// many days off it is. One that has run before has the time left, like any event, and is put back on its hour.
import { secondsToHour } from "../calendar.js";
import { inOrder, listedAs, type Schedule, type TimedEvent } from "../schedule.js";
import { comesLate, onDates, type Reckoning } from "./dates.js";
import { withEnd, withEndKept } from "./ends.js";
import { awaited, type Lifting } from "./lifting.js";
import { comesOnce, dueOf, type Dated } from "./order.js";
import { firstDated, isPrepared, noSoonerThan } from "./prepared.js";
import { byTurn } from "./turns.js";

/** Whole days of a stop do not count. The clock on the wall tells the rest, once it is known how far that has gone `back`. */
function dueAfterStop(event: Dated, back: number, { calendar, worldTime, uncounted }: Reckoning): number {
  const { daySeconds } = calendar;
  const next = secondsToHour(calendar, worldTime, event.hour % daySeconds);
  const due = next + Math.floor((dueOf(event) + back - next + 0.5) / daySeconds) * daySeconds;
  if (-due > uncounted && !comesLate(event, -due, calendar)) return next;
  // Like the night, a daily one belongs to every day of uncounted time.
  const earliest = next - Math.floor((next + uncounted) / daySeconds) * daySeconds;
  return event.every === daySeconds && uncounted >= daySeconds ? Math.min(earliest, due) : due;
}

/** How far the clock on the wall has gone back during a stop. */
const wentBack = ({ stoppedAt }: Schedule, { calendar, worldTime }: Reckoning) =>
  Math.max(0, (stoppedAt ?? worldTime) - worldTime) % calendar.daySeconds;

/** The events of a place that has stood still, with those that had a date back on their hours. */
export function resumed(schedule: Schedule, now: Reckoning): TimedEvent[] {
  const { events } = schedule;
  const prepared = events.filter((event) => isPrepared(event, now.calendar));
  const others = events.filter((event) => !prepared.includes(event));
  const placed = onDates(others, (event) => dueAfterStop(event, wentBack(schedule, now), now), now);
  return listedAs(events, [...placed, ...prepared]);
}

/** Events whose time begins to run. One that would find nothing to lift waits, by whole days, for what is prepared to bring it. */
export function dated(schedule: Schedule, now: Reckoning, lifting: Lifting): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const prepared = schedule.events.filter((event) => isPrepared(event, now.calendar));
  const all = byTurn(firstDated(schedule.events, resumed(schedule, now), now, lifting));
  const once = inOrder(all).filter(comesOnce);
  const waiting = all.map((event) => {
    const index = once.indexOf(event);
    const first = index >= 0 && awaited(event, once.slice(0, index), once.slice(index), lifting);
    if (!first || !prepared.some(({ id }) => id === event.id || id === first.id)) return event;
    return noSoonerThan(event, first.at + 1, now.calendar);
  });
  // What was under way a day or more ago has missed nothing: it goes on until its hour.
  const isRecent = Math.abs(now.worldTime - (schedule.stoppedAt ?? now.worldTime)) < daySeconds;
  return byTurn(waiting).map((event) =>
    event.at < 0 && isRecent ? withEndKept(event, -wentBack(schedule, now), now) : withEnd(event, now),
  );
}
