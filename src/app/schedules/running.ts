// A timed event stores the time that it has left. The ledger's head says since when that has been running, so a place
// that the head does not name, such as a copy or one from another world, has lost none of it.
import type { Values } from "../../core/fields.js";
import { isOutOfStep } from "../../core/hours/dates.js";
import type { Lifting } from "../../core/hours/lifting.js";
import { comesOnce, isDated, withOwnTime } from "../../core/hours/order.js";
import { isPrepared } from "../../core/hours/prepared.js";
import { dated, resumed } from "../../core/hours/starting.js";
import { withDay, withPreparedDays } from "../../core/hours/typed.js";
import { waitsOf, type Wait } from "../../core/hours/waits.js";
import type { Person } from "../../core/person.js";
import { inForce } from "../../core/rules.js";
import { countedFrom, hasHours, inOrder, layersOf, settled, type TimedEvent } from "../../core/schedule.js";
import { MINUTE } from "../../core/time.js";
import { isRunning } from "../presence/running.js";
import { peopleInPlay } from "../presence/standing.js";
import { chainOf } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { Draft } from "../world/draft.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import {
  clockNow,
  decksOf,
  driftAt,
  fromNow,
  layersAround,
  reckoningOf,
  timeAt,
  whereOf,
  type Snapshot,
} from "../world/snapshot.js";

/** A ship that is nowhere in particular, and that the party has never been in, is only prepared. */
function shipRuns(snapshot: Snapshot, ship: Place): boolean {
  if (decksOf(snapshot, ship).some(runsByItself)) return true;
  if (!isRunning(snapshot, ship.uuid)) return false;
  const isAboard = ({ uuid }: Person) => chainOf(snapshot, uuid).includes(ship.uuid);
  return (
    chainOf(snapshot, ship.uuid).at(-1) !== PARTY ||
    whereOf(snapshot, ship.uuid).boarded ||
    peopleInPlay(snapshot).some(isAboard)
  );
}

export const scheduleRuns = (snapshot: Snapshot, place: Place): boolean =>
  place.enabled && (place.kind === "vessel" ? shipRuns(snapshot, place) : isRunning(snapshot, place.scene ?? PARTY));

const isCounting = ({ byHand }: TimedEvent) => !byHand;

function liftingIn(snapshot: Snapshot, place: Place): Lifting {
  const { conditions, schedule } = place;
  const harmful = (values: Values) => inForce(snapshot.rules, values).map(({ id }) => id);
  const lasting = schedule.events.filter((event) => !comesOnce(event));
  const own = layersOf({ conditions, schedule: { ...schedule, events: lasting } });
  const there = [...own, ...layersAround(snapshot, place)].flatMap(harmful);
  const usual = { ...layersAround(snapshot, place)[0], ...conditions };
  const eases: Lifting["eases"] = (event, other) =>
    snapshot.rules.conditions.some((condition) => {
      const [from = 0, to = Infinity, own = 0] = [other.conditions, event.conditions, usual]
        .map((values) => values[condition.id])
        .map((value) => (value === undefined ? undefined : condition.severity(value)));
      return to < from && to <= own;
    });
  return { there, eases, brings: (event) => harmful(event.conditions) };
}

/** The events of a place that begins to run. */
export const datedIn = (snapshot: Snapshot, place: Place, now = reckoningOf(snapshot)): TimedEvent[] =>
  dated(place.schedule, now, liftingIn(snapshot, place));

/** For a place whose events are counted from now. */
export const waitsIn = (snapshot: Snapshot, place: Place): Map<string, Wait> =>
  snapshot.runningSince.has(place.uuid) || !hasHours(place.schedule)
    ? new Map<string, Wait>()
    : waitsOf(place.schedule, reckoningOf(snapshot), liftingIn(snapshot, place));

/** A place's events, if it runs from now on. */
export function eventsAhead(snapshot: Snapshot, place: Place): readonly TimedEvent[] {
  const counted = fromNow(snapshot, place);
  return snapshot.runningSince.has(place.uuid) ? counted.schedule.events : datedIn(snapshot, counted);
}

/** The same, as they would be prepared. What is only prepared is as it was typed. */
export function eventsAsPrepared(snapshot: Snapshot, place: Place): TimedEvent[] {
  const events = withPreparedDays(eventsAhead(snapshot, place), snapshot);
  if (snapshot.runningSince.has(place.uuid)) return events;
  const undated = resumed(fromNow(snapshot, place).schedule, reckoningOf(snapshot));
  return events.map((event) => {
    const typed = undated.find(({ id }) => id === event.id) ?? event;
    if (!isDated(event)) return { ...event, at: typed.at, delay: typed.delay };
    return isPrepared(typed, snapshot.calendar) ? { ...event, hour: typed.hour } : event;
  });
}

/** The same, as the GM would have to type them there to get the times that they have. */
export function eventsAsTyped(snapshot: Snapshot, place: Place): TimedEvent[] {
  const events = snapshot.runningSince.has(place.uuid)
    ? eventsAhead(snapshot, place).map((event) => withDay(event, snapshot))
    : eventsAsPrepared(snapshot, place);
  return events.map((event) => withOwnTime(event, snapshot.calendar));
}

/** Counts the running events that are set for a time of day anew, where the calendar, now at `worldTime`, calls for it. */
export function keepHours(draft: Draft, worldTime: number): void {
  for (const uuid of draft.snapshot.runningSince.keys()) {
    const { snapshot } = draft;
    const place = snapshot.places.get(uuid);
    if (!place || place.error || !hasHours(place.schedule)) continue;
    const timings = ({ schedule }: Place) =>
      schedule.events.map(({ at, seconds, hour, delay = 0, follows }) =>
        [at, seconds?.toFixed(), hour, delay, follows].join(),
      );
    const isOff = !same(
      timings(fromNow(snapshot, place, worldTime)),
      timings(countedFrom(place, timeAt(snapshot, place))),
    );
    if (isOff || driftAt(snapshot, place, worldTime)) draft.openPlace(uuid, worldTime);
  }
}

/** A running place is stored anew this often, so that a copy or an export of it has what it has left. */
const STORED_EVERY = MINUTE;

/** In hazard time. */
export const nextStoringAt = ({ runningSince }: Snapshot): number =>
  Math.min(...[...runningSince.values()].map(({ at }) => at + STORED_EVERY));

function settle(draft: Draft, place: Place, all: boolean): void {
  const { snapshot, before } = draft;
  const isDue = all || timeAt(snapshot, place) >= STORED_EVERY;
  const { uuid, schedule } = place;
  const now = settled(place, timeAt(snapshot, place));
  const runs = now.schedule.events.some(isCounting) && scheduleRuns(snapshot, place);
  const isChanged = now !== place || schedule.isAbsolute || !same(schedule, before.places.get(uuid)?.schedule);
  if (runs === snapshot.runningSince.has(uuid) && !isChanged && !(runs && isDue)) return;
  const opened = draft.openPlace(uuid);
  const events = runs ? inOrder(eventsAhead(draft.snapshot, opened)) : opened.schedule.events;
  const { stoppedAt: earlier, ...layers } = opened.schedule;
  const stoppedAt = snapshot.runningSince.has(uuid) ? snapshot.worldTime : earlier;
  const stop = !runs && hasHours(opened.schedule) && stoppedAt !== undefined && { stoppedAt };
  draft.setPlace({ ...opened, schedule: { ...layers, ...stop, events } });
  const runningSince = new Map(draft.snapshot.runningSince);
  if (runs) runningSince.set(uuid, { at: snapshot.world.at, worldTime: snapshot.worldTime });
  else runningSince.delete(uuid);
  draft.change({ runningSince });
}

/**
 * Starts and stops schedules as their places now run, and forgets the events that are over. Each that it touches is
 * counted from now, and with `all`, every running one is.
 */
export function settleSchedules(draft: Draft, { all = false } = {}): void {
  const { places, runningSince, calendar } = draft.snapshot;
  // One that is gone has stopped, and so has one that an import has written over.
  const running = [...runningSince].filter(([uuid, { worldTime }]) =>
    places.get(uuid)?.schedule.events.every((event) => !isOutOfStep(event, { calendar, worldTime })),
  );
  if (running.length < runningSince.size) draft.change({ runningSince: new Map(running) });
  for (const place of places.values()) {
    const { events, isAbsolute } = place.schedule;
    if (!place.error && (events.length || isAbsolute || runningSince.has(place.uuid))) settle(draft, place, all);
  }
  // While the clocks stand still, each tick would call for another write.
  if (!clockNow(draft.snapshot).stopped) keepHours(draft, draft.snapshot.worldTime);
}
