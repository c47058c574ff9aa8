// Start now: one event begins before its time. If its hour has just gone by, the night that was to follow it is tonight.
import type { Calendar, Now } from "../calendar.js";
import { listedAs, type TimedEvent } from "../schedule.js";
import { withEnd } from "./ends.js";
import { comesOnce, dueOf, following, isDated, keptInOrder, sharesCondition } from "./order.js";
import { isPrepared } from "./prepared.js";

/** As a part of a day. */
const JUST_MISSED = 1 / 4;

/** The events that follow the `first` within a day, if that has just missed its hour. */
function nightOf(first: TimedEvent, others: readonly TimedEvent[], calendar: Calendar): TimedEvent[] {
  const { daySeconds } = calendar;
  const hasDate = (event: TimedEvent) => comesOnce(event) && !isPrepared(event, calendar);
  const missedBy = daySeconds - first.at;
  if (!isDated(first) || !hasDate(first) || missedBy < 0 || missedBy >= daySeconds * JUST_MISSED) return [];
  const follows = ({ at }: TimedEvent) => at >= first.at && at < first.at + daySeconds;
  return others.filter((event) => hasDate(event) && sharesCondition(event, first) && follows(event));
}

/** The events, with this one begun now. A night that has missed an hour of its own keeps its distance from it. */
export function withStarted(events: readonly TimedEvent[], first: TimedEvent, now: Now): TimedEvent[] {
  const { calendar } = now;
  const { daySeconds } = calendar;
  // Its repeats keep their dates.
  const started = { ...first, at: 0, delay: isDated(first) ? -dueOf(first) : undefined };
  const others = events.filter((event) => event !== first);
  const night = nightOf(first, others, calendar);
  const sooner = night.every(({ at }) => at > daySeconds) ? daySeconds : first.at;
  const placed = keptInOrder(
    others,
    calendar,
    (event) => (night.includes(event) ? Math.max(1, event.at - sooner) : event.at),
    (event, at) => (at === event.at ? event : { ...event, at, delay: at - dueOf(event) }),
  );
  return [...listedAs(events, placed).map((event) => following(event, [started], calendar)), withEnd(started, now)];
}
