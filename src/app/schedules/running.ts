// A timed event stores the time that it has left. The ledger's head says since when that has been running, so a place
// that the head does not name, such as a copy or one from another world, has lost none of it.
import { isOutOfStep } from "../../core/hours/dates.js";
import type { Person } from "../../core/person.js";
import { countedFrom, hasHours, settled, type TimedEvent } from "../../core/schedule.js";
import { MINUTE } from "../../core/time.js";
import { isRunning } from "../presence/running.js";
import { peopleInPlay } from "../presence/standing.js";
import { chainOf } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { Draft } from "../world/draft.js";
import { PARTY, runsByItself, type Place } from "../world/places.js";
import { clockNow, decksOf, driftAt, fromNow, timeAt, whereOf, type Snapshot } from "../world/snapshot.js";
import { eventsAhead } from "./dating.js";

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
  const events = runs ? eventsAhead(draft.snapshot, opened) : opened.schedule.events;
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
