import * as v from "valibot";
import { PHASES } from "../../core/calendar.js";
import { mergeFields, named, readField, type Field, type Values } from "../../core/fields.js";
import { isDated } from "../../core/hours/order.js";
import { caughtUp, withStarted } from "../../core/hours/start-now.js";
import { asPrepared } from "../../core/hours/prepared.js";
import { LIMITS } from "../../core/limits.js";
import { tidy } from "../../core/quantity.js";
import { Refusal } from "../../core/refusal.js";
import { harmlessValue } from "../../core/rules.js";
import {
  hasBegun,
  isReminder,
  NO_SCHEDULE,
  overruled,
  repeatOf,
  restated,
  type TimedEvent,
} from "../../core/schedule.js";
import { namedAmong, withOwnNames } from "../event-names.js";
import { called } from "../numbered.js";
import type { Plan } from "../storage/place.js";
import { data, type Data } from "../storage/schemas.js";
import { command, readFlag, requireGM, titled } from "../world/command.js";
import { Draft } from "../world/draft.js";
import type { Place } from "../world/places.js";
import { reckoningOf, type Snapshot } from "../world/snapshot.js";
import { datedIn, eventsAsTyped } from "./dating.js";
import { scheduleRuns } from "./running.js";
import { checkPlan, readEventName, retimed, withDate } from "./timing.js";

const EVENT_WORD = { id: "players", kind: "choice", options: ["usual", "shown", "hidden"] } as const satisfies Field;

/** One that has been made anew is found by its name. */
export const findEvent = ({ schedule: { events } }: Place, id: string, name = id): TimedEvent | undefined =>
  events.find((each) => each.id === id) ?? (name ? called(events, name) : undefined);

function eventOf(place: Place, id: string, name?: string): TimedEvent {
  const event = findEvent(place, id, name);
  if (!event) throw new Refusal("unknownEvent");
  return event;
}

/** Only a change that adds to a full schedule is refused for it. */
export function withEvents(place: Place, events: readonly TimedEvent[]): Place {
  if (events.length > Math.max(LIMITS.eventsInSchedule, place.schedule.events.length))
    throw new Refusal("scheduleFull", { limit: LIMITS.eventsInSchedule });
  return { ...place, schedule: { ...place.schedule, events: withOwnNames(events) } };
}

/** The list settles what their times leave open, so one that is changed stays where it is. */
function withEvent(place: Place, old: TimedEvent, now: readonly TimedEvent[]): Place {
  return withEvents(
    place,
    place.schedule.events.flatMap((each) => (each === old ? now : each)),
  );
}

/** On a running place it is listed by its time, so it is behind no event that waits for Start unless the others are too. */
function withAdded(snapshot: Snapshot, place: Place, event: TimedEvent): Place {
  const { events } = place.schedule;
  const counts = !event.byHand && scheduleRuns(snapshot, place);
  const index = counts ? events.findLastIndex((each) => hasBegun(each, event.at)) + 1 : events.length;
  return withEvents(place, events.toSpliced(index, 0, event));
}

/**
 * Gives out this operation's ids. Another world counts its operations too, so each has a part of its event's name: a
 * button from there then finds no other event by it.
 */
export function freshIds({ head, worldTime }: Snapshot, { schedule }: Place): (name: string) => string {
  let index = 0;
  return function next(name): string {
    const letters = tidy(name).replace(/\P{L}/gu, "").slice(0, 12);
    const id = `${head.count}-${index++}-${Math.round(Math.abs(worldTime))}${letters}`;
    return schedule.events.some((event) => event.id === id) ? next(name) : id;
  };
}

const merged = ({ rules, options }: Snapshot, values: Values, given: Data) =>
  mergeFields(rules.conditions, values, given, options);

/** Merges conditions into those of the day, of the night, or of the event with this id. */
function withLayer(snapshot: Snapshot, place: Place, when: string, given: Data): Place {
  const { schedule } = place;
  const phase = named(PHASES, when);
  if (phase) return { ...place, schedule: { ...schedule, [phase]: merged(snapshot, schedule[phase], given) } };
  const event = eventOf(place, when);
  const changed = { ...event, conditions: merged(snapshot, event.conditions, given) };
  return withEvents(place, schedule.events.with(schedule.events.indexOf(event), changed));
}

/** Replaces the days and nights and ends the events under way. Those to come stay, unless the plan has its own. */
function withPlan(snapshot: Snapshot, place: Place, plan: Plan): Place {
  const { day, night, events } = checkPlan(snapshot.rules, plan);
  const idFor = freshIds(snapshot, place);
  const typed = events.map(({ in: at, for: seconds, ...terms }) =>
    asPrepared({ ...terms, id: idFor(terms.name), at: terms.hour === undefined ? at : 1, seconds }, snapshot.calendar),
  );
  const planned = scheduleRuns(snapshot, place)
    ? datedIn(
        snapshot,
        { ...place, schedule: { day, night, events: typed } },
        { ...reckoningOf(snapshot), uncounted: 0 },
      )
    : typed;
  const toCome = place.schedule.events.flatMap((event) => (hasBegun(event, 0) ? repeatOf(event) : event));
  return withEvents({ ...place, schedule: { ...place.schedule, day, night } }, planned.length ? planned : toCome);
}

/** In an event, null lifts a condition for as long as the event lasts. */
const lifting = ({ rules }: Snapshot, given: Data): Data =>
  Object.fromEntries(
    Object.entries(given).map(([id, value]) => {
      const condition = named(rules.conditions, id);
      return [id, value === null && condition ? harmlessValue(condition) : value];
    }),
  );

function placeAt(draft: Draft, uuid: string): Place {
  if (!draft.snapshot.places.has(uuid))
    throw new Refusal(draft.snapshot.actors.has(uuid) ? "notAPlace" : "unknownPlace");
  return draft.openPlace(uuid);
}

const optional = v.optional(v.unknown());

/** It would leave the schedule before it could be given any conditions. */
const isOverAtOnce = (event: TimedEvent) =>
  hasBegun(event, 0) && event.seconds === null && !event.every && isReminder(event);

/** Adds a timed event, or changes the given parts of the one with this `id`. Without `for`, it is for good. */
export const schedule = command(
  {
    target: v.string(),
    id: v.optional(v.string()),
    name: optional,
    in: optional,
    for: optional,
    every: optional,
    byHand: optional,
    keepsTime: optional,
    players: optional,
    conditions: v.optional(data, {}),
  },
  (draft, input, sender) => {
    requireGM(sender);
    const place = placeAt(draft, input.target);
    const { snapshot } = draft;
    const name = input.name === undefined ? undefined : readEventName(input.name);
    const fresh = { id: freshIds(snapshot, place)(name ?? ""), name: "", at: 0, seconds: null, conditions: {} };
    const old: TimedEvent = input.id === undefined ? fresh : eventOf(place, input.id);
    const players = input.players === undefined ? old.players : readField(EVENT_WORD, input.players);
    // One that waits for Start has no date, so its days are counted from today.
    const timing =
      (input.byHand !== undefined && eventsAsTyped(snapshot, place).find(({ id }) => id === old.id)) || old;
    const others = place.schedule.events.filter((each) => each !== old);
    const event = {
      ...retimed(snapshot, place, timing, input, { isNew: old === fresh }),
      ...(input.keepsTime !== undefined && { keepsTime: readFlag("keepsTime", input.keepsTime) }),
      ...(name !== undefined && name !== old.name && namedAmong(others, name)),
      players: players === "usual" ? undefined : (players as TimedEvent["players"]),
      conditions: merged(snapshot, old.conditions, lifting(snapshot, input.conditions)),
    };
    if (old === fresh && isOverAtOnce(event)) throw new Refusal("overAtOnce");
    draft.setPlace(old === fresh ? withAdded(snapshot, place, event) : withEvent(place, old, [event]));
    return { title: titled("scheduled"), result: { id: event.id } };
  },
);

export const starting = {
  target: v.string(),
  id: v.string(),
  /** For an event that has been made anew since, as by a preset. */
  name: v.optional(v.string()),
  /** The button was drawn for one that waits, so a second press must not cut its countdown short. */
  byHand: v.optional(v.boolean()),
};

export const canStart = (event: TimedEvent, { byHand }: { byHand?: boolean }): boolean =>
  byHand ? event.byHand === true : !hasBegun(event, 0);

function startedEarly(snapshot: Snapshot, stored: Place, event: TimedEvent): Place {
  const { schedule } = stored;
  const runs = snapshot.runningSince.has(stored.uuid);
  const place = runs ? stored : { ...stored, schedule: caughtUp(schedule, event, reckoningOf(snapshot)) };
  return withEvents(place, withStarted(place.schedule.events, eventOf(place, event.id), snapshot));
}

/** One that waits for this begins to count. Any other that is still to come begins now. */
export const startEvent = command(starting, (draft, input, sender) => {
  requireGM(sender);
  const place = placeAt(draft, input.target);
  const { snapshot } = draft;
  const event = eventOf(place, input.id, input.name);
  if (!canStart(event, input)) throw new Refusal("eventUnderWay");
  const { byHand, ...waiting } = event;
  const counting = byHand && withDate(snapshot, place, waiting);
  draft.setPlace(counting ? withEvent(place, event, [counting]) : startedEarly(snapshot, place, event));
  if (!counting || hasBegun(counting, 0)) draft.scheduled.push({ kind: "began", at: draft.world.at, place, event });
  if (!scheduleRuns(draft.snapshot, place)) draft.notes.push({ key: "notRunning", words: { place: place.name } });
  return { title: titled("eventStarted"), subject: event.name, namesWaiting: true };
});

/** Lists an event as if it had been added before the `other`, which may be itself. A countdown then keeps to the list. */
export const putBefore = command({ target: v.string(), id: v.string(), other: v.string() }, (draft, input, sender) => {
  requireGM(sender);
  const place = placeAt(draft, input.target);
  const { events } = place.schedule;
  const [event, other] = [eventOf(place, input.id), eventOf(place, input.other)];
  const [from, to] = [events.indexOf(event), events.indexOf(other)];
  const countdown = [event, other].find((each) => !isDated(each));
  const listed = events.toSpliced(from, 1).toSpliced(Math.min(from, to), 0, event);
  const settled = listed.map((each) => (each === countdown ? { ...each, keepsTime: false } : each));
  draft.setPlace(withEvents(place, settled));
  return { title: titled("scheduled") };
});

/** Removes one event, or without `id` the whole schedule. With `thisTime`, one that repeats comes again. */
export const unschedule = command(
  { target: v.string(), id: v.optional(v.string()), thisTime: v.optional(v.boolean()) },
  (draft, input, sender) => {
    requireGM(sender);
    const place = placeAt(draft, input.target);
    const event = input.id === undefined ? undefined : eventOf(place, input.id);
    draft.setPlace(
      event ? withEvent(place, event, input.thisTime ? repeatOf(event) : []) : { ...place, schedule: NO_SCHEDULE },
    );
    return { title: titled("scheduled") };
  },
);

export interface Exposing {
  readonly conditions: Data;
  readonly enabled?: boolean;
  /** The conditions that are not given are taken away. */
  readonly replaces?: boolean;
  readonly safe?: boolean;
  /** By condition, whether it is hidden from players there. */
  readonly hidden?: Data;
  /** "day", "night" or an event's id: the conditions are then those of that part of a place's schedule. */
  readonly when?: string;
  /** Replaces a place's schedule. */
  readonly plan?: Plan;
  /** The conditions hold from this moment, whatever the schedule has laid over them. */
  readonly atOnce?: boolean;
}

/** For a place whose events are counted from now. */
export function exposed(snapshot: Snapshot, place: Place, input: Exposing): Place {
  const { conditions, when, plan, atOnce, enabled = place.enabled, safe = place.safe } = input;
  const switches = snapshot.rules.conditions.map(({ id, label }) => ({ id, label, kind: "flag" as const }));
  const hiding = mergeFields(switches, Object.fromEntries(place.hidden.map((id) => [id, true])), input.hidden ?? {});
  const none = Object.fromEntries(switches.map(({ id }) => [id, null]));
  const own = when === undefined ? { ...(input.replaces && none), ...conditions } : {};
  const stated = {
    ...place,
    ...(place.kind === "region" && { enabled, safe }),
    conditions: merged(snapshot, place.conditions, own),
    hidden: Object.keys(hiding).filter((id) => hiding[id]),
  };
  const planned = plan ? withPlan(snapshot, stated, plan) : stated;
  if (when !== undefined) return withLayer(snapshot, planned, when, conditions);
  const given = Object.fromEntries(Object.keys(conditions).map((id) => [named(switches, id)?.id ?? id, true]));
  return atOnce ? overruled(planned, given, 0, snapshot.phase) : restated(planned, given, 0);
}
