// An event that comes once never overtakes an earlier one that sets the same condition, or it could undo that too soon.
import type { Calendar } from "../calendar.js";
import { endOf, inOrder, type EventTerms, type TimedEvent } from "../schedule.js";

export type Dated = TimedEvent & { readonly hour: number };

export const isDated = (event: TimedEvent): event is Dated => event.hour !== undefined && !event.byHand;

/** To its beginning, or to that of its repeat if it is under way. */
export const waitOf = ({ at, every = 0 }: TimedEvent): number => (at > 0 ? at : at + every);

/** To the time that it was set for. */
export const dueOf = (event: TimedEvent): number => waitOf(event) - (event.delay ?? 0);

export const comesOnce = ({ at, every, byHand }: EventTerms & Pick<TimedEvent, "at">): boolean =>
  at > 0 && !every && !byHand;

export const sharesCondition = (one: EventTerms, other: EventTerms): boolean =>
  Object.keys(one.conditions).some((id) => id in other.conditions);

/** Only between two such events does the order decide what the place is left with. */
export const areForGood = (one: TimedEvent, other: TimedEvent): boolean =>
  one.seconds === null && other.seconds === null && sharesCondition(one, other);

/**
 * Gives each event a new form that may go by those ahead of it: each as it was, and as it now is. One that
 * was added during a stop is ahead of nothing that is listed before it.
 */
export function inTurn(
  events: readonly TimedEvent[],
  change: (event: TimedEvent, ahead: readonly (readonly [was: TimedEvent, is: TimedEvent])[]) => TimedEvent,
): TimedEvent[] {
  const changed = new Map<TimedEvent, TimedEvent>();
  for (const event of inOrder(events)) {
    const listed = comesOnce(event) ? events.slice(0, events.indexOf(event)).filter(comesOnce) : [];
    const ahead = [...changed].filter(([was]) => listed.includes(was) && sharesCondition(was, event));
    changed.set(event, change(event, ahead));
  }
  return events.map((event) => changed.get(event) ?? event);
}

/**
 * The events, once each is `due` in so many seconds. One that would overtake another follows that at the distance it had,
 * or at its own hour if that is within half a day of it. Any other is placed as if it were `alone`.
 */
export const keptInOrder = (
  events: readonly TimedEvent[],
  { daySeconds }: Calendar,
  due: (event: TimedEvent) => number,
  alone: (event: TimedEvent, due: number) => TimedEvent,
): TimedEvent[] =>
  inTurn(events, (event, ahead) => {
    const seconds = due(event);
    const overtaken = ahead.filter(([, is]) => is.at > seconds);
    if (!overtaken.length) return alone(event, seconds);
    const behind = Math.max(...overtaken.map(([was, is]) => is.at + event.at - was.at));
    const onHour = seconds + Math.round((behind - seconds) / daySeconds) * daySeconds;
    const at = isDated(event) && ahead.every(([, is]) => is.at < onHour) ? onHour : behind;
    return { ...event, at, delay: at - seconds };
  });

/** The time to which it has been put off is now its own. Where that is off its hour, it goes on as a countdown. */
export function withOwnTime(event: TimedEvent, { daySeconds }: Calendar): TimedEvent {
  if (!event.delay || !comesOnce(event)) return event;
  const isOnHour = isDated(event) && Math.round(event.delay) % daySeconds === 0;
  return isOnHour ? { ...event, delay: 0 } : { ...event, hour: undefined, delay: undefined, follows: undefined };
}

/** An event, once these others have come. */
export function following(event: TimedEvent, come: readonly TimedEvent[], calendar: Calendar): TimedEvent {
  const ahead = comesOnce(event) ? come.filter((other) => !other.every && sharesCondition(event, other)) : [];
  if (!ahead.length) return event;
  const own = withOwnTime(event, calendar);
  return isDated(own) && ahead.some((other) => own.at < endOf(other)) ? { ...own, follows: true } : own;
}
