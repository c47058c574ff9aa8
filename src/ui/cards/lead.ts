import type { Line, Section } from "../../app/cards/card.js";
import type { Title } from "../../app/storage/ledger.js";
import { isPart } from "../../core/own/ids.js";
import type { Word } from "../../core/refusal.js";
import { spanText, t } from "../../foundry/language.js";
import { lineText, listText } from "./words.js";

const DEATHS: readonly Line["kind"][] = ["diedOfInjury", "perished", "dies"];

/** The kinds of line that a table must not miss, worst first. */
const GRAVE: readonly (readonly [icon: string, kinds: readonly Line["kind"][]])[] = [
  ["fa-skull", DEATHS],
  ["fa-heart-pulse", ["fatalInjury", "comatose", "suffocating"]],
  [
    "fa-heart-crack",
    ["broken", "brokeDown", "passedOut", "wentDown", "vacuumCollapse", "wreckedByHit", "wreckedByRam"],
  ],
  ["fa-triangle-exclamation", ["outOfAir", "waterOut", "foodOut", "fuelOut"]],
  ["fa-head-side-virus", ["ownEffect", "ownText"]],
];

const NAMES_SHOWN = 6;
const LINES_SHOWN = 6;

/** The end of any supply ranks with that of water. */
const isAmong = (kinds: readonly string[], { kind }: Line) => kinds.includes(isPart(kind, "out") ? "waterOut" : kind);

export const isGrave = (line: Line): boolean => GRAVE.some(([, kinds]) => isAmong(kinds, line));

/** Those of whom the same is said, under that text, in the order in which the texts come. */
export function byText(sayings: readonly { readonly name: string; readonly text: string }[]) {
  const names = new Map<string, string[]>();
  for (const { name, text } of sayings) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, all]) => ({ text, names: listText(all.slice(0, NAMES_SHOWN), all.length) }));
}

const isDeath = ({ kind }: Line) => DEATHS.includes(kind);
const isFatal = ({ kind }: Line) => kind === "fatalInjury";

const secondsIn = (word: Word | undefined) => (typeof word === "object" && "seconds" in word ? word.seconds : 0);

/** The time that a card or an entry of History tells of. */
export const spanOf = ({ words }: Title): number => secondsIn(words.time);

/** By kind of line, the word that says how long they have to live. */
const TIME_TO_LIVE: Partial<Record<Line["kind"], string>> = { fatalInjury: "limit", suffocating: "time" };

/** A summary does not say when a thing happened, so it counts their time from the end of the span. */
function asOfEnd(line: Line, spanSeconds: number): Line {
  const key = TIME_TO_LIVE[line.kind] ?? "";
  const seconds = secondsIn(line.words?.[key]) - Math.max(0, spanSeconds - line.after);
  return seconds > 0 ? { ...line, words: { ...line.words, [key]: { seconds } } } : line;
}

/** A death says all that there is to say of the dead. */
export const graveLines = ({ lines }: Pick<Section, "lines">, spanSeconds: number): Line[] =>
  lines.filter(lines.some(isDeath) ? isDeath : isGrave).map((line) => asOfEnd(line, spanSeconds));

/** A line's text. For a fatal injury, only the time left to live. */
function shortText(line: Line): string {
  const seconds = isFatal(line) ? secondsIn(line.words?.limit) : 0;
  return seconds ? t("card.diesIn", { time: spanText(seconds, 2) }) : lineText(line);
}

/** Deaths, breaks and shortages. Those to whom the same happened share a line. */
export function leadOf(sections: readonly Pick<Section, "name" | "lines">[], spanSeconds: number) {
  // Each of several who are dying may have a time of their own, and so a line of their own.
  const textOf = sections.filter((section) => graveLines(section, 0).some(isFatal)).length > 1 ? shortText : lineText;
  const byNames = new Map<string, { icon: string; names: string; texts: string[] }>();
  for (const [icon, kinds] of GRAVE) {
    const sayings = sections.flatMap((section) => {
      const lines = graveLines(section, spanSeconds).filter((line) => isAmong(kinds, line));
      return [...new Set(lines.map(textOf))].map((text) => ({ name: section.name, text }));
    });
    for (const { names, text } of byText(sayings)) {
      const line = byNames.get(names) ?? { icon, names, texts: [] };
      byNames.set(names, { ...line, texts: [...line.texts, text] });
    }
  }
  const more = byNames.size - LINES_SHOWN;
  return { lines: [...byNames.values()].slice(0, LINES_SHOWN), more: more > 0 && t("change.more", { count: more }) };
}
