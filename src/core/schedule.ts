import type { Phase } from "./calendar.js";
import type { Values } from "./fields.js";

/** What an event is, apart from when it comes. */
export interface EventTerms {
  readonly name: string;
  /** For a name that ends in a number, which may have been added to make it unique: what the GM typed. */
  readonly typedName?: string;
  readonly conditions: Values;
  /** Seconds from one beginning to the next. */
  readonly every?: number;
  /** It waits for the GM to start it, and its time counts from then. */
  readonly byHand?: boolean;
  /** For one that is set for a time of day: the seconds after midnight of the day from which its time runs. */
  readonly hour?: number;
  /** For one that lasts until a time of day: the seconds after midnight. */
  readonly until?: number;
  /**
   * While it is prepared: a countdown that waits for no other event, or a time of day that waits for no countdown. False
   * for a countdown that is known to follow the times of day that are listed before it.
   */
  readonly keepsTime?: boolean;
  /** Players are `shown` its countdown, or what it brings is `hidden` from them. */
  readonly players?: "shown" | "hidden";
}

export interface TimedEvent extends EventTerms {
  readonly id: string;
  /** In its place's own time, which passes only while the place runs. As it is stored, that time is 0. */
  readonly at: number;
  /** Null for one that changes the place for good. */
  readonly seconds: number | null;
  /** By how much it comes after the time that it was set for. A time of day has none until its place has run. */
  readonly delay?: number;
  /** For a time of day: it takes over from an event that has come, so it is never put off to another day. */
  readonly follows?: boolean;
}

/** What is laid over a place's conditions: first those of the day or the night, then the events in the order they began. */
export interface Schedule extends Readonly<Record<Phase, Values>> {
  /** In the order of their turns, for as long as the place runs. Otherwise, one that is added goes last. */
  readonly events: readonly TimedEvent[];
  /** The world time at which it stopped running, if it goes by the calendar. */
  readonly stoppedAt?: number;
  /** It was stored in format 2, whose times have been running since hazard time 0. */
  readonly isAbsolute?: boolean;
}

export const NO_SCHEDULE: Schedule = { day: {}, night: {}, events: [] };

interface Scheduled {
  readonly conditions: Values;
  readonly schedule: Schedule;
}

/** What a schedule has in common with a preset's plan for one. */
export interface Timetable extends Readonly<Record<Phase, Values>> {
  readonly events: readonly EventTerms[];
}

export const followsSun = ({ day, night }: Timetable): boolean => Object.keys({ ...day, ...night }).length > 0;

/** Its events go by the calendar, or wait behind one that did. */
export const hasHours = ({ events }: Schedule): boolean =>
  events.some(({ hour, until, delay }) => (hour ?? until ?? delay) !== undefined);

export const isScheduled = (schedule: Timetable): boolean => schedule.events.length > 0 || followsSun(schedule);

/** All that a place or a preset states, at one time or another. */
export const layersOf = ({ conditions, schedule }: { conditions: Values; schedule: Timetable }): Values[] => [
  conditions,
  schedule.day,
  schedule.night,
  ...schedule.events.map((event) => event.conditions),
];

export const isReminder = ({ conditions }: EventTerms): boolean => !Object.keys(conditions).length;

const startOf = ({ at, byHand }: TimedEvent) => (byHand ? Infinity : at);

export const endOf = (event: TimedEvent): number => startOf(event) + (event.seconds ?? Infinity);

export const hasBegun = (event: TimedEvent, at: number): boolean => startOf(event) <= at;

/** A hidden change for good stays an event, so that the place keeps what the players know of it. */
const lingers = (event: TimedEvent) => event.seconds === null && event.players === "hidden" && !isReminder(event);

const isSpent = (event: TimedEvent, at: number) =>
  startOf(event) + (lingers(event) ? (event.every ?? Infinity) : (event.seconds ?? 0)) <= at;

/** Those that wait for the GM come last. */
export const inOrder = (events: readonly TimedEvent[]): TimedEvent[] =>
  events.toSorted((a, b) => startOf(a) - startOf(b) || 0);

/** These events, in the order that they have in the `list`. */
export function listedAs(list: readonly TimedEvent[], events: readonly TimedEvent[]): TimedEvent[] {
  const ids = list.map(({ id }) => id);
  return events.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** The next time that it comes, if it does. */
export const repeatOf = (event: TimedEvent): TimedEvent[] =>
  event.every ? [{ ...event, at: event.at + event.every }] : [];

/** A repeating event as it last came, and as it will next come if that is over. */
function latest(event: TimedEvent, at: number): TimedEvent[] {
  if (!event.every || !isSpent(event, at)) return [event];
  const last = { ...event, at: event.at + Math.floor((at - event.at) / event.every) * event.every };
  return isSpent(last, at) ? [last, ...repeatOf(last)] : [last];
}

const without = (values: Values, others: object): Values =>
  Object.fromEntries(Object.entries(values).filter(([id]) => !(id in others)));

/** An event under way, once something else has the say over these conditions. One that repeats comes back whole. */
function yielding(event: TimedEvent, conditions: object): TimedEvent[] {
  if (!Object.keys(event.conditions).some((id) => id in conditions)) return [event];
  const rest = without(event.conditions, conditions);
  return event.every || !Object.keys(rest).length ? repeatOf(event) : [{ ...event, conditions: rest }];
}

/** The place without the events that are over. One that is for good has become part of it, and beats all before it. */
export function settled<T extends Scheduled>(place: T, at: number): T {
  if (!place.schedule.events.some((event) => isSpent(event, at))) return place;
  let { conditions } = place;
  let { day, night } = place.schedule;
  let events: TimedEvent[] = [];
  for (const event of inOrder(place.schedule.events.flatMap((each) => latest(each, at)))) {
    if (!isSpent(event, at)) events.push(event);
    else if (event.seconds === null) {
      conditions = { ...conditions, ...event.conditions };
      day = without(day, event.conditions);
      night = without(night, event.conditions);
      events = events.flatMap((earlier) => yielding(earlier, event.conditions));
    }
  }
  const { isAbsolute: _, ...schedule } = place.schedule;
  return { ...place, conditions, schedule: { ...schedule, day, night, events: listedAs(schedule.events, events) } };
}

/** The place as it is at `at`, with its events counted from then. */
export function countedFrom<T extends Scheduled>(place: T, at: number): T {
  const now = settled(place, at);
  const { isAbsolute: _, events, ...schedule } = now.schedule;
  const left = events.map((event) => (event.byHand ? event : { ...event, at: event.at - at }));
  return { ...now, schedule: { ...schedule, events: left } };
}

export const underWay = (place: Scheduled, at: number): TimedEvent[] =>
  inOrder(settled(place, at).schedule.events).filter((event) => hasBegun(event, at));

export function conditionsAt(place: Scheduled, at: number, phase: Phase): Values {
  if (!isScheduled(place.schedule)) return place.conditions;
  const now = settled(place, at);
  return underWay(now, at).reduce((values, event) => ({ ...values, ...event.conditions }), {
    ...now.conditions,
    ...now.schedule[phase],
  });
}

/** The place with these conditions taken out of those of its events that pass `which`. */
function takenFrom<T extends Scheduled>(place: T, conditions: object, which: (event: TimedEvent) => boolean): T {
  const events = place.schedule.events.flatMap((event) => (which(event) ? yielding(event, conditions) : event));
  return { ...place, schedule: { ...place.schedule, events } };
}

/** The place with these conditions taken out of the layers that now lie over its own. What is still to come stays. */
export function overruled<T extends Scheduled>(place: T, conditions: object, at: number, phase: Phase): T {
  const { schedule } = takenFrom(place, conditions, (event) => hasBegun(event, at));
  return { ...place, schedule: { ...schedule, [phase]: without(schedule[phase], conditions) } };
}

/** The place with these conditions taken out of the hidden changes for good, as if those were its own. */
export const restated = <T extends Scheduled>(place: T, conditions: object, at: number): T =>
  takenFrom(place, conditions, (event) => hasBegun(event, at) && lingers(event));

export interface Turning {
  readonly kind: "began" | "ended";
  readonly at: number;
  readonly event: TimedEvent;
}

/** The next beginning or end of each event after `at`. */
export const turningsAfter = (place: Scheduled, at: number): Turning[] =>
  settled(place, at)
    .schedule.events.flatMap((event) => (hasBegun(event, at) && lingers(event) ? repeatOf(event) : event))
    .map((event) =>
      hasBegun(event, at) ? { kind: "ended", at: endOf(event), event } : { kind: "began", at: startOf(event), event },
    );
