// An event that switches a condition off cannot be meant for a time when the condition is not there.
import type { TimedEvent } from "../schedule.js";

/** What a place's conditions mean for the order of its events. */
export interface Lifting {
  /** The conditions that an event puts in force. */
  readonly brings: (event: TimedEvent) => readonly string[];
  /** Those that the place has without the events that come once. */
  readonly there: readonly string[];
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
