// Pass time: the table moves on, and everything is played.
import { acceptAll } from "../../core/open-rolls.js";
import type { Person } from "../../core/person.js";
import { retime } from "../../core/retime.js";
import { reasonToStop, type Watch } from "../../core/timeline.js";
import { admitEndangered } from "../exposure/admit.js";
import { applyExposure, applyTurns, reportShields } from "../exposure/apply.js";
import { lackingHere } from "../exposure/exposure.js";
import { leaveIdleScenes } from "../presence/moves.js";
import { isPartyMember } from "../presence/party.js";
import { peopleInPlay } from "../presence/standing.js";
import { playThrough } from "../schedules/play.js";
import { settleSchedules } from "../schedules/running.js";
import { Draft } from "../world/draft.js";

/** Moving on lets every open roll stand. */
function closeRolls(draft: Draft): void {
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

/** Plays every hazard up to `until`. Meanwhile nothing waits for the tracker or for a player's answer. */
function playStretch(draft: Draft, until: number, watch?: Watch): void {
  const { people } = draft.world;

  const NEITHER = { inCombat: false, attended: false };
  setWaits(draft, () => NEITHER);
  draft.advance(until, watch);
  setWaits(draft, (index) => people[index] ?? NEITHER);
}

/** Passing time says that the party has left the scenes that are not running. */
export function moveOn(draft: Draft, options: { forgiven?: boolean } = {}): void {
  const previous = draft.snapshot;
  leaveIdleScenes(draft);
  settleSchedules(draft);
  if (draft.snapshot.wheres === previous.wheres) return;
  admitEndangered(draft, previous);
  applyExposure(draft, options);
}

/** Plays so many seconds that end at `worldTime`, or up to where the table has something to decide. Returns how many. */
export function pass(draft: Draft, seconds: number, worldTime: number): number {
  const { rules, clock, world } = draft.snapshot;
  const stopFor = ({ uuid }: Person) => isPartyMember(draft.snapshot, uuid);
  draft.change({ clock: { ...clock, paused: false } });
  // Moving on, or a roll that stands, may itself be the reason to stop.
  moveOn(draft);
  applyTurns(draft);
  closeRolls(draft);
  draft.world.people.forEach((person, index) => {
    if (stopFor(person)) draft.stop ??= reasonToStop(rules, world.people[index] ?? person, person, []);
  });
  const step = draft.step();
  for (const person of peopleInPlay(draft.snapshot)) {
    reportShields(person, step);
    const missing = lackingHere(draft.snapshot, person);
    if (missing) step.report(person, { kind: "passedOver", words: missing.words, hidden: person.hidden.length > 0 });
  }
  const end = { at: world.at + seconds, worldTime };
  if (!draft.stop) playThrough(draft, end, (until) => playStretch(draft, until, { stopFor }), { stopFor });
  return draft.stop ? draft.world.at - world.at : seconds;
}
