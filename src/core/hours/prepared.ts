// A time of day on a place that has yet to run has no date. Nobody knows at what hour the place will begin, so where
// that would decide which of two events comes first, the order in which they were added decides.
import { secondsToHour, type Calendar, type Now } from "../calendar.js";
import { inOrder, type TimedEvent } from "../schedule.js";
import { awaited, type Lifting } from "./lifting.js";
import { comesOnce, inTurn, isDated, sharesCondition } from "./order.js";

/** It has yet to be given a date. */
export const isPrepared = (event: TimedEvent, calendar: Calendar): boolean =>
  isDated(event) && event.delay === undefined && event.at > 0 && event.at === asPrepared(event, calendar).at;

/** An event that is typed on a place that is not running. It stands at midnight, so it does not matter when that was. */
export const asPrepared = (event: TimedEvent, { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && event.at > 0 ? { ...event, at: event.hour || daySeconds, delay: undefined } : event;

/** Those that an event may have to wait for. Only a prepared time that names no day waits. */
export function addedBefore(event: TimedEvent, events: readonly TimedEvent[], calendar: Calendar): TimedEvent[] {
  if (!comesOnce(event) || !isPrepared(event, calendar) || (event.hour ?? 0) >= calendar.daySeconds) return [];
  return events.slice(0, events.indexOf(event)).filter((each) => comesOnce(each) && sharesCondition(each, event));
}

/** The same time of day, behind each of these others that is less than a day after it. */
const behind = (at: number, others: readonly TimedEvent[], { daySeconds }: Calendar): number =>
  inOrder(others).reduce(
    (time, other) => (time < other.at && other.at < time + daySeconds ? time + daySeconds : time),
    at,
  );

/** Prepared events, as they would come if their place began to run at midnight. */
function fromMidnight(prepared: readonly TimedEvent[], calendar: Calendar): TimedEvent[] {
  const placed = new Map<TimedEvent, TimedEvent>();
  for (const event of prepared) {
    const earlier = addedBefore(event, prepared, calendar).flatMap((each) => placed.get(each) ?? []);
    placed.set(event, { ...event, at: behind(event.at, earlier, calendar) });
  }
  return [...placed.values()];
}

/** The prepared ones among these events, at the next of their hours. Those that set the same condition keep their distance. */
export function firstDated(
  events: readonly TimedEvent[],
  { calendar, worldTime }: Now,
  lifting: Lifting,
): TimedEvent[] {
  const typed = events.filter((event) => isPrepared(event, calendar));
  const others = events.filter((event) => comesOnce(event) && !typed.includes(event));
  const prepared = fromMidnight(typed, calendar);
  const leaders = [...others, ...prepared].filter(
    (event) => !awaited(event, [...others, ...prepared.filter(({ at }) => at < event.at)], prepared, lifting),
  );
  const soon = leaders.filter((event) => others.includes(event) && event.at <= calendar.daySeconds);
  const next = new Map(
    typed.map((event) => {
      const earlier = addedBefore(event, events, calendar).filter((each) => soon.includes(each));
      return [event.id, behind(secondsToHour(calendar, worldTime, event.hour ?? 0), earlier, calendar)];
    }),
  );
  return inTurn(prepared, (event, ahead) => {
    const kept = ahead.flatMap(([was, is]) => (leaders.includes(was) ? is.at + event.at - was.at : []));
    return { ...event, at: Math.max(next.get(event.id) ?? 0, ...kept), delay: 0 };
  });
}
