import * as v from "valibot";
import { lastTimeOfDay, secondsToHour } from "../../core/calendar.js";
import { isBlank, labelOf, mergeFields, readField, readNumber, type Field, type Values } from "../../core/fields.js";
import { fromToday } from "../../core/hours/dates.js";
import { asPrepared } from "../../core/hours/prepared.js";
import { LIMITS } from "../../core/limits.js";
import { isEndless, isNever } from "../../core/quantity.js";
import { hourAhead, requirePlainLength, secondsUntil } from "../../core/quantity/time-of-day.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { TimedEvent } from "../../core/schedule.js";
import { wordFor } from "../../core/texts.js";
import { typedNameOf } from "../event-names.js";
import { planSchema, type Plan } from "../storage/place.js";
import { readFlag } from "../world/command.js";
import type { Place } from "../world/places.js";
import type { Snapshot } from "../world/snapshot.js";
import { scheduleRuns } from "./running.js";

// When an event begins, how long it lasts and how often it comes, as typed or as a file says.

const span = <Id extends Field["id"]>(id: Id, min: number) =>
  ({ id, kind: "span", min, max: LIMITS.spanSeconds }) as const;

const IN = span("in", 0);
const FOR = span("for", 1);
const EVERY = { ...span("every", 1), label: wordFor("field.repeats") };

export const readEventName = (typed: unknown): string => String(readField({ id: "name", kind: "text" }, typed));

function requireBreaks(seconds: number | null, every: number | undefined): void {
  if (every && seconds !== null && seconds >= every)
    throw new Refusal("repeatsTooSoon", { field: labelOf(EVERY), id: "every", lasts: { seconds } });
}

/** Reads a plan's conditions, names and spans as if they were typed. */
export function checkPlan(rules: RuleSet, plan: Plan): Plan {
  if (plan.events.length > LIMITS.eventsInSchedule)
    throw new Refusal("scheduleFull", { limit: LIMITS.eventsInSchedule });
  const checked = (conditions: Values) => mergeFields(rules.conditions, {}, conditions);
  const events = plan.events.map((event) => {
    for (const name of [event.name, typedNameOf(event)]) readEventName(name);
    for (const seconds of [event.in, event.hour ?? 0, event.until ?? 0]) readNumber(IN, seconds);
    readNumber(FOR, event.for ?? 1);
    requireBreaks(event.for, event.every && readNumber(EVERY, event.every));
    return { ...event, conditions: checked(event.conditions) };
  });
  return v.parse(planSchema, { ...plan, day: checked(plan.day), night: checked(plan.night), events });
}

function readStart(snapshot: Snapshot, typed: unknown): Pick<TimedEvent, "at" | "hour" | "delay"> {
  if (isBlank(typed)) throw new Refusal("required", { field: labelOf(IN), id: IN.id });
  const hour = hourAhead(IN, typed, snapshot.calendar);
  const at = hour === undefined ? typed : secondsToHour(snapshot.calendar, snapshot.worldTime, hour);
  return { at: readNumber(IN, at, snapshot.options), hour, delay: undefined };
}

/** A time of day is its next one, once the event has begun and from now on. */
function readLength({ calendar, worldTime, options }: Snapshot, typed: unknown): Pick<TimedEvent, "seconds" | "until"> {
  if (isBlank(typed) || isEndless(typed)) return { seconds: null, until: undefined };
  const seconds = secondsUntil(FOR, typed, { calendar, worldTime: lastTimeOfDay(calendar, worldTime, 0) });
  return seconds === undefined
    ? { seconds: readNumber(FOR, typed, options), until: undefined }
    : { seconds, until: seconds % calendar.daySeconds };
}

const today = ({ calendar, worldTime }: Snapshot, event: TimedEvent) =>
  fromToday(event, { calendar, worldTime, uncounted: 0 });

/** An event that has just been typed. */
export const withDate = (snapshot: Snapshot, place: Place, event: TimedEvent): TimedEvent =>
  scheduleRuns(snapshot, place) ? today(snapshot, event) : asPrepared(event, snapshot.calendar);

type Typed = Partial<Record<"in" | "for" | "every" | "byHand", unknown>>;

/** The event, counted from now, with the parts of its timing that are given. */
export function retimed(
  snapshot: Snapshot,
  place: Place,
  old: TimedEvent,
  typed: Typed,
  { isNew }: { isNew: boolean },
): TimedEvent {
  const { options } = snapshot;
  const byHand = typed.byHand === undefined ? old.byHand : readFlag("byHand", typed.byHand);
  const keeps = typed.in === undefined || (byHand && isNew && isBlank(typed.in));
  const start = keeps ? byHand && { at: Math.max(0, old.at), delay: undefined } : readStart(snapshot, typed.in);
  const isOnce = isBlank(typed.every) || isNever(typed.every);
  const every = typed.every === undefined ? old.every : isOnce ? undefined : readNumber(EVERY, typed.every, options);
  const given = { ...old, ...start, ...(typed.for !== undefined && readLength(snapshot, typed.for)), every };
  if (given.hour !== undefined) requirePlainLength(FOR, typed.for);
  // Until a time of day is never more than a day, so only a shorter repeat can be too soon for it.
  const fits = every !== undefined && every >= snapshot.calendar.daySeconds;
  const anew = today(snapshot, { ...given, byHand: undefined, every: fits ? every : undefined });
  const timed = keeps && !old.byHand ? given : withDate(snapshot, place, anew);
  const { at } = timed;
  const { seconds } = keeps && typed.for === undefined && typed.every === undefined ? old : anew;
  if (seconds !== null && at + seconds <= 0)
    throw new Refusal("overAlready", { field: labelOf(FOR), id: FOR.id, time: { seconds: Math.round(-at) } });
  requireBreaks(seconds, every);
  return { ...timed, seconds, every, byHand: byHand || undefined };
}
