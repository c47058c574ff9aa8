import type { Person } from "../../core/person.js";
import { DAY } from "../../core/time.js";
import { firstDueAt, postpone } from "../../core/timers.js";
import type { World } from "../../core/world.js";
import { applyExposure, runnable } from "./apply-exposure.js";
import type { Draft } from "../ledger/draft.js";
import type { Clock } from "../storage/ledger.js";
import type { Snapshot } from "../read/snapshot.js";
import { acceptOvertaken, playTurns } from "./turns.js";

/** What this window saw happen since it last settled. Ticks with nothing due are not written, so only it knows. */
export interface Witness {
  /** The world time up to which all was settled, or null if this window does not know. */
  readonly seenTime: number | null;
  /** The world time at which documents first changed. */
  readonly changedTime: number | null;
  /** The longest single step that the clock took. */
  readonly longestStep: number;
  readonly justUndone: boolean;
}

export const nextDueAt = (world: World): number =>
  world.people.reduce((first, person) => Math.min(first, firstDueAt(person)), Infinity);

export type Question = "leap" | "rewind";

/** What the GM has yet to answer about the clock, and the span in question. */
export function questionOf({
  clock,
  worldTime,
}: Pick<Snapshot, "clock" | "worldTime">): { kind: Question; seconds: number } | null {
  const now = worldTime + clock.offset;
  if (clock.leap) return { kind: "leap", seconds: now - clock.leap.from };
  const back = (clock.rewoundFrom ?? now) - now;
  return back > DAY ? { kind: "rewind", seconds: back } : null;
}

function settledUpTo({ clock, world }: Snapshot, now: number, { seenTime }: Witness): number {
  if (clock.leap) return clock.leap.from;
  if (seenTime !== null) return seenTime + clock.offset;
  return Math.max(clock.settledAt, Math.min(now, nextDueAt(world) - 1));
}

/** Someone who was in a compendium or another world, or whose data was unreadable, owes nothing for that time. */
function readmit(person: Person, snapshot: Snapshot, worldId: string, from: number): Person {
  const origin = snapshot.origins.get(person.uuid);
  if (!origin) return person;
  const away = firstDueAt(person) < from || (origin.world !== worldId && origin.at > from);
  const back = away ? postpone(person, from - origin.at) : person;
  return runnable(snapshot.rules, back, back.conditions) !== back.conditions
    ? { ...back, pausedAt: back.pausedAt ?? from }
    : back;
}

function readClock(draft: Draft, from: number, now: number, witness: Witness, askAnyway: boolean): Clock {
  const { clock, leapSeconds } = draft.snapshot;
  if (clock.leap && now >= clock.leap.to) return clock;
  const due = nextDueAt(draft.world);
  const step = clock.leap || witness.seenTime === null ? now - from : Math.min(now - from, witness.longestStep);
  const leap = askAnyway || (step > leapSeconds && due <= now) ? { from, to: now } : null;
  const furthest = Math.max(from, clock.rewoundFrom ?? from);
  return { ...clock, leap, rewoundFrom: now < furthest && due < Infinity ? furthest : null };
}

/**
 * Catches up with whatever happened outside the module: the clock, the tracker, tokens, gear and hit points. Time that
 * passed before a change is charged under the old conditions. With `askAnyway` the span is put to the GM, not run.
 */
export function settle(draft: Draft, worldId: string, witness: Witness, askAnyway = false): void {
  const { snapshot } = draft;
  const now = snapshot.worldTime + snapshot.clock.offset;
  const from = settledUpTo(snapshot, now, witness);
  draft.world = {
    ...draft.world,
    people: draft.world.people.map((person) => readmit(person, snapshot, worldId, from)),
  };

  const clock = readClock(draft, from, now, witness, askAnyway);
  const until = clock.leap?.from ?? now;
  draft.change({ clock });
  draft.from = Math.min(from, until);
  draft.world = { ...draft.world, at: draft.from };

  if (!witness.justUndone) acceptOvertaken(draft);

  const changedAt = (witness.changedTime ?? Infinity) + clock.offset;
  for (const at of changedAt < until ? [Math.max(draft.from, changedAt), until] : [until]) {
    draft.advance(at);
    applyExposure(draft, { forgiven: witness.justUndone });
  }
  playTurns(draft);
  if (draft.events.length) applyExposure(draft);
}
