import { nightSeconds } from "../../core/calendar.js";
import type { Values } from "../../core/fields.js";
import { endOf, settled } from "../../core/schedule.js";
import { same } from "../same.js";
import { NO_PLAN, type Plan } from "../storage/place.js";
import type { Place } from "../world/places.js";
import { ownerOf, type Snapshot } from "../world/snapshot.js";

/** A place's schedule from now on. An event that is under way begins at once, for as long as it has left. */
export function planOf({ world }: Snapshot, place: Place): Plan {
  const { day, night, events } = settled(place, world.at).schedule;
  return {
    day,
    night,
    events: events.map((event) => {
      const from = Math.max(event.at, world.at);
      const seconds = event.seconds === null ? null : Math.ceil(endOf(event) - from);
      return { name: event.name, in: from - world.at, for: seconds, conditions: event.conditions };
    }),
  };
}

/** The schedule of one of the game's own presets. */
export const presetPlan = ({ rules, calendar }: Snapshot, id: string): Plan => ({
  ...NO_PLAN,
  night: rules.presetNights?.[id]?.(nightSeconds(calendar)) ?? {},
});

/** Its days and nights are those of the plan. Events come and go, so they do not count. */
export const followsPlan = ({ schedule }: Place, { day, night }: Plan): boolean =>
  same(schedule.day, day) && same(schedule.night, night);

/** For a region: all that its scene has, at one time or another. */
export function layersAround(snapshot: Snapshot, place: Place): Values[] {
  const scene = place.kind === "region" ? snapshot.places.get(place.scene ?? "") : undefined;
  if (!scene) return [];
  const { conditions, schedule } = ownerOf(snapshot, scene);
  return [conditions, schedule.day, schedule.night, ...schedule.events.map((event) => event.conditions)];
}
