// Prepared events with ids of two numbers may stand in a list that is sorted by time. Those say when each was added.
import { isDated, sharesCondition } from "../../core/hours/order.js";
import type { TimedEvent } from "../../core/schedule.js";

const byAge = new Intl.Collator("en", { numeric: true });

const isSwapped = (earlier: TimedEvent, later: TimedEvent) =>
  isDated(earlier) !== isDated(later) &&
  [earlier, later].every(({ id, delay }) => /^\d+-\d+$/.test(id) && delay === undefined) &&
  sharesCondition(earlier, later) &&
  byAge.compare(earlier.id, later.id) > 0;

/** Where a countdown and a time of day are not listed as they were added, neither waits for the other. */
export const withAddedOrder = (events: readonly TimedEvent[]): readonly TimedEvent[] =>
  events.map((event, index) =>
    events.slice(0, index).some((earlier) => isSwapped(earlier, event))
      ? { ...event, keepsTime: event.keepsTime ?? true }
      : event,
  );
