// The order in which a running place lists its events. After a stop, the list says again which waits for which.
import type { TimedEvent } from "../schedule.js";
import { areForGood, comesOnce, isDated, sharesCondition } from "./order.js";

type Turn = readonly [event: TimedEvent, seconds: number];

/** It is behind all that has begun. Where the GM has said its turn, only changes for good count. */
function turnOfWaiting(event: TimedEvent, earlier: readonly Turn[]): number {
  const ahead = earlier.filter(([other]) => event.keepsTime !== false || areForGood(event, other));
  return Math.max(Number.MIN_VALUE, ...ahead.map(([, seconds]) => seconds));
}

/** A countdown stays behind a waiting event that the GM has put it after, and so do the longer ones that follow it. */
function turnOfCounting(event: TimedEvent, earlier: readonly Turn[]): number {
  const rivals = comesOnce(event) && !isDated(event) ? earlier.filter(([other]) => areForGood(event, other)) : [];
  if (rivals.some(([other]) => isDated(other) && other.at > event.at)) return event.at;
  const ahead = rivals.filter(([other]) => (other.byHand ? event.keepsTime === false : other.at <= event.at));
  return Math.max(event.at, ...ahead.map(([, seconds]) => seconds));
}

/** In the order of their times. One that waits for Start has none, and keeps its turn among those for its conditions. */
export function byTurn(events: readonly TimedEvent[]): TimedEvent[] {
  const turns: Turn[] = [];
  for (const event of events) {
    const earlier = turns.filter(([other]) => (comesOnce(other) || other.byHand) && sharesCondition(event, other));
    turns.push([event, (event.byHand ? turnOfWaiting : turnOfCounting)(event, earlier)]);
  }
  return turns.toSorted(([, one], [, other]) => one - other).map(([event]) => event);
}
