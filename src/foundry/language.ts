import { ownId, statusOfBadge } from "../core/own/ids.js";
import type { RuleSet } from "../core/rules.js";
import type { Refusal, Word, Words } from "../core/refusal.js";
import { DAY, HOUR, MINUTE } from "../core/time.js";
import type { Checked } from "../core/texts.js";
import { statusWith } from "./statuses.js";

const UNITS = [
  ["days", DAY],
  ["hours", HOUR],
  ["minutes", MINUTE],
  ["seconds", 1],
] as const;

export const languageKey = <Key extends string>(key: Checked<Key>): string => `HH.${key}`;

let spoken: Pick<RuleSet, "id" | "ownNames"> = { id: "" };

/** A game's own text, under `games.<id>`, comes before the shared one of that name. */
export const speakFor = (rules: RuleSet): void => void (spoken = rules);

/** The text for what comes of the GM's own hazards and supplies, or of a status that one gives. */
function ownText(key: string, words: Words): string | undefined {
  const group = key.slice(0, key.indexOf("."));
  const id = key.slice(group.length + 1);
  const status = group === "badge" ? statusOfBadge(id) : undefined;
  if (status !== undefined) return statusWith(status)?.name ?? status;
  if (!id.startsWith(ownId(""))) return undefined;
  const own = words.hazardName ?? spoken.ownNames?.get(id) ?? t("library.hazard");
  const [, part] = id.split(":");
  if (part) return t(`own.${part}.${group}`, { ...words, own });
  return group === "trait" ? t("library.protection", { name: own }) : say(own);
}

/** Plain text, never markup: whoever puts it on a page escapes it. */
export function t<Key extends string>(key: Checked<Key>, words: Words = {}): string {
  const filled = Object.entries(words).map(([name, word]) => [name, say(word)] as const);
  const games = `HH.games.${spoken.id}.${key}`;
  return (
    ownText(key, words) ?? game.i18n.format(game.i18n.has(games) ? games : languageKey(key), Object.fromEntries(filled))
  );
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

/** Slow to make, and a window keeps its language until it is reloaded. */
let numbers: Intl.NumberFormat | undefined;

export function say(word: Word): string {
  if (typeof word === "string") return word;
  if (typeof word === "number") {
    numbers ??= new Intl.NumberFormat(game.i18n.lang, { maximumFractionDigits: 3, useGrouping: false });
    return numbers.format(word).replace("-", "−");
  }
  return "key" in word ? t(word.key) : spanText(word.seconds);
}

export const signed = (number: number): string => (number < 0 ? "−" : "+") + say(Math.abs(number));

/** One that is about an entry of an imported file names that too. */
export function explain({ code, words }: Refusal): string {
  const reason = t(`refusal.${code}`, words);
  const { file = "", entry } = words;
  return entry === undefined ? reason : t("refusal.badEntry", { file, name: entry, reason });
}

/** Foundry draws a notification as markup. */
export function notify(text: string, level: "info" | "warn" = "warn"): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}
