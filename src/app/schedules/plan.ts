import { nightSeconds, type Calendar } from "../../core/calendar.js";
import { comesOnce, isDated } from "../../core/hours/order.js";
import { areForGood, isPrepared } from "../../core/hours/prepared.js";
import { listedAs, type Schedule, type TimedEvent } from "../../core/schedule.js";
import { same } from "../same.js";
import { NO_PLAN, type Plan } from "../storage/place.js";
import type { Place } from "../world/places.js";
import { fromNow, type Snapshot } from "../world/snapshot.js";
import { eventsAsPrepared } from "./dating.js";

/** A plan has no dates, so it has to say that a countdown comes after a time of day that has one. */
function followsDate(event: TimedEvent, { events }: Schedule, calendar: Calendar): boolean {
  const earlier = events.slice(
    0,
    events.findIndex(({ id }) => id === event.id),
  );
  const isAhead = (each: TimedEvent) => isDated(each) && !isPrepared(each, calendar) && each.at <= event.at;
  return !isDated(event) && earlier.some((each) => comesOnce(each) && areForGood(event, each) && isAhead(each));
}

/** A place's schedule from now on. An event that is under way begins at once, and unless it repeats, for what it has left. */
export function planOf(snapshot: Snapshot, place: Place): Plan {
  const { schedule } = fromNow(snapshot, place);
  const { day, night, events } = schedule;
  const typed = listedAs(events, eventsAsPrepared(snapshot, place)).map((event) =>
    followsDate(event, schedule, snapshot.calendar) ? { keepsTime: false, ...event } : event,
  );
  const planned = typed.map(({ id: _, delay = 0, follows: __, at, seconds, ...terms }) => ({
    ...terms,
    ...(at <= 0 && !terms.every && { hour: undefined }),
    in: Math.max(0, terms.hour === undefined && at > delay ? at - delay : at),
    for: seconds === null || terms.every ? seconds : Math.ceil(seconds + Math.min(0, at)),
  }));
  return { day, night, events: planned };
}

/** The schedule of one of the game's own presets. */
export const presetPlan = ({ rules, calendar }: Snapshot, id: string): Plan => ({
  ...NO_PLAN,
  night: rules.presetNights?.[id]?.(nightSeconds(calendar)) ?? {},
});

/** Its days and nights are those of the plan. Events come and go, so they do not count. */
export const followsPlan = ({ schedule }: Place, { day, night }: Plan): boolean =>
  same(schedule.day, day) && same(schedule.night, night);
