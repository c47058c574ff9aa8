// Events may have been added in another order than they are to come in, so the GM is shown where that order can cost a day.
import { secondsToHour } from "../calendar.js";
import type { Schedule, TimedEvent } from "../schedule.js";
import type { Reckoning } from "./dates.js";
import { awaited, leading, type Lifting } from "./lifting.js";
import { isDated, sharesCondition } from "./order.js";
import { isPrepared, namesNoDay } from "./prepared.js";
import { dated } from "./starting.js";

export interface Wait {
  readonly other: TimedEvent;
  /** Only two that are both prepared have a fixed distance. */
  readonly seconds: number | undefined;
}

/** By id, what a prepared event waits for: one that is later on the clock, or one whose time depends on when the place runs. */
export function waitsOf(schedule: Schedule, { calendar, worldTime }: Reckoning, lifting: Lifting): Map<string, Wait> {
  if (!schedule.events.some((event) => isPrepared(event, calendar))) return new Map();
  const midnight = worldTime + secondsToHour(calendar, worldTime, 0);
  const coming = dated(schedule, { calendar, worldTime: midnight, uncounted: 0 }, lifting);
  const dateOf = ({ id }: TimedEvent) => coming.find((each) => each.id === id)?.at ?? 0;

  function waitOf(event: TimedEvent, ahead: readonly TimedEvent[]): Wait | undefined {
    const dayBefore = dateOf(event) - calendar.daySeconds;
    const last = ahead.at(-1);
    const isUnsure = last && namesNoDay(event, calendar) && !isPrepared(last, calendar);
    const inTheWay = ahead.filter((each) => dateOf(each) > dayBefore);
    const other = dayBefore >= event.at ? (inTheWay.find(isDated) ?? inTheWay[0]) : isUnsure && last;
    if (!other || awaited(event, ahead.slice(0, ahead.indexOf(other)), [other], lifting)) return undefined;
    const isFixed = ahead.slice(ahead.indexOf(other)).every((each) => isPrepared(each, calendar));
    return { other, seconds: isFixed ? dateOf(event) - dateOf(other) : undefined };
  }

  const waits = leading(schedule.events, lifting).flatMap((event, index, leaders) => {
    const ahead = leaders.slice(0, index).filter((each) => sharesCondition(each, event));
    const wait = isPrepared(event, calendar) && waitOf(event, ahead);
    return wait ? [[event.id, wait] as const] : [];
  });
  return new Map(waits);
}
