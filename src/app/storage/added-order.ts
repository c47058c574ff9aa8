// A prepared time of day that lacks `keepsTime` may stand in a list that is sorted by time. Its id says when it was added.
import { isDated, sharesCondition } from "../../core/hours/order.js";
import type { TimedEvent } from "../../core/schedule.js";

const byAge = new Intl.Collator("en", { numeric: true });

const isUnsure = (event: TimedEvent) => isDated(event) && event.delay === undefined && event.keepsTime === undefined;

const isSwapped = (earlier: TimedEvent, later: TimedEvent) =>
  isDated(earlier) !== isDated(later) &&
  [earlier, later].some(isUnsure) &&
  sharesCondition(earlier, later) &&
  byAge.compare(earlier.id, later.id) > 0;

/** Where a countdown and such a time are not listed as they were added, neither waits for the other. */
export const withAddedOrder = (events: readonly TimedEvent[]): readonly TimedEvent[] =>
  events.map((event, index) =>
    events.slice(0, index).some((earlier) => isSwapped(earlier, event)) ? { ...event, keepsTime: true } : event,
  );
