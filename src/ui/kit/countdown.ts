import { onWorldClock, type Snapshot } from "../../app/world/snapshot.js";
import { levelOf, percentLeft, type Level, type Stakes } from "../../app/clock/levels.js";
import { spanText, t } from "../../foundry/language.js";

/** For `templates/countdown.hbs`. Only a clock that counts down to harm has a level. */
export interface Countdown extends Partial<Stakes> {
  readonly text: string;
  /** On the world's clock. Without this, it does not follow the clock. */
  readonly due?: number;
  /** What was left when it was drawn. One that goes by turns has none. */
  readonly seconds?: number;
  readonly level?: Level;
  /** The level in words. */
  readonly hint?: string;
  readonly percent?: number;
}

export const atLevel = (level: Level) => ({ level, hint: level === "calm" ? "" : t(`level.${level}`) });

export const urgency = (leftSeconds: number, stakes: Stakes) => ({
  ...atLevel(levelOf(leftSeconds, stakes)),
  percent: percentLeft(leftSeconds, stakes),
});

/** It follows the world's clock, unless that is not being counted. */
export function countdown(snapshot: Snapshot, dueAt: number, stakes?: Stakes): Countdown {
  const due = snapshot.clock.stopped ? undefined : onWorldClock(snapshot, dueAt);
  const left = due === undefined ? dueAt - snapshot.world.at : due - snapshot.worldTime;
  return { due, seconds: left, text: spanText(left, 2), ...(stakes && { ...stakes, ...urgency(left, stakes) }) };
}

function tickOne(element: HTMLElement, worldTime: number): boolean {
  const { hhDue, hhLength, hhMortal, hhLevel } = element.dataset;
  const left = Number(hhDue) - worldTime;
  const text = spanText(left, 2);
  const stakes = hhLength ? { lengthSeconds: Number(hhLength), mortal: hhMortal !== undefined } : undefined;
  if (element.textContent === text && (!stakes || levelOf(left, stakes) === hhLevel)) return false;
  element.textContent = text;
  if (stakes) {
    const { level, hint, percent } = urgency(left, stakes);
    element.dataset.hhLevel = level;
    element.title = hint;
    element.style.setProperty("--hh-left", `${percent}%`);
  }
  return true;
}

/** Rewrites the countdowns that have changed, from what their markup says. Returns whether any has. */
export function tickCountdowns(root: HTMLElement, worldTime: number): boolean {
  const countdowns = [...root.querySelectorAll<HTMLElement>("[data-hh-due]")];
  return countdowns.filter((each) => tickOne(each, worldTime)).length > 0;
}
