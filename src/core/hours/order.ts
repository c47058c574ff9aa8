// Events that come once and set the same conditions keep their order, so that none undoes another before that has come.
import type { Calendar } from "../calendar.js";
import { endOf, type TimedEvent } from "../schedule.js";

export type Dated = TimedEvent & { readonly hour: number };

export const isDated = (event: TimedEvent): event is Dated => event.hour !== undefined && !event.byHand;

/** It has yet to be given a date. */
export const isPrepared = (event: TimedEvent): boolean => isDated(event) && event.delay === undefined && event.at > 0;

/** To its beginning, or to that of its repeat if it is under way. */
export const waitOf = ({ at, every = 0 }: TimedEvent): number => (at > 0 ? at : at + every);

/** To its date. */
export const dueOf = (event: TimedEvent): number => waitOf(event) - (event.delay ?? 0);

export const comesOnce = ({ at, every, byHand }: TimedEvent): boolean => at > 0 && !every && !byHand;

export const isCountdown = (event: TimedEvent): boolean => event.hour === undefined && comesOnce(event);

export const sharesCondition = (one: TimedEvent, other: TimedEvent): boolean =>
  Object.keys(one.conditions).some((id) => id in other.conditions);

/** The times of day that move together with this one, and it, in order. */
export function tiedTo(event: Dated, events: readonly TimedEvent[]): Dated[] {
  const once = events.filter(isDated).filter(comesOnce);
  const tied = new Set([event]);
  if (once.includes(event))
    for (const one of tied) for (const other of once) if (sharesCondition(one, other)) tied.add(other);
  return [...tied].toSorted((a, b) => dueOf(a) - dueOf(b) || events.indexOf(a) - events.indexOf(b));
}

const countdownsBeside = (event: TimedEvent, events: readonly TimedEvent[]) =>
  comesOnce(event) ? events.filter((each) => isCountdown(each) && sharesCondition(each, event)) : [];

/** Whether its place in the order is fixed by a countdown, as well as by its hour. */
export const isAmongCountdowns = (event: TimedEvent, events: readonly TimedEvent[]): boolean =>
  isDated(event) && tiedTo(event, events).some((each) => countdownsBeside(each, events).length > 0);

/** Where a move would take one past a countdown, it keeps the time that it had left, as do those that are tied to it. */
export function movedInOrder(events: readonly TimedEvent[], move: (event: Dated) => Dated): TimedEvent[] {
  const moved = events.map((event) => (isDated(event) ? move(event) : event));
  const passing = events.filter((event, index) => {
    const isBefore = ({ at }: TimedEvent, other: TimedEvent) => (at - other.at || index - events.indexOf(other)) < 0;
    const passes = (other: TimedEvent) => isBefore(event, other) !== isBefore(moved[index] ?? event, other);
    return !isPrepared(event) && countdownsBeside(event, events).some(passes);
  });
  const held = new Set<TimedEvent>(passing.filter(isDated).flatMap((event) => tiedTo(event, events)));
  return events.map((event, index) => {
    const { [index]: next = event } = moved;
    return held.has(event) && !isPrepared(event) ? { ...event, delay: event.at - dueOf(next) } : next;
  });
}

/** It comes while the other holds, and takes over from that. */
const takesOver = (event: TimedEvent, other: TimedEvent) =>
  comesOnce(event) && !other.every && sharesCondition(event, other) && event.at < endOf(other);

/** An event, once these others have come. If it was put off with one of them, that is now its date. */
export const following = (event: TimedEvent, come: readonly TimedEvent[], { daySeconds }: Calendar): TimedEvent =>
  isDated(event) && !event.follows && come.some((other) => takesOver(event, other))
    ? { ...event, follows: true, delay: (event.delay ?? 0) % daySeconds }
    : event;

/** `first` is about to be started. If its hour has just gone by, those that were to follow it tomorrow do so today. */
export function behindEarly(first: TimedEvent, events: readonly TimedEvent[], { daySeconds }: Calendar): TimedEvent[] {
  const isMissed = isDated(first) && !isPrepared(first) && first.at > daySeconds / 2 && first.at <= daySeconds;
  const later = isMissed ? tiedTo(first, events).filter(({ at }) => at > first.at) : [];
  const [next] = later;
  if (!next || next.at <= daySeconds || !takesOver(next, first)) return [...events];
  return movedInOrder(events, (event) =>
    later.includes(event) ? { ...event, at: event.at - daySeconds, delay: 0 } : event,
  );
}
