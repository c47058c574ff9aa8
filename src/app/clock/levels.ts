import { HOUR, MINUTE } from "../../core/time.js";

/** How near a harm is. */
export type Level = "calm" | "warning" | "alarm";

/** What is known of a clock that counts down to harm. */
export interface Stakes {
  /** From full to empty. */
  readonly lengthSeconds: number;
  /** It counts down to death. */
  readonly mortal?: boolean;
}

/**
 * A warning for the last hour or the last quarter, and an alarm for the last 15 minutes or the last twentieth,
 * whichever is longer. A death clock is never calm, and its whole last hour is an alarm.
 */
export function levelOf(leftSeconds: number, { lengthSeconds, mortal }: Stakes): Level {
  if (leftSeconds <= Math.max(mortal ? HOUR : 15 * MINUTE, lengthSeconds / 20)) return "alarm";
  return mortal || leftSeconds <= Math.max(HOUR, lengthSeconds / 4) ? "warning" : "calm";
}

/** How full its gauge is. It looks empty only once it is. */
export const percentLeft = (leftSeconds: number, { lengthSeconds }: Stakes): number =>
  Math.min(100, Math.max(0, Math.ceil((100 * leftSeconds) / Math.max(1, lengthSeconds))));
