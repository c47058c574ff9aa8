// Events may have been added in another order than they are to come in, so the GM is shown where that order can cost a day.
import { secondsToHour } from "../calendar.js";
import type { Schedule, TimedEvent } from "../schedule.js";
import { HOUR } from "../time.js";
import type { Reckoning } from "./dates.js";
import { awaited, leading, type Lifting } from "./lifting.js";
import { comesOnce, isDated, sharesCondition } from "./order.js";
import { isPrepared, namesNoDay, waitsFor } from "./prepared.js";
import { dated, resumed } from "./starting.js";

export interface Wait {
  readonly other: TimedEvent;
  /** Only two times of day that are both prepared have a fixed distance. */
  readonly seconds?: number;
  /** It would find nothing to lift if it came sooner, so it waits whatever the GM says. */
  readonly isNeeded?: boolean;
}

const timeIn = (events: readonly TimedEvent[], { id }: TimedEvent) => events.find((each) => each.id === id)?.at ?? 0;

const nextAt = ({ calendar, worldTime }: Reckoning, hour: number): Reckoning => ({
  calendar,
  worldTime: worldTime + secondsToHour(calendar, worldTime, hour),
  uncounted: 0,
});

/** A prepared time of day waits for one that is later on the clock, or for one whose time depends on when the place runs. */
function waitsOfHours(schedule: Schedule, now: Reckoning, lifting: Lifting): [string, Wait][] {
  const { calendar } = now;
  const coming = dated(schedule, nextAt(now, 0), lifting);

  function waitOf(event: TimedEvent, ahead: readonly TimedEvent[]): Wait | undefined {
    const dayBefore = timeIn(coming, event) - calendar.daySeconds;
    const last = ahead.at(-1);
    const isUnsure = last && namesNoDay(event, calendar) && !isPrepared(last, calendar);
    const inTheWay = ahead.filter((each) => timeIn(coming, each) > dayBefore);
    const other = dayBefore >= event.at ? (inTheWay.find(isDated) ?? inTheWay[0]) : isUnsure && last;
    if (!other || awaited(event, ahead.slice(0, ahead.indexOf(other)), [other], lifting)) return undefined;
    const isFixed = ahead.slice(ahead.indexOf(other)).every((each) => isPrepared(each, calendar));
    return { other, seconds: isFixed ? timeIn(coming, event) - timeIn(coming, other) : undefined };
  }

  return leading(schedule.events, lifting).flatMap((event, index, leaders) => {
    const ahead = leaders.slice(0, index).filter((each) => waitsFor(event, each, calendar, lifting));
    const wait = isPrepared(event, calendar) && waitOf(event, ahead);
    return wait ? [[event.id, wait]] : [];
  });
}

/** The countdowns that wait, if the place begins to run `then`. */
function waitsOfCountdowns(schedule: Schedule, then: Reckoning, lifting: Lifting): [string, Wait][] {
  const coming = dated(schedule, then, lifting).filter(comesOnce);
  const own = resumed(schedule, then);
  return coming.flatMap((event, index) => {
    const ahead = coming.slice(0, index).filter((each) => sharesCondition(each, event) && each.at > timeIn(own, event));
    const other = ahead.findLast(isDated) ?? ahead.at(-1);
    if (!other || isDated(event)) return [];
    const events = schedule.events.map((each) => (each.id === event.id ? { ...each, keepsTime: true } : each));
    const isNeeded = timeIn(dated({ ...schedule, events }, then, lifting), event) > timeIn(own, event);
    return [[event.id, { other, isNeeded }]];
  });
}

/** By id, what each event of a place that is not running may have to wait for. */
export function waitsOf(schedule: Schedule, now: Reckoning, lifting: Lifting): Map<string, Wait> {
  const once = schedule.events.filter(comesOnce);
  const hours = once.filter(isDated);
  const countdowns = once.filter((event) => !isDated(event));
  const firsts = new Set(countdowns.flatMap((event) => hours.find((each) => sharesCondition(each, event)) ?? []));
  // At the worst, the place begins to run at midnight, or just as it has missed the first hour.
  const missed = [...firsts].map((event) => event.hour + (isPrepared(event, now.calendar) ? 0 : HOUR));
  const starts = missed.length ? [0, ...missed] : [];
  return new Map([
    ...waitsOfHours(schedule, now, lifting),
    ...starts.flatMap((hour) => waitsOfCountdowns(schedule, nextAt(now, hour), lifting)),
  ]);
}
