// Time is played in stretches, from one scheduled change to the next.
import { phaseAt } from "../../core/calendar.js";
import { endOf, settled } from "../../core/schedule.js";
import { reasonToStop, type Watch } from "../../core/timeline.js";
import { admitEndangered } from "../exposure/admit.js";
import { applyExposure } from "../exposure/apply.js";
import type { Draft } from "../world/draft.js";
import type { Snapshot } from "../world/snapshot.js";
import { nextChange, requireFewNights, schedulesInPlay, type Moment, type SchedulesInPlay } from "./ahead.js";

/** Why Pass time stopped, when it was for a timed event. The stop's UUID is then the place's. */
export const SCHEDULED = "scheduled";

/** The clock is at this world time, and no hazard time has gone by: after a rewind, or a step that does not count. */
export function jumpTo(draft: Draft, worldTime: number): void {
  const phase = phaseAt(draft.snapshot.calendar, worldTime);
  if (phase === draft.snapshot.phase) return;
  draft.change({ phase });
  if (schedulesInPlay(draft.snapshot).followsSun) applyExposure(draft, { forgiven: true });
}

/** Notes for the GM's card the events that begin or end after `from` and by now, and says whether there are any. */
function noteEvents(draft: Draft, { places }: SchedulesInPlay, from: number): boolean {
  const notes = places.flatMap((place) =>
    place.schedule.events.flatMap((event) => [
      { kind: "ended" as const, at: endOf(event), place, event },
      { kind: "began" as const, at: event.at, place, event },
    ]),
  );
  const due = notes.filter(({ at }) => from < at && at <= draft.world.at);
  draft.scheduled.push(...due.toSorted((a, b) => a.at - b.at));
  return due.length > 0;
}

function stopIfNeeded(draft: Draft, before: Snapshot, { stopFor }: Watch): void {
  if (!stopFor) return;
  const begun = draft.scheduled.find(({ kind, at }) => kind === "began" && at === draft.world.at);
  if (begun) draft.stop ??= { uuid: begun.place.uuid, reason: SCHEDULED };
  draft.world.people.forEach((person, index) => {
    if (stopFor(person)) draft.stop ??= reasonToStop(before.rules, before.world.people[index] ?? person, person, []);
  });
}

/** Plays up to `end`, with `play` for each stretch. Whatever is due at the moment of a change strikes before it. */
export function playThrough(draft: Draft, end: Moment, play: (until: number) => void, watch: Watch = {}): void {
  const { calendar } = draft.snapshot;
  let now = { at: draft.world.at, worldTime: end.worldTime - (end.at - draft.world.at) };
  jumpTo(draft, now.worldTime);
  let schedules = schedulesInPlay(draft.snapshot);
  while (!draft.stop) {
    requireFewNights(draft.snapshot, schedules, end.at - now.at);
    const change = nextChange(draft.snapshot, schedules, now);
    const previous = draft.snapshot;
    play(Math.min(change.at, end.at));
    if (draft.world.at < change.at) break;

    now = change;
    draft.change({ phase: phaseAt(calendar, now.worldTime) });
    const before = draft.snapshot;
    if (noteEvents(draft, schedules, previous.world.at)) {
      admitEndangered(draft, previous);
      schedules = schedulesInPlay(draft.snapshot);
    }
    applyExposure(draft);
    stopIfNeeded(draft, before, watch);
  }
  draft.change({ phase: phaseAt(calendar, now.worldTime + (draft.world.at - now.at)) });
}

/** Forgets the events that are over, so that they do not pile up, nor make their place count as harmful. */
export function settleSchedules(draft: Draft): void {
  const { places } = draft.snapshot;
  for (const place of places.values()) {
    const tidied = settled(place, draft.world.at);
    if (tidied !== place) draft.setPlace(tidied);
  }
  if (draft.snapshot.places !== places) applyExposure(draft);
}
