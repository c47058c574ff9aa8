import type { Word } from "../../core/refusal.js";
import type { Card, Line, Section } from "./card.js";

/** A write about an actor that did not end up as it was sent. */
export type Mishap =
  | { readonly kind: "refused"; readonly uuid: string }
  | { readonly kind: "itemRefused"; readonly uuid: string; readonly item: string }
  | {
      readonly kind: "altered";
      readonly uuid: string;
      readonly field: Word;
      readonly isHp: boolean;
      readonly value: Word;
    };

function amendSection(section: Section, earlier: Section | undefined, mishap: Mishap): Section {
  const after = section.lines.at(-1)?.after ?? 0;
  const withLine = (base: Section, line: Omit<Line, "after">) => ({
    ...base,
    lines: [...base.lines, { ...line, after }],
  });
  if (mishap.kind === "itemRefused") return withLine(section, { kind: "itemRefused", words: { item: mishap.item } });
  if (mishap.kind === "refused") {
    const { before } = section.hp;
    const untouched = { ...section, hp: { before, after: before }, lines: [], totals: [], omitted: 0, rolls: [] };
    // Who may see it was worked out from a state that was never stored, so it is for GMs alone.
    return withLine(earlier ?? { ...untouched, viewers: [], namedTo: [] }, { kind: "writeRefused" });
  }
  const { field, value, isHp } = mishap;
  const line = { kind: "writeAltered", words: { field, value } } as const;
  if (!isHp || typeof value !== "number") return withLine(section, line);
  return withLine({ ...section, hp: { ...section.hp, after: value } }, { ...line, hp: value - section.hp.after });
}

/** The card as it reads once it goes by what was really stored. `earlier` is the card that it continues. */
export function amendCard(card: Card, earlier: Card | null, mishaps: readonly Mishap[]): Card {
  const sections = card.sections.map((section) => {
    const old = earlier?.sections.find(({ uuid }) => uuid === section.uuid);
    return mishaps
      .filter(({ uuid }) => uuid === section.uuid)
      .reduce((amended, mishap) => amendSection(amended, old, mishap), section);
  });
  return { ...card, sections };
}
