import { acceptAll } from "../../core/open-rolls.js";
import { LIMITS } from "../../core/limits.js";
import type { Person } from "../../core/person.js";
import { hasTurnHazard, startTurn } from "../../core/timeline.js";
import { personIn, vehicleOf } from "../../core/world.js";
import type { Draft } from "../ledger/draft.js";
import { setupOf } from "../read/snapshot.js";

/** A driver may have their turn as their vehicle's. */
function positionOf({ snapshot, world }: Draft, uuid: string): string {
  const turnOf = (actor = "") => snapshot.actors.get(actor)?.turn;
  return (turnOf(uuid) ?? turnOf(vehicleOf(world, uuid)?.uuid))?.position ?? "";
}

/** The pending rolls of those who pass `which` stand as rolled. */
export function acceptPending(draft: Draft, which: (person: Person) => boolean): void {
  for (const { uuid } of draft.world.people.filter(
    (person) => person.rolls.length && person.pausedAt === null && which(person),
  )) {
    draft.world = acceptAll(draft.world, uuid, draft.step());
  }
}

/** When the tracker moves on, a pending roll stands as rolled. */
export function acceptOvertaken(draft: Draft): void {
  acceptPending(draft, ({ uuid, rolls: pending }) => {
    const stored = personIn(draft.before.world, uuid).rolls;
    return pending === stored && setupOf(draft.snapshot, uuid).pendingPosition !== positionOf(draft, uuid);
  });
}

export function notePendingPositions(draft: Draft): void {
  for (const { uuid, rolls } of draft.world.people) {
    const pendingPosition = rolls.length ? positionOf(draft, uuid) : "";
    if (pendingPosition !== setupOf(draft.snapshot, uuid).pendingPosition) draft.setUp(uuid, { pendingPosition });
  }
}

/**
 * Each combatant owes one turn for every round in which theirs has begun. That is read off the tracker and not counted
 * from events, so a jump, a rewind or a change of GM neither repeats a turn nor loses one.
 */
export function playTurns(draft: Draft): void {
  for (const { uuid } of draft.world.people) {
    const { turn } = setupOf(draft.snapshot, uuid);
    const round = draft.snapshot.actors.get(uuid)?.turn?.round ?? 0;
    if (!turn || round <= turn.round) continue;
    for (let owed = Math.min(round - turn.round, LIMITS.roundsInJump); owed > 0; owed--) {
      if (!hasTurnHazard(draft.snapshot.rules, personIn(draft.world, uuid))) break;
      acceptPending(draft, (person) => person.uuid === uuid);
      draft.world = startTurn(draft.world, uuid, draft.step());
    }
    draft.setUp(uuid, { turn: { ...turn, round } });
  }
}
