import { MINUTE } from "../../core/time.js";
import { lagOf, secondsIn } from "../storage/clock.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";

/** The longest outside step of the clock that counts as a calendar's tick. A longer one is a skip. */
export const TICK_SECONDS = 5 * MINUTE;

export const QUESTION_KINDS = ["leap", "unseen", "rewind", "stillThere"] as const;

/** Where the module cannot know, it has taken the harmless reading, and offers the GM the other. */
export type GMQuestion =
  | { readonly kind: "leap" | "unseen" | "rewind"; readonly seconds: number }
  | { readonly kind: "stillThere"; readonly scene: string; readonly people: readonly string[] };

export function questionsOf(snapshot: Snapshot): GMQuestion[] {
  const { clock, worldTime } = snapshot;
  const questions: GMQuestion[] = [];
  const leap = clock.leaps.at(-1);
  if (leap) questions.push({ kind: leap.kind, seconds: secondsIn(clock.leaps) });
  const lag = lagOf(clock, worldTime);
  if (lag > TICK_SECONDS && !clock.keepWaiting) questions.push({ kind: "rewind", seconds: lag });

  const leftBehind = new Map<string, string[]>();
  for (const { uuid, dead, pausedAt } of snapshot.world.people) {
    const scene = dead || pausedAt !== null ? null : setupOf(snapshot, uuid).leftBehind;
    if (scene && snapshot.places.has(scene)) leftBehind.set(scene, [...(leftBehind.get(scene) ?? []), uuid]);
  }
  for (const [scene, people] of leftBehind) questions.push({ kind: "stillThere", scene, people });
  return questions;
}
