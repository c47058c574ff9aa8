import * as v from "valibot";
import * as format1 from "./format-1.js";
import { isBlank } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { isScheduled, type Schedule } from "../../core/schedule.js";
import { decodeFlag } from "./format.js";
import { finite, values } from "./schemas.js";

/** By game, so that each game's ids are its own and changing the setting loses nothing. */
export const conditionsByGame = v.record(v.string(), values);

const scheduleSchema = v.object({
  day: values,
  night: values,
  events: v.pipe(
    v.array(
      v.object({ id: v.string(), name: v.string(), at: finite, seconds: v.nullable(finite), conditions: values }),
    ),
    v.readonly(),
  ),
});

/** By game, as a place's conditions are. Left out where there is none. */
export const schedulesByGame = v.optional(v.record(v.string(), scheduleSchema));

const PLACE = {
  schema: v.object({
    conditions: conditionsByGame,
    schedules: schedulesByGame,
    keepRunning: v.boolean(),
    inside: v.optional(v.nullable(v.string()), null),
  }),
  fromFormat1: format1.place,
};

/** The flag `place` of a scene or of a region's behaviour. */
export type SavedPlace = v.InferOutput<typeof PLACE.schema>;

export const BLANK_PLACE: SavedPlace = { conditions: {}, keepRunning: false, inside: null };

export const decodePlace = (flag: unknown, name: string): SavedPlace =>
  isBlank(flag) ? BLANK_PLACE : decodeFlag(PLACE, flag, name);

export type StoredSchedules = v.InferOutput<typeof schedulesByGame>;

/** The stored schedules with this game's replaced, to be spread into a stored place. */
export function storedWith(stored: StoredSchedules, game: string, schedule: Schedule): { schedules?: StoredSchedules } {
  const kept = Object.entries({ ...stored, [game]: schedule }).filter(([, each]) => isScheduled(each));
  return kept.length ? { schedules: Object.fromEntries(kept) } : {};
}

/** A schedule as a preset keeps it: each event begins `in` so many seconds after it is applied. */
export const planSchema = v.object({
  day: values,
  night: values,
  events: v.pipe(
    v.array(v.object({ name: v.string(), in: finite, for: v.nullable(finite), conditions: values })),
    v.maxLength(LIMITS.eventsInSchedule),
  ),
});

export type Plan = v.InferOutput<typeof planSchema>;

export const NO_PLAN: Plan = { day: {}, night: {}, events: [] };
