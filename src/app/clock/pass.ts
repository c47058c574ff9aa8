// A span is time that the table moves on by: Pass time, or a skip of the clock.
import { acceptAll } from "../../core/open-rolls.js";
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import type { Watch } from "../../core/timeline.js";
import { isStopped, unstopped } from "../../core/timers.js";
import { withPerson } from "../../core/world.js";
import type { Draft } from "../world/draft.js";
import { applyExposure } from "../exposure/apply.js";
import type { Moment } from "../schedules/ahead.js";
import { TICK_SECONDS } from "./questions.js";
import { forgetLastMaps } from "../presence/last-maps.js";
import { noteMovedOn } from "../presence/still-there.js";
import { playThrough } from "../schedules/play.js";

/** Moving on lets every open roll stand. */
export function closeRolls(draft: Draft): void {
  const open = draft.world.people.filter(({ rolls, pausedAt }) => rolls.length > 0 && pausedAt === null);
  for (const { uuid } of open) draft.world = acceptAll(draft.world, uuid, draft.step());
  if (open.length) applyExposure(draft);
}

function setWaits(draft: Draft, waitsOf: (index: number) => Pick<Person, "inCombat" | "attended">): void {
  const step = draft.forgivingStep();
  const people = draft.world.people.map((person, index) => {
    const { inCombat, attended } = waitsOf(index);
    const isAlike = inCombat === person.inCombat && attended === person.attended;
    return isAlike || person.pausedAt !== null ? person : retime({ ...person, inCombat, attended }, step);
  });
  draft.world = { ...draft.world, people };
}

/** The clocks of these people that Undo has stopped go on. */
export function resumeStopped(draft: Draft, people: readonly Person[]): void {
  for (const person of people) {
    if (person.pausedAt === null && person.timers.some(isStopped))
      draft.world = withPerson(draft.world, retime(unstopped(person), draft.forgivingStep()));
  }
}

/** Plays every hazard up to `until`. Meanwhile nothing waits for the tracker or for a player's answer. */
export function playStretch(draft: Draft, until: number, watch?: Watch): void {
  const { people } = draft.world;
  resumeStopped(draft, people);
  const NEITHER = { inCombat: false, attended: false };
  setWaits(draft, () => NEITHER);
  draft.advance(until, watch);
  setWaits(draft, (index) => people[index] ?? NEITHER);
}

/** The same, with the dawns, dusks and timed events on the way. */
export function playSpan(draft: Draft, end: Moment, watch?: Watch): void {
  if (end.at - draft.world.at > TICK_SECONDS) {
    noteMovedOn(draft);
    forgetLastMaps(draft);
  }
  playThrough(draft, end, (until) => playStretch(draft, until, watch), watch);
}
