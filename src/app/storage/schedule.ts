import * as v from "valibot";
import { LIMITS } from "../../core/limits.js";
import { isScheduled, type Schedule } from "../../core/schedule.js";
import { finite, values } from "./schemas.js";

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
