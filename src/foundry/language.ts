import type { Refusal, Word, Words } from "../core/refusal.js";
import { DAY, HOUR, MINUTE } from "../core/time.js";
import type { Checked } from "../core/texts.js";

const UNITS = [
  ["days", DAY],
  ["hours", HOUR],
  ["minutes", MINUTE],
  ["seconds", 1],
] as const;

export const languageKey = <Key extends string>(key: Checked<Key>): string => `HH.${key}`;

let gameId = "";

/** A game's own text, under `games.<id>`, comes before the shared one of that name. */
export const speakFor = (id: string): void => void (gameId = id);

/** Plain text, never markup: whoever puts it on a page escapes it. */
export function t<Key extends string>(key: Checked<Key>, words: Words = {}): string {
  const filled = Object.entries(words).map(([name, word]) => [name, say(word)] as const);
  const own = `HH.games.${gameId}.${key}`;
  return game.i18n.format(game.i18n.has(own) ? own : languageKey(key), Object.fromEntries(filled));
}

/** "3 d 4 h", in at most `units` neighbouring units. */
export function spanText(seconds: number, units: number = UNITS.length): string {
  let left = Math.max(0, Math.ceil(seconds));
  const parts = UNITS.map(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    return { unit, count };
  });
  const shown = parts.slice(parts.findIndex(({ count }) => count > 0)).slice(0, units);
  return shown
    .filter(({ count }, index) => count > 0 || index === 0)
    .map(({ unit, count }) => game.i18n.format(languageKey(`span.${unit}`), { count: String(count) }))
    .join(" ");
}

export function say(word: Word): string {
  if (typeof word === "string") return word;
  if (typeof word === "number")
    return word.toLocaleString(game.i18n.lang, { maximumFractionDigits: 3, useGrouping: false }).replace("-", "−");
  return "key" in word ? t(word.key) : spanText(word.seconds);
}

export const signed = (number: number): string => (number < 0 ? "−" : "+") + say(Math.abs(number));

export const explain = (refusal: Refusal): string => t(`refusal.${refusal.code}`, refusal.words);

/** Foundry draws a notification as markup. */
export function notify(text: string, level: "info" | "warn" = "warn"): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
