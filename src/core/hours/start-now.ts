// Start now: one event begins before its time. If its hour has just gone by, the night that was to follow it is tonight.
import type { Now } from "../calendar.js";
import { listedAs, type TimedEvent } from "../schedule.js";
import { withEnd } from "./ends.js";
import { comesOnce, dueOf, following, isDated, keptInOrder, sharesCondition } from "./order.js";
import { isPrepared } from "./prepared.js";

/** As a part of a day. */
const JUST_MISSED = 1 / 4;

/** The events, with this one begun now. Those behind it go back to their own times, unless those have gone by. */
export function withStarted(events: readonly TimedEvent[], first: TimedEvent, now: Now): TimedEvent[] {
  const { calendar } = now;
  const { daySeconds } = calendar;
  // Its repeats keep their dates.
  const started = { ...first, at: 0, delay: isDated(first) ? -dueOf(first) : undefined };
  const others = events.filter((event) => event !== first);
  const hasDate = (event: TimedEvent) => comesOnce(event) && !isPrepared(event, calendar);
  const behind = others.filter(
    (event) => hasDate(first) && hasDate(event) && sharesCondition(event, first) && event.at >= first.at,
  );
  const isJustMissed = isDated(first) && first.at <= daySeconds && first.at > daySeconds * (1 - JUST_MISSED);
  const night = isJustMissed ? behind.filter(({ at }) => at < first.at + daySeconds) : [];
  // A night that has missed an hour of its own keeps its distance.
  const sooner = night.every(({ at }) => at > daySeconds) ? daySeconds : first.at;

  function due(event: TimedEvent): number {
    if (night.includes(event)) return Math.max(1, event.at - sooner);
    return behind.includes(event) && dueOf(event) > 0 ? dueOf(event) : event.at;
  }

  const placed = keptInOrder(others, calendar, due, (event, at) =>
    at === event.at ? event : { ...event, at, delay: at - dueOf(event) },
  );
  return [...listedAs(events, placed).map((event) => following(event, [started], calendar)), withEnd(started, now)];
}
