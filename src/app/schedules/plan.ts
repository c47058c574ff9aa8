import { nightSeconds } from "../../core/calendar.js";
import { listedAs } from "../../core/schedule.js";
import { same } from "../same.js";
import { NO_PLAN, type Plan } from "../storage/place.js";
import type { Place } from "../world/places.js";
import { fromNow, type Snapshot } from "../world/snapshot.js";
import { eventsAsPrepared } from "./dating.js";

/** A place's schedule from now on. An event that is under way begins at once, and unless it repeats, for what it has left. */
export function planOf(snapshot: Snapshot, place: Place): Plan {
  const { day, night, events } = fromNow(snapshot, place).schedule;
  const typed = listedAs(events, eventsAsPrepared(snapshot, place));
  const planned = typed.map(({ id: _, delay = 0, follows: __, keepsTime, at, seconds, ...terms }) => ({
    ...terms,
    ...(keepsTime && { keepsTime }),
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
