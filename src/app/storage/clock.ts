import * as v from "valibot";
import { finite, values } from "./schemas.js";

const text = v.string();

/** Time that has not been counted, and that the GM can still apply to those who were in harm's way, as they then were. */
const leapSchema = v.object({
  kind: v.picklist(["leap", "unseen"]),
  seconds: finite,
  /** The hazard time and the world time at which it began. */
  at: finite,
  worldTime: finite,
  /** An Undo has just taken back something that came before it. */
  undermined: v.optional(v.boolean()),
  /** The vehicles that were on a journey. */
  underWay: v.optional(v.array(text), []),
  /** The vessels in which a schedule could reach someone: what their hulls kept out, and the places around them. */
  vessels: v.optional(
    v.array(v.object({ uuid: text, breached: v.boolean(), holed: v.boolean(), around: v.array(text) })),
  ),
  people: v.array(
    v.object({
      uuid: text,
      conditions: values,
      granted: v.array(v.object({ trait: text, source: text })),
      switches: v.optional(v.array(text), []),
      shelters: v.optional(v.record(text, v.unknown()), {}),
      supply: v.record(text, text),
      vehicle: v.optional(text),
      /** The countdowns that they had, such as a death clock. */
      countdowns: v.optional(v.array(v.object({ hazard: text, subject: text }))),
      /** What they had left of a suit's air, or the like. */
      reserves: v.optional(v.array(v.object({ hazard: text, lengthSeconds: finite, leftSeconds: finite })), []),
      /** Where a schedule reached them: the places that they were in. */
      around: v.optional(v.array(text)),
    }),
  ),
});

export type Leap = v.InferOutput<typeof leapSchema>;

export const secondsIn = (leaps: readonly Leap[]): number => leaps.reduce((sum, { seconds }) => sum + seconds, 0);

export const clockSchema = v.object({
  /** Hazard time is world time plus this, so that a span can be forgiven or taken back in one write. */
  offset: finite,
  /** The world time at the end of the last operation. */
  worldTime: finite,
  /** After a rewind, hazard time stands here until the clock is back at it. */
  floor: v.nullable(finite),
  /** The GM has said to leave it standing. */
  keepWaiting: v.boolean(),
  /** The spans that wait for the GM's answer, oldest first. */
  leaps: v.array(leapSchema),
  /** The game whose time this is, and the hazard time at which each other game was left. */
  game: v.nullable(text),
  parked: v.record(text, finite),
});

export type Clock = v.InferOutput<typeof clockSchema>;

export const NEW_CLOCK: Clock = {
  offset: 0,
  worldTime: 0,
  floor: null,
  keepWaiting: false,
  leaps: [],
  game: null,
  parked: {},
};

export const hazardTime = (clock: Clock, worldTime: number): number =>
  Math.max(clock.floor ?? -Infinity, worldTime + clock.offset);

/** How far the world's clock has to go before hazard time moves again. */
export const lagOf = (clock: Clock, worldTime: number): number =>
  hazardTime(clock, worldTime) - worldTime - clock.offset;

/** The clock on which this world time is this hazard time, and `lag` seconds short of moving it. */
export const setClock = (clock: Clock, worldTime: number, at: number, lag: number): Clock => ({
  ...clock,
  offset: at - worldTime - lag,
  floor: lag > 0 ? at : null,
  keepWaiting: clock.keepWaiting && lag > 0,
});

/** Each game's clocks stand still while the world runs another. */
export function clockFor(game: string, clock: Clock, worldTime: number): Clock {
  if (clock.game === null || clock.game === game) return clock;
  const now = hazardTime(clock, worldTime);
  const { [game]: left = now, ...others } = clock.parked;
  return {
    ...setClock(clock, worldTime, left, 0),
    worldTime,
    leaps: [],
    game,
    parked: { ...others, [clock.game]: now },
  };
}
