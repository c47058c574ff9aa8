import * as v from "valibot";
import { PHASES } from "../../core/calendar.js";
import { isBlank, mergeFields, named, readField, readNumber, type Field, type Values } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { secondsUntil } from "../../core/quantity/time-of-day.js";
import { Refusal } from "../../core/refusal.js";
import { harmlessValue, type RuleSet } from "../../core/rules.js";
import { inOrder, NO_SCHEDULE, overruled, type TimedEvent } from "../../core/schedule.js";
import type { Plan } from "../storage/place.js";
import { data, type Data } from "../storage/schemas.js";
import { command, requireGM, titled } from "../world/command.js";
import type { Place } from "../world/places.js";
import { ownerOf, type Snapshot } from "../world/snapshot.js";

const IN = { id: "in", kind: "span", min: 0, max: LIMITS.spanSeconds } as const satisfies Field;
const FOR = { id: "for", kind: "span", min: 1, max: LIMITS.spanSeconds } as const satisfies Field;
const NAME = { id: "name", kind: "text" } as const satisfies Field;

function placeAt(snapshot: Snapshot, uuid: string): Place {
  const given = snapshot.places.get(uuid);
  if (!given) throw new Refusal("notAPlace");
  const place = ownerOf(snapshot, given);
  if (place.error) throw place.error;
  return place;
}

function eventOf({ schedule }: Place, id: string): TimedEvent {
  const event = schedule.events.find((each) => each.id === id);
  if (!event) throw new Refusal("unknownEvent");
  return event;
}

function withEvents(place: Place, events: readonly TimedEvent[]): Place {
  if (events.length > LIMITS.eventsInSchedule) throw new Refusal("scheduleFull", { limit: LIMITS.eventsInSchedule });
  return { ...place, schedule: { ...place.schedule, events: inOrder(events) } };
}

const othersThan = ({ schedule }: Place, id: string) => schedule.events.filter((each) => each.id !== id);

const merged = ({ rules, options }: Snapshot, values: Values, given: Data) =>
  mergeFields(rules.conditions, values, given, options);

/** Merges conditions into those of the day, of the night, or of the event with this id. */
export function withLayer(snapshot: Snapshot, place: Place, when: string, given: Data): Place {
  const { schedule } = place;
  const phase = named(PHASES, when);
  if (phase) return { ...place, schedule: { ...schedule, [phase]: merged(snapshot, schedule[phase], given) } };
  const event = eventOf(place, when);
  const changed = { ...event, conditions: merged(snapshot, event.conditions, given) };
  return withEvents(
    place,
    schedule.events.map((each) => (each === event ? changed : each)),
  );
}

/** Reads a plan's conditions, names and spans as if they were typed. */
export function checkPlan(rules: RuleSet, plan: Plan): Plan {
  const checked = (conditions: Values) => mergeFields(rules.conditions, {}, conditions);
  const events = plan.events.map((event) => ({
    name: String(readField(NAME, event.name)),
    in: readNumber(IN, event.in),
    for: event.for === null ? null : readNumber(FOR, event.for),
    conditions: checked(event.conditions),
  }));
  return { day: checked(plan.day), night: checked(plan.night), events };
}

/** Replaces the days and nights and ends the events under way. Those to come stay, unless the plan has its own. */
export function withPlan({ rules, world: { at }, head }: Snapshot, place: Place, plan: Plan): Place {
  const { day, night, events } = checkPlan(rules, plan);
  const planned = events.map(({ name, conditions, ...timing }, index) => ({
    id: `${head.count}-${index}`,
    name,
    at: at + timing.in,
    seconds: timing.for,
    conditions,
  }));
  const schedule = { day, night, events: [] };
  return withEvents(
    { ...place, schedule },
    planned.length ? planned : place.schedule.events.filter((event) => event.at > at),
  );
}

/** A length of time, or a time of day that is counted from `worldTime`. */
const spanFrom = ({ calendar, options }: Snapshot, worldTime: number, field: typeof IN | typeof FOR, typed: unknown) =>
  secondsUntil(field, typed, { calendar, worldTime }) ?? readNumber(field, typed, options);

/** In an event, null lifts a condition for as long as the event lasts. */
const lifting = ({ rules }: Snapshot, given: Data): Data =>
  Object.fromEntries(
    Object.entries(given).map(([id, value]) => {
      const condition = named(rules.conditions, id);
      return [id, value === null && condition ? harmlessValue(condition) : value];
    }),
  );

const optional = v.optional(v.unknown());

/** Adds a timed event, or changes the given parts of the one with this `id`. Without `for`, it is for good. */
export const schedule = command(
  {
    target: v.string(),
    id: v.optional(v.string()),
    name: optional,
    in: optional,
    for: optional,
    conditions: v.optional(data, {}),
  },
  (draft, input, sender) => {
    requireGM(sender);
    const { snapshot } = draft;
    const { world, worldTime, head } = snapshot;
    const place = placeAt(snapshot, input.target);
    const fresh = { id: `${head.count}-0`, name: "", at: world.at, seconds: null, conditions: {} };
    const old: TimedEvent = input.id === undefined ? fresh : eventOf(place, input.id);
    if (input.in !== undefined && isBlank(input.in))
      throw new Refusal("required", { field: { key: "field.in" }, id: "in" });
    const at = input.in === undefined ? old.at : world.at + spanFrom(snapshot, worldTime, IN, input.in);
    const seconds = isBlank(input.for) ? null : spanFrom(snapshot, worldTime + (at - world.at), FOR, input.for);
    const event = {
      id: old.id,
      name: input.name === undefined ? old.name : String(readField(NAME, input.name)),
      at,
      seconds: input.for === undefined ? old.seconds : seconds,
      conditions: merged(snapshot, old.conditions, lifting(snapshot, input.conditions)),
    };
    draft.setPlace(withEvents(place, [...othersThan(place, event.id), event]));
    return { title: titled("scheduled"), result: { id: event.id } };
  },
);

/** Cancels or ends one event. Without `id`, it clears the whole schedule. */
export const unschedule = command({ target: v.string(), id: v.optional(v.string()) }, (draft, input, sender) => {
  requireGM(sender);
  const place = placeAt(draft.snapshot, input.target);
  const event = input.id === undefined ? undefined : eventOf(place, input.id);
  draft.setPlace(event ? withEvents(place, othersThan(place, event.id)) : { ...place, schedule: NO_SCHEDULE });
  return { title: titled("scheduled") };
});

export interface Exposing {
  readonly conditions: Data;
  readonly enabled?: boolean;
  /** "day", "night" or an event's id: the conditions are then those of that part of a place's schedule. */
  readonly when?: string;
  /** Replaces a place's schedule. */
  readonly plan?: Plan;
  /** The conditions hold from this moment, whatever the schedule has laid over them. */
  readonly atOnce?: boolean;
}

export function exposed(snapshot: Snapshot, place: Place, { conditions, when, plan, atOnce }: Exposing): Place {
  const planned = plan ? withPlan(snapshot, place, plan) : place;
  if (when !== undefined) return withLayer(snapshot, planned, when, conditions);
  return {
    ...(atOnce ? overruled(planned, conditions, snapshot.world.at, snapshot.phase) : planned),
    conditions: mergeFields(snapshot.rules.conditions, place.conditions, conditions, snapshot.options),
  };
}
