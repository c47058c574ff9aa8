// A timed event stores the time that it has left. The ledger's head says since when that has been running, so a place
// that the head does not name, such as a copy or one from another world, has lost none of it.
import type { Person } from "../../core/person.js";
import { inOrder, onItsHour, settled, type TimedEvent } from "../../core/schedule.js";
import { MINUTE } from "../../core/time.js";
import { isRunning } from "../presence/running.js";
import { peopleInPlay } from "../presence/standing.js";
import { chainOf } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { Draft } from "../world/draft.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import { clockNow, decksOf, fromNow, timeAt, whereOf, type Snapshot } from "../world/snapshot.js";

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

/** So near to its time, an event is not put off for a day by a calendar that has got a little ahead. */
const IMMINENT_SECONDS = 5 * MINUTE;

/**
 * A place's events from now, if it runs. One that is set for a time of day goes by the calendar as its time begins to
 * run, and from then on whenever no time is uncounted or awaited.
 */
export function eventsAhead(snapshot: Snapshot, place: Place, earlier = place): TimedEvent[] {
  const { lag, uncounted, stopped } = clockNow(snapshot);
  const wasCounting = ({ id }: TimedEvent) =>
    snapshot.runningSince.has(place.uuid) && earlier.schedule.events.some((each) => each.id === id && isCounting(each));
  const keepsCount = (event: TimedEvent) =>
    wasCounting(event) && (stopped || lag > 0 || uncounted > 0 || event.at <= IMMINENT_SECONDS);
  return fromNow(snapshot, place).schedule.events.map((event) =>
    event.byHand || keepsCount(event) ? event : onItsHour(event, snapshot.calendar, snapshot.worldTime),
  );
}

function settle(draft: Draft, place: Place, isDue: boolean): void {
  const { snapshot, before } = draft;
  const { uuid, schedule } = place;
  const earlier = before.places.get(uuid);
  const now = settled(place, timeAt(snapshot, place));
  const runs = now.schedule.events.some(isCounting) && scheduleRuns(snapshot, place);
  const counted = fromNow(snapshot, place).schedule.events;
  const events = runs ? eventsAhead(snapshot, place, earlier) : counted;
  const isOffItsHour = events.some(({ at }, index) => Math.abs(at - (counted[index]?.at ?? at)) >= 1);
  const isChanged = now !== place || schedule.isAbsolute || isOffItsHour || !same(schedule, earlier?.schedule);
  if (runs === snapshot.runningSince.has(uuid) && !isChanged && !(runs && isDue)) return;
  const opened = draft.openPlace(uuid);
  draft.setPlace({ ...opened, schedule: { ...opened.schedule, events: inOrder(events) } });
  const runningSince = new Map(draft.snapshot.runningSince);
  if (runs) runningSince.set(uuid, snapshot.world.at);
  else runningSince.delete(uuid);
  draft.change({ runningSince });
}

/**
 * Starts and stops schedules as their places now run, and forgets the events that are over. Each that it touches is
 * counted from now, and with `all`, every running one is.
 */
export function settleSchedules(draft: Draft, { all = false } = {}): void {
  const { places, runningSince } = draft.snapshot;
  if ([...runningSince.keys()].some((uuid) => !places.has(uuid)))
    draft.change({ runningSince: new Map([...runningSince].filter(([uuid]) => places.has(uuid))) });
  for (const place of places.values()) {
    const { events, isAbsolute } = place.schedule;
    if (!place.error && (events.length || isAbsolute || runningSince.has(place.uuid))) settle(draft, place, all);
  }
}
