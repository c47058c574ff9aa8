import { phaseAt } from "../../core/calendar.js";
import type { Person } from "../../core/person.js";
import { holdUnknown } from "../../core/retime.js";
import { firstDueAt, postpone } from "../../core/timers.js";
import { moveClock, settleClock, settleStop } from "../clock/steps.js";
import { forgiveMissedTurns, noteOpenRolls, playTurns } from "../combat/turns.js";
import { admitEndangered, admitInjured, noteArrivals, type Crossing } from "../exposure/admit.js";
import { applyExposure } from "../exposure/apply.js";
import { crossHazards, moveTokensAlong } from "../exposure/motion.js";
import { adoptCarriedHazards } from "../library/carried.js";
import { followTokens, rejoinTokens } from "../presence/tokens.js";
import { settleSchedules } from "../schedules/running.js";
import { noteHulls, withKnownHulls } from "../ships/hulls.js";
import { readClock } from "../storage/clock.js";
import { BLANK_PLACE } from "../storage/place.js";
import { withCastOf, type Board } from "../world/board.js";
import type { Draft } from "../world/draft.js";
import { layOut, type Layout } from "../world/layout.js";
import { runnable } from "../world/person.js";
import { PARTY, partyPlace } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { readVehicle } from "../world/vehicle.js";
import { isSameBoard, type Sighting, type Testimony } from "./witness.js";

/** Someone who was in a compendium or another world, or whose data was unreadable, owes nothing for that time. */
function readmit(person: Person, snapshot: Snapshot, worldId: string, from: number): Person {
  const origin = snapshot.origins.get(person.uuid);
  if (!origin || person.pausedAt !== null) return person;
  const wasAway = firstDueAt(person) < from || (origin.world !== worldId && origin.at > from);
  const back = wasAway ? postpone(person, from - origin.at) : person;
  const lacksStat = runnable(snapshot.rules, back, back.conditions) !== back.conditions;
  return lacksStat ? { ...back, pausedAt: from } : back;
}

/** The board with the token in every region that it crossed. */
function midway(board: Board, { token: uuid, behaviours }: Crossing): Board {
  const contents = [...board.contents].map(([scene, { regions, tokens }]) => {
    const moved = tokens.map((token) =>
      token.uuid === uuid ? { ...token, behaviours: [...token.behaviours, ...behaviours] } : token,
    );
    return [scene, { regions, tokens: moved }] as const;
  });
  return { ...board, contents: new Map(contents) };
}

/** Today's actors, on the board as it then was. */
function layoutAt(now: Snapshot, board: Board): Layout {
  if (isSameBoard(board, now.board)) return { board: now.board, places: now.places, actors: now.actors };
  const contents = new Map([...now.board.contents, ...board.contents]);
  const party = now.places.get(PARTY) ?? partyPlace(now.rules, BLANK_PLACE);
  return layOut(now.rules, party, { ...board, contents }, now.actors.values());
}

function look(draft: Draft, { board, crossing, plays }: Omit<Sighting, "kind">): void {
  const previous = withKnownHulls(draft.snapshot);
  const reported = draft.events.length;
  draft.setLayout(layoutAt(draft.before, crossing ? midway(board, crossing) : board));
  followTokens(draft, previous, plays);
  noteHulls(draft);
  admitEndangered(draft, previous);
  admitInjured(draft);
  noteArrivals(draft, previous, crossing);
  applyExposure(draft, { previous });
  if (crossing) {
    crossHazards(draft, previous);
    return look(draft, { board });
  }
  playTurns(draft);
  if (draft.events.length > reported) applyExposure(draft);
  moveTokensAlong(draft);
}

function start(draft: Draft, worldTime: number): void {
  draft.from = readClock(draft.snapshot.clock, worldTime).at;
  draft.change({
    worldTime,
    world: { ...draft.world, at: draft.from },
    phase: phaseAt(draft.snapshot.calendar, worldTime),
  });
}

/** Tells the GM of the seats of those who have been deleted. */
function noteFreedSeats(draft: Draft): void {
  const { actors, heirs, world } = draft.snapshot;
  for (const { uuid, name } of world.vehicles) {
    const stored = readVehicle(actorAt(draft.snapshot, uuid)).vehicle.occupants;
    if (stored.some((each) => !actors.has(heirs.get(each) ?? each)))
      draft.notes.push({ key: "seatFreed", words: { vehicle: name } });
  }
}

/** After an Undo, people take on the surroundings in which `board` has them, and nothing else happens. */
export function refitAfterUndo(draft: Draft, board: Board): void {
  const { before } = draft;
  const { worldTime } = before.clock;
  draft.setLayout(layoutAt(before, withCastOf(board, before.board)));
  start(draft, worldTime);
  rejoinTokens(draft);
  noteHulls(draft, { silently: true });
  // The item is still there, and would otherwise start its clock again at the next look.
  admitInjured(draft);
  applyExposure(draft, { forgiven: true });
  noteOpenRolls(draft, { afresh: true });
  settleClock(draft);
  settleSchedules(draft);
}

/**
 * Plays whatever happened outside the module: the clock, the tracker, tokens, gear and hit points. It goes
 * in the order in which they happened, so that time is charged under the conditions that then held.
 */
export function replay(draft: Draft, worldId: string, testimony: Testimony, options: { setAside?: boolean }): void {
  const { before } = draft;
  // The time before a change of game belongs to the other game.
  const isNewGame = before.clock.game !== before.head.shared.clock.game;
  adoptCarriedHazards(draft);
  start(draft, isNewGame ? before.worldTime : testimony.worldTime);
  const people = draft.world.people.map((person) =>
    readmit(holdUnknown(person, draft.snapshot.rules, person.pausedAt ?? draft.from), before, worldId, draft.from),
  );
  draft.change({ world: { ...draft.world, people }, ...layoutAt(before, testimony.board) });
  forgiveMissedTurns(draft);
  noteFreedSeats(draft);

  const log = isNewGame ? [] : testimony.log;
  for (const entry of log) {
    const { world } = draft;
    if (entry.kind === "board") look(draft, entry);
    else moveClock(draft, entry, options);
    if (draft.world !== world) settleStop(draft);
  }
  if (!isNewGame) draft.setClock(draft.snapshot.worldTime + testimony.slip);

  const { worldTime, actors } = draft.snapshot;
  const isUpToDate = log.at(-1)?.kind === "board" && worldTime === before.worldTime && actors === before.actors;
  moveClock(draft, { kind: "outside", worldTime: before.worldTime }, options);
  if (!isUpToDate) look(draft, { board: before.board });
  draft.advance(draft.world.at);
  settleClock(draft);
  settleSchedules(draft);
}
