// Events may have been added in another order than they are to come in. This says, for any hour at which their place
// may begin to run, where that order can cost a day and where the GM has a choice.
import { secondsToHour, type Calendar } from "../calendar.js";
import type { Schedule, TimedEvent } from "../schedule.js";
import type { Reckoning } from "./dates.js";
import { awaited, leading, type Lifting } from "./lifting.js";
import { areForGood, comesOnce, isDated } from "./order.js";
import { isInDoubt, isOpen, isPrepared, ownTimeOf, waitsFor } from "./prepared.js";
import { dated } from "./starting.js";

/** A turn that a countdown can be given among the times of day. */
export interface Slot {
  /** The time of day that it is then next to. */
  readonly other: TimedEvent;
  readonly isAfter: boolean;
  /** What it is then listed before. */
  readonly next: TimedEvent;
}

export interface Wait {
  /** The event that may keep it waiting. */
  readonly after?: TimedEvent;
  /** Only two times of day that are both prepared have a fixed distance. */
  readonly seconds?: number;
  /** A time of day that would make sense before that one too. */
  readonly canGoFirst?: boolean;
  /** It may find nothing to lift, and then waits until there is something. */
  readonly isHeld: boolean;
  /** A time of day that was added before this countdown, and may still come after it. */
  readonly passes?: TimedEvent;
  /** None if there is nothing to choose. */
  readonly slots: readonly Slot[];
  /** There is something to choose, and the GM has not. */
  readonly isUnanswered?: boolean;
}

interface Turn {
  readonly event: TimedEvent;
  /** All that others may wait for, and that are listed before it. */
  readonly earlier: readonly Turn[];
  /** Those of them that it waits for. */
  readonly ahead: ReadonlySet<Turn>;
  /** It comes no sooner and no later than in so many seconds. */
  readonly soonest: number;
  readonly latest: number;
  /** It is a prepared time of day, as is all that it waits for, so their distances are known. */
  readonly isFixed: boolean;
}

function turnsOf(events: readonly TimedEvent[], calendar: Calendar, lifting: Lifting): Turn[] {
  const { daySeconds } = calendar;
  const leaders = leading(events, lifting);
  const turns: Turn[] = [];
  for (const event of events.filter(comesOnce)) {
    const earlier = turns.filter((each) => leaders.includes(each.event));
    const ahead = earlier.filter((each) => waitsFor(event, each.event, calendar, lifting));
    const last = Math.max(0, ...ahead.map(({ latest }) => latest));
    const own = isOpen(event, calendar) ? daySeconds : event.at + (isPrepared(event, calendar) ? 0 : daySeconds);
    const times = isDated(event)
      ? { soonest: event.at - daySeconds, latest: last + own }
      : {
          soonest: ownTimeOf(event),
          latest: last > ownTimeOf(event) ? Math.max(last, event.at) + daySeconds : event.at,
        };
    const isFixed = isPrepared(event, calendar) && ahead.every((each) => each.isFixed);
    turns.push({ event, earlier, ahead: new Set(ahead), isFixed, ...times });
  }
  return turns;
}

/** One that it directly follows, and that may be late for it at some hours and not at others. */
function unsureOf({ event, ahead, soonest }: Turn, calendar: Calendar): TimedEvent | undefined {
  const all = [...ahead];
  // Two times of day keep their distance if both are prepared, and if both have dates.
  const isAlike = (other: TimedEvent) =>
    isDated(event) && isDated(other) && isPrepared(event, calendar) === isPrepared(other, calendar);
  const isUnsure = (each: Turn) => each.latest > soonest && !isAlike(each.event);
  return all.findLast((each) => isUnsure(each) && !all.some((other) => other.ahead.has(each)))?.event;
}

/** `timeOf` an event is when it comes if the place begins to run at midnight, as each prepared one is stored. */
function waitOfHour(turn: Turn, timeOf: (event: TimedEvent) => number, calendar: Calendar, lifting: Lifting) {
  const { event, isFixed } = turn;
  const ahead = [...turn.ahead].map((each) => each.event);
  const dayBefore = timeOf(event) - calendar.daySeconds;
  const inTheWay =
    isPrepared(event, calendar) && dayBefore >= event.at ? ahead.filter((each) => timeOf(each) > dayBefore) : [];
  const after = inTheWay.find(isDated) ?? inTheWay[0] ?? unsureOf(turn, calendar);
  if (!after) return {};
  const canGoFirst = !awaited(event, ahead.slice(0, ahead.indexOf(after)), [after], lifting);
  return { after, seconds: isFixed ? timeOf(event) - timeOf(after) : undefined, canGoFirst };
}

function waitOfCountdown(turn: Turn, calendar: Calendar, lifting: Lifting) {
  const { event, earlier, ahead, soonest } = turn;
  const rivals = earlier.filter((each) => isInDoubt(event, each.event, calendar) && each.latest > soonest);
  const passes = rivals.findLast((each) => !ahead.has(each))?.event;
  const listed = earlier.map((each) => each.event);
  const others = rivals.map((each) => each.event);
  // Wherever it goes, it stays ahead of the longer countdowns that it can.
  const stopsIt = (each: TimedEvent) =>
    isDated(each) ? others.includes(each) : areForGood(event, each) && ownTimeOf(each) > soonest;
  const slotAt = (other: TimedEvent, isAfter: boolean): Slot[] => {
    const next = listed.slice(isAfter ? listed.indexOf(other) + 1 : 0).find(stopsIt);
    const isVain = next && awaited(event, listed.slice(0, listed.indexOf(next)), listed, lifting);
    return isVain ? [] : [{ other, isAfter, next: next ?? event }];
  };
  const slots = others.flatMap((other, index) => [...(index ? [] : slotAt(other, false)), ...slotAt(other, true)]);
  const offered = passes || slots.length > 1 ? slots : [];
  const isUnanswered = offered.length > 0 && event.keepsTime === undefined;
  return { after: unsureOf(turn, calendar), passes, slots: offered, isUnanswered };
}

function isHeld({ event, ahead, soonest }: Turn, turns: readonly Turn[], calendar: Calendar, lifting: Lifting) {
  const before = turns.filter((each) => ahead.has(each) || each.latest < soonest).map((each) => each.event);
  const bringers = turns
    .map((each) => each.event)
    .filter((each) => isPrepared(event, calendar) || isPrepared(each, calendar));
  return awaited(event, before, bringers, lifting) !== undefined;
}

/** By id, for each event that comes once, on a place that is not running. */
export function waitsOf(schedule: Schedule, { calendar, worldTime }: Reckoning, lifting: Lifting): Map<string, Wait> {
  const midnight = { calendar, worldTime: worldTime + secondsToHour(calendar, worldTime, 0), uncounted: 0 };
  const times = new Map(dated(schedule, midnight, lifting).map(({ id, at }) => [id, at]));
  const timeOf = ({ id }: TimedEvent) => times.get(id) ?? 0;
  return new Map(
    turnsOf(schedule.events, calendar, lifting).map((turn, _, turns) => {
      const { event } = turn;
      const wait = isDated(event)
        ? waitOfHour(turn, timeOf, calendar, lifting)
        : waitOfCountdown(turn, calendar, lifting);
      return [event.id, { slots: [], ...wait, isHeld: isHeld(turn, turns, calendar, lifting) }];
    }),
  );
}
