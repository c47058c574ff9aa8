// Times of day get their dates when their place begins to run. One that is only prepared has an `hour` that may say how
// many days off it is. One that has run before has the time left, like any event, and is put back on its hour.
import { secondsToHour } from "../calendar.js";
import { inOrder, listedAs, type Schedule, type TimedEvent } from "../schedule.js";
import { comesLate, onDates, type Reckoning } from "./dates.js";
import { withEnd, withEndKept } from "./ends.js";
import { awaited, type Lifting } from "./lifting.js";
import { comesOnce, dueOf, type Dated } from "./order.js";
import { firstDated, isPrepared } from "./prepared.js";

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

/** Events whose time begins to run. One that would find nothing to lift waits, by whole days, for what is prepared to bring it. */
export function dated({ events, stoppedAt }: Schedule, now: Reckoning, lifting: Lifting): TimedEvent[] {
  const { daySeconds } = now.calendar;
  const stood = now.worldTime - (stoppedAt ?? now.worldTime);
  const back = Math.max(0, -stood) % daySeconds;
  const prepared = events.filter((event) => isPrepared(event, now.calendar));
  const resumed = onDates(
    events.filter((event) => !prepared.includes(event)),
    (event) => dueAfterStop(event, back, now),
    now,
  );
  const all = inOrder(firstDated(listedAs(events, [...resumed, ...prepared]), now, lifting));
  const once = all.filter(comesOnce);
  const waiting = all.map((event) => {
    const index = once.indexOf(event);
    const first = index >= 0 && awaited(event, once.slice(0, index), once.slice(index), lifting);
    if (!first || !prepared.some(({ id }) => id === event.id || id === first.id)) return event;
    const at = event.at + (Math.floor((first.at - event.at) / daySeconds) + 1) * daySeconds;
    return { ...event, at, delay: at - dueOf(event) };
  });
  // What was under way a day or more ago has missed nothing: it goes on until its hour.
  const keepsEnd = ({ at }: TimedEvent) => at < 0 && Math.abs(stood) < daySeconds;
  return onDates(waiting, dueOf, now).map((event) =>
    keepsEnd(event) ? withEndKept(event, -back, now) : withEnd(event, now),
  );
}
