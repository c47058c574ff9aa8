// An event that switches a condition off cannot be meant for a time when the condition is not there.
import type { TimedEvent } from "../schedule.js";
import { comesOnce } from "./order.js";

/** What a place's conditions mean for the order of its events. */
export interface Lifting {
  /** The conditions that an event puts in force. */
  readonly brings: (event: TimedEvent) => readonly string[];
  /** Those that the place has without the events that come once. */
  readonly there: readonly string[];
  /** It takes a condition from what the `other` makes it back to the place's own value, or further. */
  readonly eases: (event: TimedEvent, other: TimedEvent) => boolean;
}

/** The first of `later` to bring what an event lifts, if that is not there after the `earlier` ones. */
export function awaited(
  event: TimedEvent,
  earlier: readonly TimedEvent[],
  later: readonly TimedEvent[],
  { brings, there }: Lifting,
): TimedEvent | undefined {
  const found = [...there, ...[event, ...earlier].flatMap((each) => brings(each))];
  const lacks = Object.keys(event.conditions).filter((id) => !found.includes(id));
  return lacks.length ? later.find((each) => brings(each).some((id) => lacks.includes(id))) : undefined;
}

/** The events that others may wait for: those that come once, but for any that is listed before what it lifts. */
export const leading = (events: readonly TimedEvent[], lifting: Lifting): TimedEvent[] =>
  events
    .filter(comesOnce)
    .filter((event, index, once) => !awaited(event, once.slice(0, index), once.slice(index), lifting));
