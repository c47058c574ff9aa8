import { sectionsFor, titleFor } from "../../src/app/cards/card.js";
import english from "../../lang/en.json";

const textAt = (key) => key.split(".").reduce((texts, name) => texts?.[name], english.HH) ?? key;

const said = (key, words = {}) =>
  textAt(key).replace(/{(\w+)}/g, (_, name) => (words[name]?.key ? textAt(words[name].key) : String(words[name])));

/** The title and the lines of a card, in English, as this player gets them. */
export function cardText(card, id) {
  const viewer = { id, isGM: false };
  const lines = sectionsFor(card, viewer).flatMap((section) => section.lines);
  const { key, words } = titleFor(card, viewer);
  return lines.length
    ? [said(`title.${key}`, words), ...lines.map(({ kind, words }) => said(`event.${kind}`, words))]
    : [];
}

/** Words that tell of the surroundings. */
export const TELLTALE =
  /vacuum|breach|hull|sealed\.|radiat|thirst|hunger|hypotherm|water|drown|gravity|depth|smoke|anoxia|ebullia|dysbaria|severe burns/i;
