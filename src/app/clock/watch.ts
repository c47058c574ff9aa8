// Foundry stores the time that a window sends, which is the time that it knew plus its step. A calendar's step that was
// sent before ours reached its window therefore puts the old time back. It has crossed ours on the wire.
import type { OurStep, Wire } from "../ports.js";
import { NOTICE_SECONDS } from "./steps.js";

/** For so long after our step, one from another window is taken to have crossed it if it lands nearer the old time. */
const GUESSING_MS = 2_000;
/** On a slow connection, steps that go on from the old time and from ours can come by turns for this long. */
const WATCHING_MS = 10_000;
/** A module that undoes our step this often keeps a time of its own, and is left to it. */
const MOST_CROSSINGS = 25;
/** A step from another window that is longer than ours may only seem to have crossed it, every time. */
const MOST_GUESSES = 4;

export interface Telling {
  readonly byTracker?: boolean;
  /** What the step was marked with, if a window of ours made it. */
  readonly ours?: OurStep;
  /** The time that it goes on from. Only a window that makes our steps says so of the others that it sends. */
  readonly from?: number;
}

/** Tells the time that passes from our own steps of the clock and from those that cross them. Every GM's window has one. */
export class ClockWatch {
  /** The latest step of ours that this window has seen. */
  step: OurStep | null = null;
  /** How far the clock is from where that step, and the time since, should have left it. */
  owed = 0;
  /** How often that step has been undone. */
  crossings = 0;
  /** How many writes of ours this window has seen. */
  landed = 0;
  readonly #wire: Wire;
  /** The time that a crossing step would go on from. Null once it is too late to guess. */
  #old: number | null = null;
  #guesses = 0;
  #isWatching = false;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  get isOverruled(): boolean {
    return this.crossings >= MOST_CROSSINGS || this.#guesses >= MOST_GUESSES;
  }

  /** How far the writer is still going to move the clock, to put it right. */
  get toCome(): number {
    return this.isOverruled ? 0 : this.owed;
  }

  /** The clock has moved by `seconds`. Returns how much of that is time that passed. */
  hear(worldTime: number, seconds: number, telling: Telling): number {
    const shown = worldTime - seconds;
    if (telling.ours) {
      this.#noteOurs(telling.ours, shown, worldTime);
      return 0;
    }
    if (!this.#isWatching) return seconds;
    const meant = shown + this.owed;
    const from = telling.from ?? this.#guessStart(worldTime, meant, telling);
    const owed = this.#worthMaking(meant - from);
    if (owed !== 0 && this.owed === 0) {
      this.crossings++;
      if (telling.from === undefined) this.#guesses++;
    }
    this.owed = owed;
    // Of two ticks that a calendar sends from one time, the second adds nothing.
    if (owed === 0) return worldTime < from ? worldTime - from : Math.max(0, worldTime - meant);
    if (this.#old !== null) this.#old = worldTime;
    return worldTime - from;
  }

  /** Stops putting the clock right, and accepts the time that it now shows. */
  giveUp(): void {
    this.owed = 0;
    this.#isWatching = false;
  }

  #guessStart(worldTime: number, meant: number, { byTracker }: Telling): number {
    const old = this.owed === 0 ? this.#old : meant - this.owed;
    const hasCrossed = old !== null && !byTracker && Math.abs(worldTime - old) < Math.abs(worldTime - meant);
    return hasCrossed ? Math.min(old, worldTime) : meant;
  }

  /** Writes that overtake each other lose a calendar a few ticks. Making up for those would never end. */
  #worthMaking(seconds: number): number {
    return Math.abs(seconds) > Math.min(NOTICE_SECONDS, Math.abs(this.step?.seconds ?? 0) / 2) ? seconds : 0;
  }

  #noteOurs(ours: OurStep, shown: number, worldTime: number): void {
    const isNew = ours.operation !== this.step?.operation;
    if (isNew) this.crossings = this.#guesses = 0;
    // Our write can overwrite another's in turn.
    const lost = shown + this.owed + (isNew ? ours.seconds : 0) - worldTime;
    this.step = ours;
    this.owed = this.#worthMaking(lost);
    this.#old = shown;
    this.#isWatching = true;
    const landed = ++this.landed;
    void this.#wire.wait(GUESSING_MS).then(() => landed === this.landed && (this.#old = null));
    void this.#wire.wait(WATCHING_MS).then(() => landed === this.landed && this.giveUp());
  }
}
