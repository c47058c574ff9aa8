// The order in which a running place lists its events. After a stop, the list says again which waits for which.
import type { TimedEvent } from "../schedule.js";
import { areForGood, comesOnce, isDated } from "./order.js";

/** An event, and the time by which it is sorted. */
type Turn = readonly [event: TimedEvent, seconds: number];

/** It goes last, unless the GM has said which comes first. It is then behind what has begun and what it is to follow. */
function turnOfWaiting(event: TimedEvent, earlier: readonly Turn[], all: readonly TimedEvent[]): number {
  const isAnswered = all.some((each) => each.keepsTime === false && areForGood(event, each));
  return isAnswered ? Math.max(Number.MIN_VALUE, ...earlier.map(([, seconds]) => seconds)) : Infinity;
}

/** A countdown stays behind a waiting event that the GM has put it after, and so do the longer ones that follow it. */
function turnOfCounting(event: TimedEvent, earlier: readonly Turn[]): number {
  const isOvertaking = earlier.some(([other]) => isDated(other) && other.at > event.at);
  if (!comesOnce(event) || isDated(event) || isOvertaking) return event.at;
  const ahead = earlier.filter(([other]) => (other.byHand ? event.keepsTime === false : other.at <= event.at));
  return Math.max(event.at, ...ahead.map(([, seconds]) => seconds));
}

/** In the order of their times. One that waits for Start has none, and keeps a turn that the GM has given it. */
export function byTurn(events: readonly TimedEvent[]): TimedEvent[] {
  const turns: Turn[] = [];
  for (const event of events) {
    const earlier = turns.filter(([other]) => (comesOnce(other) || other.byHand) && areForGood(event, other));
    turns.push([event, event.byHand ? turnOfWaiting(event, earlier, events) : turnOfCounting(event, earlier)]);
  }
  return turns.toSorted(([, one], [, other]) => one - other || 0).map(([event]) => event);
}
