// Events may have been added in another order than they are to come in, so the GM is shown where that order can cost a day.
import { secondsToHour, type Calendar } from "../calendar.js";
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
  if (!schedule.events.some((event) => isPrepared(event, calendar))) return [];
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

/** The hours at which a place may begin to run so that a time of day is just missed, or just falls behind a countdown. */
function worstHours(once: readonly TimedEvent[], calendar: Calendar): number[] {
  const { daySeconds } = calendar;
  const hours = once.flatMap((event, index) => {
    if (!isDated(event) || !once.some((other) => !isDated(other) && sharesCondition(other, event))) return [];
    const ahead = once.slice(0, index).findLast((other) => sharesCondition(other, event));
    const missed = event.hour + (isPrepared(event, calendar) ? 0 : HOUR);
    return !ahead ? [0, missed] : isDated(ahead) ? [] : [0, missed, event.hour + 1 - (ahead.at % daySeconds)];
  });
  return [...new Set(hours.map((hour) => (hour + daySeconds) % daySeconds))];
}

/** A countdown waits if it does so at any of those hours. */
function waitsOfCountdowns(schedule: Schedule, now: Reckoning, lifting: Lifting): Map<string, Wait> {
  const waits = new Map<string, Wait>();
  const freed = {
    ...schedule,
    events: schedule.events.map((each) => (isDated(each) ? each : { ...each, keepsTime: true })),
  };
  for (const hour of worstHours(schedule.events.filter(comesOnce), now.calendar)) {
    const then = nextAt(now, hour);
    const own = resumed(schedule, then);
    const coming = dated(schedule, then, lifting).filter(comesOnce);
    const waiting = coming.filter((event) => !isDated(event) && !waits.has(event.id) && event.at > timeIn(own, event));
    const free = waiting.length ? dated(freed, then, lifting) : [];
    for (const event of waiting) {
      const ahead = coming
        .slice(0, coming.indexOf(event))
        .filter((each) => sharesCondition(each, event) && each.at > timeIn(own, event));
      const other = ahead.findLast(isDated) ?? ahead.at(-1);
      if (other) waits.set(event.id, { other, isNeeded: timeIn(free, event) > timeIn(own, event) });
    }
  }
  return waits;
}

/** By id, what each event of a place that is not running may have to wait for. */
export const waitsOf = (schedule: Schedule, now: Reckoning, lifting: Lifting): Map<string, Wait> =>
  new Map([...waitsOfHours(schedule, now, lifting), ...waitsOfCountdowns(schedule, now, lifting)]);

/** For a countdown that keeps its time: a time of day that was added before it, and that it may pass and so be undone by. */
export function mayPass(event: TimedEvent, { events }: Schedule, calendar: Calendar): TimedEvent | undefined {
  const isForGood = (each: TimedEvent) => comesOnce(each) && each.seconds === null;
  if (isDated(event) || !isForGood(event)) return undefined;
  const index = events.findIndex(({ id }) => id === event.id);
  const latest = (each: TimedEvent) => (namesNoDay(each, calendar) ? calendar.daySeconds : each.at);
  return events
    .slice(0, index)
    .findLast((each) => isDated(each) && isForGood(each) && sharesCondition(each, event) && latest(each) > event.at);
}
