// Foundry stores the time that a window sends, which is the time that it knew plus its step. A calendar's tick that was
// sent before our step reached its window therefore puts the old time back. Such a tick is stale.
import type { OurStep, Wire } from "../ports.js";
import { TICK_SECONDS } from "./questions.js";

/** So long after our step, a stale tick may still be on its way. */
const WATCH_MS = 10_000;
/** A module that undoes our step this often keeps a time of its own, and is left to it. */
const MOST_CROSSINGS = 25;

/** So many ticks may be lost where our write overwrites them. */
const TICKS_LET_GO = 3;

const isTick = (seconds: number) => seconds > 0 && seconds <= TICK_SECONDS;

export interface Telling {
  readonly byTracker?: boolean;
  /** What the step was marked with, if a window of ours made it. */
  readonly ours?: OurStep;
}

/** Tells the time that passes from our own steps of the clock and from the ticks that cross them. Every GM's window has one. */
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
  /** The times that a stale tick would go on from. Empty while none is expected. */
  #oldTimes: number[] = [];
  /** The length of the calendar's last tick. */
  #pace: number | null = null;
  #watches = 0;

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  get isOverruled(): boolean {
    return this.crossings >= MOST_CROSSINGS;
  }

  /** The clock has moved by `seconds`. Returns how much of that is time that passed. */
  hear(worldTime: number, seconds: number, { byTracker, ours }: Telling, { isWriting = false }): number {
    const earlier = worldTime - seconds;
    const meant = earlier + this.owed;
    if (ours) {
      this.#noteOurs(ours, earlier, worldTime);
      return 0;
    }
    const isRacing = isWriting || this.crossings > 0;
    const offPace = (span: number) => Math.abs(span - (this.#pace ?? 0));
    // A tick goes on from the time that makes it most like the calendar's last, or if its pace has changed, the shortest.
    const isShorter = (from: number) =>
      offPace(seconds) !== 0 && isTick(worldTime - from) && worldTime - from < seconds;
    const isLikelier = (from: number) =>
      !isTick(seconds) || offPace(worldTime - from) < offPace(seconds) || isShorter(from);
    const [old] = (byTracker ? [] : this.#oldTimes)
      .filter((each) => this.#isStale(worldTime, each, meant, isRacing) && isLikelier(each))
      .sort((a, b) => offPace(worldTime - a) - offPace(worldTime - b));
    if (old !== undefined) {
      const passed = Math.max(0, worldTime - old);
      if (this.owed === 0) this.crossings++;
      this.#pace ??= passed || null;
      this.owed = meant + passed - worldTime;
      this.#oldTimes = [old + passed, ...this.#oldTimes.filter((each) => each !== old)];
      this.#keepWatch();
      return passed;
    }
    // On a slow connection, ticks that go on from our step come by turns with stale ones.
    const sinceMeant = worldTime - meant;
    const isMilder = offPace(seconds) !== 0 && sinceMeant >= 0 && sinceMeant < seconds;
    if (Math.abs(sinceMeant) <= TICK_SECONDS && (offPace(sinceMeant) < offPace(seconds) || isMilder)) {
      this.owed = 0;
      return sinceMeant;
    }
    if (isTick(seconds) && !byTracker) this.#pace = seconds;
    // A window's writes keep their order, so a calendar that has seen our step has no stale tick on its way.
    if (seconds !== 0 && this.crossings === 0) this.#oldTimes = [];
    return seconds;
  }

  /** Stops putting the clock right, and accepts the time that it now shows. */
  giveUp(): void {
    this.owed = 0;
    this.crossings = 0;
    this.#oldTimes = [];
  }

  #noteOurs(ours: OurStep, earlier: number, worldTime: number): void {
    const isNew = ours.operation !== this.step?.operation;
    const missed = earlier + this.owed + (isNew ? ours.seconds : 0) - worldTime;
    const isCalm = isNew && this.crossings === 0;
    this.#oldTimes = [earlier, ...(isCalm ? [] : this.#oldTimes.filter((each) => each !== earlier))];
    if (isNew) this.crossings = 0;
    this.step = ours;
    this.landed++;
    // Our write can overwrite another's in turn. Making up for each tick would never end under a running calendar.
    const aFewTicks = Math.min(TICK_SECONDS, TICKS_LET_GO * (this.#pace ?? Infinity));
    this.owed = Math.abs(missed) > aFewTicks ? missed : 0;
    this.#keepWatch();
  }

  /** Once the race is over, a step to the old time or before it was made on purpose. */
  #isStale(worldTime: number, old: number, meant: number, isRacing: boolean): boolean {
    const sinceOld = worldTime - old;
    const sinceMeant = worldTime - meant;
    if (Math.abs(sinceOld) > TICK_SECONDS || (sinceOld <= 0 && !isRacing) || sinceMeant === this.#pace) return false;
    if (sinceOld === this.#pace) return true;
    if (sinceMeant === 0) return false;
    // Where it could be a tick from either time, the shorter one is the harmless reading.
    if (isTick(sinceMeant)) return isRacing && isTick(sinceOld) && sinceOld < sinceMeant;
    return Math.abs(sinceOld) < Math.abs(sinceMeant) || (isRacing && isTick(sinceOld));
  }

  #keepWatch(): void {
    const watch = ++this.#watches;
    void this.#wire.wait(WATCH_MS).then(() => watch === this.#watches && this.giveUp());
  }
}
