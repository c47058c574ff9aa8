import { nightSeconds, type Calendar } from "../../core/calendar.js";
import { areForGood, comesOnce, inTurn, isDated } from "../../core/hours/order.js";
import { isPrepared, ownTimeOf } from "../../core/hours/prepared.js";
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

/** An event that is under way begins at once, and unless it repeats, for what it has left. */
const planned = ({ id: _, delay: __, follows: ___, at, seconds, ...terms }: TimedEvent) => ({
  ...terms,
  ...(at <= 0 && !terms.every && { hour: undefined }),
  in: Math.max(0, at),
  for: seconds === null || terms.every ? seconds : Math.ceil(seconds + Math.min(0, at)),
});

/** A countdown that has been put off has its own time again, unless it would then overtake one with no time of day between them. */
const withoutDelays = (events: readonly TimedEvent[]) =>
  inTurn(events, (event, ahead) => {
    const at = ownTimeOf(event);
    const since = ahead.slice(ahead.findLastIndex(([, is]) => isDated(is) && areForGood(event, is)) + 1);
    return since.some(([, is]) => !isDated(is) && is.at > at) ? event : { ...event, at };
  });

/** A place's schedule from now on, for a preset. */
export function planOf(snapshot: Snapshot, place: Place): Plan {
  const { schedule } = fromNow(snapshot, place);
  const events = listedAs(schedule.events, withoutDelays(eventsAsPrepared(snapshot, place))).map((event) => ({
    ...(followsDate(event, schedule, snapshot.calendar) && { keepsTime: false }),
    ...planned(event),
  }));
  return { day: schedule.day, night: schedule.night, events };
}

/** The same, but with the times at which the events of a running place really come. */
export function timetableOf(snapshot: Snapshot, place: Place): Plan {
  if (!snapshot.runningSince.has(place.uuid)) return planOf(snapshot, place);
  const { day, night } = fromNow(snapshot, place).schedule;
  return { day, night, events: eventsAsPrepared(snapshot, place).map(planned) };
}

/** The schedule of one of the game's own presets. */
export const presetPlan = ({ rules, calendar }: Snapshot, id: string): Plan => ({
  ...NO_PLAN,
  night: rules.presetNights?.[id]?.(nightSeconds(calendar)) ?? {},
});

/** Its days and nights are those of the plan. Events come and go, so they do not count. */
export const followsPlan = ({ schedule }: Place, { day, night }: Plan): boolean =>
  same(schedule.day, day) && same(schedule.night, night);
