import type { Phase } from "./calendar.js";
import type { Values } from "./fields.js";

export interface TimedEvent {
  readonly id: string;
  readonly name: string;
  /** In hazard time, which no leap or rewind of the world's clock passes over or repeats. */
  readonly at: number;
  /** Null for one that changes the place for good. */
  readonly seconds: number | null;
  readonly conditions: Values;
}

/** What is laid over a place's conditions: first those of the day or the night, then the events in the order they began. */
export interface Schedule extends Readonly<Record<Phase, Values>> {
  readonly events: readonly TimedEvent[];
}

export const NO_SCHEDULE: Schedule = { day: {}, night: {}, events: [] };

interface Scheduled {
  readonly conditions: Values;
  readonly schedule: Schedule;
}

/** What a schedule has in common with a preset's plan for one. */
export interface Timetable extends Readonly<Record<Phase, Values>> {
  readonly events: readonly { readonly conditions: Values }[];
}

export const followsSun = ({ day, night }: Timetable): boolean => Object.keys({ ...day, ...night }).length > 0;

export const isScheduled = (schedule: Timetable): boolean => schedule.events.length > 0 || followsSun(schedule);

export const endOf = ({ at, seconds }: TimedEvent): number => at + (seconds ?? Infinity);

export const inOrder = (events: readonly TimedEvent[]): TimedEvent[] => events.toSorted((a, b) => a.at - b.at);

const without = (values: Values, others: object): Values =>
  Object.fromEntries(Object.entries(values).filter(([id]) => !(id in others)));

/** An event that loses its last condition goes. A reminder never had one, and stays. */
export function withConditions<T extends { readonly conditions: Values }>(event: T, conditions: Values): T[] {
  const isEmptied = Object.keys(event.conditions).length > 0 && Object.keys(conditions).length === 0;
  return isEmptied ? [] : [{ ...event, conditions }];
}

const isSpent = (event: TimedEvent, at: number) => event.at + (event.seconds ?? 0) <= at;

/** The place without the events that are over. One that is for good has become part of it, and beats all before it. */
export function settled<T extends Scheduled>(place: T, at: number): T {
  if (!place.schedule.events.some((event) => isSpent(event, at))) return place;
  let { conditions } = place;
  let { day, night } = place.schedule;
  let events: TimedEvent[] = [];
  for (const event of inOrder(place.schedule.events)) {
    if (!isSpent(event, at)) events.push(event);
    else if (event.seconds === null) {
      conditions = { ...conditions, ...event.conditions };
      day = without(day, event.conditions);
      night = without(night, event.conditions);
      events = events.map((earlier) => ({ ...earlier, conditions: without(earlier.conditions, event.conditions) }));
    }
  }
  return { ...place, conditions, schedule: { day, night, events } };
}

export function conditionsAt(place: Scheduled, at: number, phase: Phase): Values {
  if (!isScheduled(place.schedule)) return place.conditions;
  const { conditions, schedule } = settled(place, at);
  return inOrder(schedule.events)
    .filter((event) => event.at <= at)
    .reduce((values, event) => ({ ...values, ...event.conditions }), { ...conditions, ...schedule[phase] });
}

/** The place with these conditions taken out of the layers that now lie over its own. What is still to come stays. */
export function overruled<T extends Scheduled>(place: T, conditions: object, at: number, phase: Phase): T {
  const { schedule } = place;
  const events = schedule.events.flatMap((event) =>
    event.at <= at ? withConditions(event, without(event.conditions, conditions)) : event,
  );
  return { ...place, schedule: { ...schedule, [phase]: without(schedule[phase], conditions), events } };
}

/** When an event next begins or ends. Infinity if none will. */
export const nextEventAt = ({ events }: Schedule, at: number): number =>
  Math.min(...events.flatMap((event) => [event.at, endOf(event)]).filter((moment) => moment > at));
