// Which steps of the clock count.
import assert from "node:assert/strict";
import { PARTY } from "../campaign.js";
import { inAcid, isScheduled, isUrgent, occupiedPlaces, play, scheduledPlaces, settle } from "./harm.js";
import { heldOn, leaveScenes, statesHarm } from "./presence.js";
import { DAY } from "./state.js";

export const LEAP = DAY;

const MOST_GUESSES = 4;

/** Day and night follow the calendar, whatever counts. */
function jumpTo(state, time) {
  if (time === state.time) return;
  state.time = time;
  settle(state, { admits: false });
}

export function setUncounted(state, seconds) {
  if (seconds > state.uncounted) state.uncountedAt = state.at;
  state.uncounted = seconds;
}

const hasClock = ({ notes, lost }, only) =>
  Object.entries(notes.sheets).some(
    ([uuid, { runs, clocks }]) =>
      uuid !== lost && runs && clocks.some((clock) => (clock.dueAt !== null || clock.perTurn) && only(clock)),
  );

export const isHarmRunning = (state) =>
  hasClock(state, ({ harmful, id }) => harmful || id === "rations") ||
  occupiedPlaces(state).some((uuid) => isScheduled(state.places[uuid]) && statesHarm(state, uuid));

function isWholePartyHeld(state) {
  const living = PARTY.filter((uuid) => !state.people[uuid].dead);
  return living.length > 0 && living.every((uuid) => heldOn(state, uuid));
}

function counts(state, seconds, kind) {
  if (state.paused) return false;
  if (kind === "tracker") return true;
  if (PARTY.some((uuid) => uuid !== state.lost && isUrgent(state.people[uuid]))) return false;
  // Whoever refuses writes may or may not be in play.
  if (!state.lost && isWholePartyHeld(state)) return false;
  const matters = hasClock(state, () => true) || scheduledPlaces(state).length > 0;
  return !matters || (kind === "outside" && seconds <= LEAP);
}

/** What reaches back to the uncounted time takes that back. For the rest, hazards wait. */
function rewind(state, seconds, kind) {
  const taken = kind !== "tracker" && seconds > state.at - state.uncountedAt ? Math.min(state.uncounted, seconds) : 0;
  state.uncounted -= taken;
  state.lag = isHarmRunning(state) ? state.lag + seconds - taken : 0;
}

/** `kind` is "outside", "tracker" or "unseen". Where dice may have made someone urgent, it counts as far as the ledger's. */
export function stepClock(state, moved, kind) {
  const { at, time, lag, notes } = state;
  const seconds = Math.max(0, moved - lag);
  if (moved < 0) rewind(state, -moved, kind);
  else state.lag = Math.max(0, lag - moved);
  if (seconds > 0 && counts(state, seconds, kind)) {
    jumpTo(state, time + lag);
    const isUnsure = kind !== "tracker" && notes.mayBeUrgent;
    play(
      state,
      isUnsure ? Math.min(seconds, Math.max(0, notes.until - at)) : seconds,
      kind === "tracker" ? kind : "outside",
    );
  }
  const rest = seconds - (state.at - at);
  if (state.at > at) notes.cutOff += rest;
  setUncounted(state, state.uncounted + rest);
  jumpTo(state, time + moved);
}

/** Plays the seconds that were `passed` of those that were `asked` for, starting with the calendar at `from`. */
export function pass(state, { asked, passed }, from) {
  const { at } = state;
  const burning = inAcid(state);
  state.paused = false;
  leaveScenes(state);
  settle(state);
  let isStopped = inAcid(state).some((uuid) => !burning.includes(uuid));
  if (!isStopped) {
    jumpTo(state, from);
    isStopped = play(state, passed, "pass");
  }
  assert.equal(state.at - at, passed, "time: Pass time went on past something to decide");
  assert.ok(passed === asked || isStopped || state.notes.mayHaveStopped(), "time: Pass time stopped for nothing");
}

export function passUncounted(state, passed) {
  const { time, uncounted } = state;
  pass(state, { asked: uncounted, passed }, time - uncounted);
  state.uncounted -= passed;
  jumpTo(state, time);
}

/** Tells the time that passes from our own steps of the clock, and from the steps that cross those on the wire. */
export class Wire {
  /** The time that the calendar shows, and that it should show. */
  #shown = 0;
  #meant = 0;
  #ours = { operation: null, old: 0, landed: -Infinity };
  /** How often a step from another window has been taken to cross that one. */
  #guesses = 0;

  /** Returns the seconds that `passed`, and those by which the calendar has `slipped` besides. */
  hear({ time, ours, step, from, byTracker }, milliseconds) {
    const shown = this.#shown;
    this.#shown = time;
    if (ours) {
      if (ours.operation !== this.#ours.operation) [this.#meant, this.#guesses] = [this.#meant + ours.seconds, 0];
      this.#ours = { operation: ours.operation, old: shown, landed: milliseconds };
      // A short tick that our step has overwritten is not made up for.
      const lost = this.#meant - time;
      const slipped = Math.abs(lost) <= Math.min(300, Math.abs(ours.seconds) / 2) ? -lost : 0;
      this.#meant += slipped;
      return { passed: 0, slipped };
    }
    const old = shown === this.#meant ? this.#ours.old : shown;
    const isInTime = shown !== this.#meant || milliseconds - this.#ours.landed < 2_000;
    const hasCrossed = isInTime && !byTracker && Math.abs(time - old) < Math.abs(time - this.#meant);
    const passed = from !== undefined ? step : hasCrossed ? Math.max(0, time - old) : time - this.#meant;
    const isGuess = hasCrossed && from === undefined && shown === this.#meant;
    this.#meant += passed;
    if (!isGuess || ++this.#guesses < MOST_GUESSES) return { passed, slipped: 0 };
    // The calendar is left with the time that it shows.
    const slipped = time - this.#meant;
    [this.#meant, this.#ours.landed] = [time, -Infinity];
    return { passed, slipped };
  }
}
