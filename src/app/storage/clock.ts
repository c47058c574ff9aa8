import * as v from "valibot";
import { finite } from "./schemas.js";

export const clockSchema = v.object({
  /** Hazard time is world time plus this, so that a span can be left out or taken back in one write. */
  offset: finite,
  /** The world time at the end of the last operation. */
  worldTime: finite,
  /** Where hazard time stands while it is stopped, or while it waits for a clock that has gone back. */
  floor: v.nullable(finite),
  /** The GM has said to let it wait. */
  keepWaiting: v.boolean(),
  /** Outside steps only add to the uncounted time, with no need of a write. */
  stopped: v.boolean(),
  /** An outside step has been undone. Nothing counts until the GM resumes, or passes time. */
  paused: v.boolean(),
  uncounted: finite,
  /** The hazard time at which that last grew. */
  uncountedAt: finite,
  /** The game whose time this is, and the hazard time at which each other game was left. */
  game: v.nullable(v.string()),
  parked: v.record(v.string(), finite),
});

export type Clock = v.InferOutput<typeof clockSchema>;

export const NEW_CLOCK: Clock = {
  offset: 0,
  worldTime: 0,
  floor: null,
  keepWaiting: false,
  stopped: false,
  paused: false,
  uncounted: 0,
  uncountedAt: 0,
  game: null,
  parked: {},
};

/** What a stored clock says at one world time. */
export interface ClockReading {
  /** Hazard time. */
  readonly at: number;
  /** How far the world's clock has to go before hazard time can move again. */
  readonly lag: number;
  readonly uncounted: number;
  readonly uncountedAt: number;
  readonly stopped: boolean;
}

export function readClock({ offset, floor, stopped, uncounted, uncountedAt }: Clock, worldTime: number): ClockReading {
  const free = worldTime + offset;
  const at = floor !== null && (stopped || floor > free) ? floor : free;
  return free > at
    ? { at, lag: 0, uncounted: uncounted + free - at, uncountedAt: at, stopped }
    : { at, lag: at - free, uncounted, uncountedAt, stopped };
}

/** Sums of fractional seconds differ by less than this. */
const ROUNDING = 1e-4;

/** The clock that reads so at this world time. It is the same object if it does already, so that nothing is written. */
export function setClock(clock: Clock, worldTime: number, parts: Partial<ClockReading>): Clock {
  const old = readClock(clock, worldTime);
  const { at, lag, uncounted, uncountedAt, stopped } = { ...old, ...parts };
  const moved = Math.abs(at - old.at) + Math.abs(lag - old.lag) + Math.abs(uncounted - old.uncounted);
  if (stopped === old.stopped && moved < ROUNDING) return clock;
  const floor = lag > 0 || stopped ? at : null;
  return {
    ...clock,
    offset: at - worldTime - lag,
    floor,
    stopped,
    uncounted,
    uncountedAt,
    keepWaiting: clock.keepWaiting && lag > 0,
  };
}

/** Each game's clocks stand still while the world runs another. */
export function clockFor(game: string, clock: Clock, worldTime: number): Clock {
  if (clock.game === null || clock.game === game) return clock;
  const now = readClock(clock, worldTime).at;
  const { [game]: at = now, ...others } = clock.parked;
  return { ...NEW_CLOCK, offset: at - worldTime, worldTime, game, parked: { ...others, [clock.game]: now } };
}
