// Events may have been added in another order than they are to come in, so the GM is shown where that order can cost a day.
import { secondsToHour } from "../calendar.js";
import type { Schedule, TimedEvent } from "../schedule.js";
import type { Reckoning } from "./dates.js";
import { awaited, leading, type Lifting } from "./lifting.js";
import { isDated } from "./order.js";
import { isPrepared, namesNoDay, waitsFor } from "./prepared.js";
import { dated } from "./starting.js";

export interface Wait {
  readonly other: TimedEvent;
  /** Only two that are both prepared have a fixed distance. */
  readonly seconds: number | undefined;
  /** It would find nothing to lift if it came sooner, so it waits whatever the GM says. */
  readonly isNeeded: boolean;
}

/** By id, what an event waits for: one that is later on the clock, or one whose time depends on when the place runs. */
export function waitsOf(schedule: Schedule, { calendar, worldTime }: Reckoning, lifting: Lifting): Map<string, Wait> {
  const { daySeconds } = calendar;
  const midnight = worldTime + secondsToHour(calendar, worldTime, 0);
  const coming = dated(schedule, { calendar, worldTime: midnight, uncounted: 0 }, lifting);
  const dateOf = ({ id }: TimedEvent) => coming.find((each) => each.id === id)?.at ?? 0;
  const waits = new Map<string, Wait>();

  function forHour(event: TimedEvent, ahead: readonly TimedEvent[]): TimedEvent | undefined {
    const dayBefore = dateOf(event) - daySeconds;
    const last = ahead.at(-1);
    const isUnsure = last && namesNoDay(event, calendar) && !isPrepared(last, calendar);
    const inTheWay = ahead.filter((each) => dateOf(each) > dayBefore);
    return dayBefore >= event.at ? (inTheWay.find(isDated) ?? inTheWay[0]) : isUnsure ? last : undefined;
  }

  /** At the worst, the place begins to run just as the first hour has gone by. */
  function forCountdown(event: TimedEvent, ahead: readonly TimedEvent[]): TimedEvent | undefined {
    const slack = daySeconds - (ahead.find((each) => namesNoDay(each, calendar))?.at ?? daySeconds);
    const latest = (each: TimedEvent) =>
      isPrepared(each, calendar) ? dateOf(each) + slack : waits.has(each.id) ? dateOf(each) + daySeconds : each.at;
    const inTheWay = ahead.filter((each) => latest(each) > event.at);
    return inTheWay.findLast(isDated) ?? inTheWay.at(-1);
  }

  const leaders = leading(schedule.events, lifting);
  for (const [index, event] of leaders.entries()) {
    const ahead = leaders.slice(0, index).filter((each) => waitsFor(event, each, calendar, lifting));
    const other = isDated(event) ? isPrepared(event, calendar) && forHour(event, ahead) : forCountdown(event, ahead);
    if (!other) continue;
    const before = ahead.slice(0, ahead.indexOf(other));
    const sure = isDated(event) ? before : leaders.filter((each) => !isDated(each) && each.at < event.at);
    const isNeeded = awaited(event, sure, [other], lifting) !== undefined;
    const isFixed = [event, ...ahead.slice(before.length)].every((each) => isPrepared(each, calendar));
    if (!isNeeded || !isDated(event))
      waits.set(event.id, { other, isNeeded, seconds: isFixed ? dateOf(event) - dateOf(other) : undefined });
  }
  return waits;
}
