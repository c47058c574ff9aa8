// Time is played in stretches, from one scheduled change to the next.
import { phaseAt } from "../../core/calendar.js";
import { isReminder, type TimedEvent } from "../../core/schedule.js";
import { reasonToStop, type Watch } from "../../core/timeline.js";
import { admitEndangered } from "../exposure/admit.js";
import { applyExposure } from "../exposure/apply.js";
import { driftBodies, moveTokensAlong, nextMoveAt } from "../exposure/motion.js";
import type { Draft } from "../world/draft.js";
import type { Moment, Snapshot } from "../world/snapshot.js";
import { nextChange, requireFewChanges, schedulesInPlay, turningsAhead, type SchedulesInPlay } from "./ahead.js";
import { keepHours } from "./running.js";

/** Why Pass time stopped, when it was for a timed event. The stop's UUID is then the place's. */
export const SCHEDULED = "scheduled";

/** The clock is at this world time, and no hazard time has gone by: after a rewind, or a step that does not count. */
export function jumpTo(draft: Draft, worldTime: number): void {
  const phase = phaseAt(draft.snapshot.calendar, worldTime);
  if (phase === draft.snapshot.phase) return;
  draft.change({ phase });
  if (schedulesInPlay(draft.snapshot).followsSun) applyExposure(draft, { forgiven: true });
}

/** Notes for the GM's card the events that have begun or ended since `earlier`, and says whether there are any. */
function noteEvents(draft: Draft, { places }: SchedulesInPlay, earlier: Snapshot): boolean {
  const due = places.flatMap((place) =>
    turningsAhead(earlier, place).flatMap((turning) => (turning.at <= draft.world.at ? { ...turning, place } : [])),
  );
  draft.scheduled.push(...due.toSorted((a, b) => Number(a.kind === "began") - Number(b.kind === "began")));
  return due.length > 0;
}

/** What comes again and again is like the night. A reminder is only there to stop for. */
const isWorthStopping = (event: TimedEvent) => !event.every || isReminder(event);

function stopIfNeeded(draft: Draft, before: Snapshot, { stopFor }: Watch): void {
  if (!stopFor) return;
  const begun = draft.scheduled.findLast(
    ({ kind, at, event }) => kind === "began" && at === draft.world.at && isWorthStopping(event),
  );
  if (begun) draft.stop ??= { uuid: begun.place.uuid, reason: SCHEDULED };
  draft.world.people.forEach((person, index) => {
    if (stopFor(person)) draft.stop ??= reasonToStop(before.rules, before.world.people[index] ?? person, person, []);
  });
}

/** Plays up to `end`, with `play` for each stretch. Whatever is due at the moment of a change strikes before it. */
export function playThrough(draft: Draft, end: Moment, play: (until: number) => void, watch: Watch = {}): void {
  const { calendar } = draft.snapshot;
  const forAll = watch.stopFor !== undefined;
  let now = { at: draft.world.at, worldTime: end.worldTime - (end.at - draft.world.at) };
  jumpTo(draft, now.worldTime);
  keepHours(draft, now.worldTime);
  let schedules = schedulesInPlay(draft.snapshot);
  while (!draft.stop) {
    requireFewChanges(draft.snapshot, schedules, end.at - now.at);
    const change = nextChange(draft.snapshot, schedules, now);
    const previous = draft.snapshot;
    const until = Math.min(change.at, end.at, nextMoveAt(previous, { forAll }));
    play(until);
    driftBodies(draft, previous, { forAll });
    const unmoved = draft.snapshot;
    moveTokensAlong(draft);
    if (draft.snapshot !== unmoved) stopIfNeeded(draft, unmoved, watch);
    if (draft.world.at < change.at) {
      if (draft.world.at < until || until === end.at) break;
      continue;
    }
    now = change;
    draft.change({ phase: phaseAt(calendar, now.worldTime) });
    const before = draft.snapshot;
    if (noteEvents(draft, schedules, previous)) {
      keepHours(draft, now.worldTime);
      admitEndangered(draft, previous);
      schedules = schedulesInPlay(draft.snapshot);
    }
    applyExposure(draft);
    stopIfNeeded(draft, before, watch);
  }
  draft.change({ phase: phaseAt(calendar, now.worldTime + (draft.world.at - now.at)) });
}
