import type { Person } from "../../core/person.js";
import { hazardOf, passThrough } from "../../core/timeline.js";
import { firstDueAt, held, postpone, putTimer } from "../../core/timers.js";
import type { Draft } from "../world/draft.js";
import { withCastOf, type Board } from "../world/board.js";
import { layOut, type Layout } from "../world/layout.js";
import { runnable } from "../world/needs.js";
import { PARTY, partyPlace } from "../world/places.js";
import type { Snapshot } from "../world/snapshot.js";
import { hazardTime } from "../storage/clock.js";
import { admitEndangered } from "../exposure/admit.js";
import { applyExposure } from "../exposure/apply.js";
import { noteArrivals, type Crossing } from "../exposure/arrivals.js";
import { moveClock, stopWaitingIfSafe } from "../clock/steps.js";
import { noteLastMaps } from "../presence/last-maps.js";
import { reviseLeaps } from "../clock/leap.js";
import { endStays } from "../presence/still-there.js";
import { forgiveMissedTurns, noteOpenRolls, playTurns } from "../combat/turns.js";
import { isSameBoard, type Testimony } from "./witness.js";
import { noteHulls, withKnownHulls } from "../ships/hulls.js";
import { parkBeforeDry } from "../exposure/journeys.js";
import { phaseAt } from "../../core/calendar.js";
import { keepBegun, settleSchedules } from "../schedules/play.js";

/** The clocks of an add-on that is switched off stand from the last moment that was seen, and go on when it is back. */
function holdUnknown(person: Person, { rules }: Snapshot, from: number): Person {
  for (const timer of person.timers) {
    if (timer.dueAt === null || hazardOf(rules, timer)) continue;
    person = putTimer(person, held(timer, Math.min(person.pausedAt ?? from, timer.dueAt)));
  }
  return person;
}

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
  const party = now.places.get(PARTY) ?? partyPlace(now.rules, { conditions: {} });
  return layOut(now.rules, party, { ...board, contents }, now.actors.values());
}

function look(draft: Draft, board: Board, crossing?: Crossing): void {
  const previous = withKnownHulls(draft.snapshot);
  const reported = draft.events.length;
  draft.change(layoutAt(draft.before, crossing ? midway(board, crossing) : board));
  noteHulls(draft);
  endStays(draft);
  noteLastMaps(draft, previous);
  admitEndangered(draft, previous);
  noteArrivals(draft, previous, crossing);
  applyExposure(draft, { previous });
  if (crossing) {
    const step = draft.step();
    const people = draft.world.people.map((person, index) =>
      passThrough(previous.world.people[index] ?? person, person, step),
    );
    draft.world = { ...draft.world, people };
    return look(draft, board);
  }
  playTurns(draft);
  if (draft.events.length > reported) applyExposure(draft);
}

function start(draft: Draft, worldTime: number): void {
  draft.from = hazardTime(draft.snapshot.clock, worldTime);
  draft.change({ world: { ...draft.world, at: draft.from }, phase: phaseAt(draft.snapshot.calendar, worldTime) });
}

/** After an Undo, people take on the surroundings in which `board` has them, and nothing else happens. */
export function resume(draft: Draft, board: Board): void {
  const { before } = draft;
  const { worldTime } = before.clock;
  draft.change({ worldTime, ...layoutAt(before, withCastOf(board, before.board)) });
  start(draft, worldTime);
  noteHulls(draft, { silently: true });
  keepBegun(draft);
  parkBeforeDry(draft);
  applyExposure(draft, { forgiven: true });
  reviseLeaps(draft);
  noteOpenRolls(draft, { afresh: true });
}

/**
 * Catches up with whatever happened outside the module: the clock, the tracker, tokens, gear and hit points. It goes
 * in the order in which they happened, so that time is charged under the conditions that then held.
 */
export function catchUp(draft: Draft, worldId: string, testimony: Testimony, options: { askAnyway?: boolean }): void {
  const { before } = draft;
  // The time before a change of game belongs to the other game.
  const isNewGame = before.clock !== before.head.shared.clock;
  let seen = isNewGame ? before.worldTime : testimony.worldTime;
  start(draft, seen);
  draft.world = {
    ...draft.world,
    people: draft.world.people.map((person) =>
      readmit(holdUnknown(person, before, draft.from), before, worldId, draft.from),
    ),
  };
  draft.change(layoutAt(before, testimony.board));
  forgiveMissedTurns(draft);

  const log = isNewGame ? [] : testimony.log;
  for (const entry of log) {
    if (entry.kind === "board") look(draft, entry.board, entry.crossing);
    else {
      moveClock(draft, seen, entry, options);
      seen = entry.worldTime;
    }
  }
  if (!isNewGame && testimony.slip !== 0) {
    const { clock } = draft.snapshot;
    draft.change({ clock: { ...clock, offset: clock.offset - testimony.slip } });
    seen += testimony.slip;
  }
  const last = log.at(-1);
  const isUpToDate = last?.kind === "board" && seen === before.worldTime && draft.snapshot.actors === before.actors;
  moveClock(draft, seen, { kind: "tick", worldTime: before.worldTime }, options);
  if (!isUpToDate) look(draft, before.board);
  draft.advance(draft.world.at);
  settleSchedules(draft);
  stopWaitingIfSafe(draft);
}
