import type { Line, Section } from "../../app/cards/card.js";
import { t } from "../../foundry/language.js";
import { lineText, listText } from "./words.js";

const DEATHS: readonly Line["kind"][] = ["diedOfInjury", "perished", "dies"];

/** The kinds of line that a table must not miss, worst first. */
const GRAVE: readonly (readonly [icon: string, kinds: readonly Line["kind"][]])[] = [
  ["fa-skull", DEATHS],
  ["fa-heart-pulse", ["fatalInjury", "comatose", "suffocating"]],
  ["fa-heart-crack", ["broken", "brokeDown", "passedOut", "vacuumCollapse", "wreckedByHit", "wreckedByRam"]],
  ["fa-triangle-exclamation", ["outOfAir", "waterOut", "foodOut", "fuelOut"]],
];

const NAMES_SHOWN = 6;
const LINES_SHOWN = 6;

export const isGrave = ({ kind }: Line): boolean => GRAVE.some(([, kinds]) => kinds.includes(kind));

/** Those of whom the same is said, under that text, in the order in which the texts come. */
export function byText(sayings: readonly { readonly name: string; readonly text: string }[]) {
  const names = new Map<string, string[]>();
  for (const { name, text } of sayings) names.set(text, [...(names.get(text) ?? []), name]);
  return [...names].map(([text, all]) => ({ text, names: listText(all.slice(0, NAMES_SHOWN), all.length) }));
}

const isDeath = ({ kind }: Line) => DEATHS.includes(kind);

/** A death says all that there is to say of the dead. */
export const graveLines = ({ lines }: Pick<Section, "lines">): Line[] =>
  lines.filter(lines.some(isDeath) ? isDeath : isGrave);

/** Deaths, breaks and shortages. Those to whom the same happened share a line. */
export function leadOf(sections: readonly Pick<Section, "name" | "lines">[]) {
  const byNames = new Map<string, { icon: string; names: string; texts: string[] }>();
  for (const [icon, kinds] of GRAVE) {
    const sayings = sections.flatMap((section) => {
      const lines = graveLines(section).filter(({ kind }) => kinds.includes(kind));
      return [...new Set(lines.map(lineText))].map((text) => ({ name: section.name, text }));
    });
    for (const { names, text } of byText(sayings)) {
      const line = byNames.get(names) ?? { icon, names, texts: [] };
      byNames.set(names, { ...line, texts: [...line.texts, text] });
    }
  }
  const more = byNames.size - LINES_SHOWN;
  return { lines: [...byNames.values()].slice(0, LINES_SHOWN), more: more > 0 && t("change.more", { count: more }) };
}
