import * as v from "valibot";
import * as format1 from "../storage/format-1.js";
import * as format2 from "../storage/format-2.js";
import type { TextIn } from "../../core/texts.js";
import { decodeFlag, encodeFlag } from "../storage/format.js";
import { titleSchema } from "../storage/ledger.js";
import { newsSchema, phraseSchema } from "../storage/news.js";
import { finite, textName, values, word, words } from "../storage/schemas.js";
import { isIn, united, type Viewer } from "../visibility.js";
import { QUESTION_KINDS } from "../world/draft.js";
import { feltLines } from "./felt.js";

const audience = v.nullable(v.array(v.string()));

const rollSchema = v.object({
  label: v.optional(textName<TextIn<"roll">>()),
  source: v.optional(word),
  sides: finite,
  faces: v.array(finite),
  pool: v.optional(v.boolean()),
});

export const lineSchema = v.object({
  /** Seconds after the start of the card's span. */
  after: finite,
  kind: textName<TextIn<"event">>(),
  words: v.optional(words),
  rolls: v.optional(v.array(rollSchema)),
  hp: v.optional(finite),
  routine: v.optional(textName<TextIn<"hazard">>()),
  /** The players who are told this line even if the rest of the section is kept from them. */
  told: v.optional(audience),
  /** It comes of a hidden condition. Players who are not told it learn only what their own character feels. */
  hidden: v.optional(v.boolean()),
  /** No player sees it but those who are `told`. */
  confides: v.optional(v.boolean()),
  /** The latest operation added it to a card that was already there. */
  added: v.optional(v.boolean()),
});

/** The actor behind each name in its sentences, so that the card can follow a rename. */
const mentions = v.optional(v.array(v.object({ name: v.string(), uuid: v.string() })));

const sectionSchema = v.object({
  uuid: v.string(),
  name: v.string(),
  /** The players who may see all of it, and those who may see the name. Null is all of them. */
  viewers: audience,
  namedTo: audience,
  /** Under Hide from players: those who learn what was done to them, with no word of the cause. */
  feltBy: v.optional(v.array(v.string())),
  /** What the others call them: the name that their token shows on the map. */
  plate: v.optional(v.string()),
  hp: v.object({ before: finite, after: finite }),
  meters: v.optional(v.array(v.object({ id: v.string(), before: finite, after: finite }))),
  /** In time order. A long span keeps what stood out, and the last of the routine. */
  lines: v.array(lineSchema),
  mentions,
  omitted: finite,
  totals: v.array(
    v.object({
      routine: v.string(),
      name: v.optional(word),
      count: finite,
      hp: finite,
      hidden: v.optional(v.boolean()),
    }),
  ),
  /** The ids of the rolls that this card left open. */
  rolls: v.array(v.string()),
});

export const cardSchema = v.object({
  /** The number of the operation that wrote it. */
  count: finite,
  title: titleSchema,
  /** Heads the card in place of the title, for those who may know it. */
  news: v.optional(v.array(newsSchema)),
  mentions,
  /** Dice that the command itself rolled. */
  rolls: v.optional(v.array(rollSchema)),
  sections: v.array(sectionSchema),
  secret: v.boolean(),
  stop: v.nullable(v.object({ uuid: v.string(), reason: v.string(), leftSeconds: finite })),
  /** For the GM: what the operation left to ask, and those whom it left waiting in a hazard. */
  questions: v.array(v.picklist(QUESTION_KINDS)),
  waiting: v.nullable(v.array(v.object({ name: v.string(), count: finite }))),
  /** For the GM: the timed events that began or ended. A place of null is the party's. */
  scheduled: v.optional(
    v.array(
      v.object({
        after: finite,
        kind: v.picklist(["began", "ended"]),
        place: v.nullable(v.string()),
        name: v.string(),
        conditions: values,
        /** The same in words, which outlast a hazard that is deleted. */
        brings: v.optional(v.array(phraseSchema)),
      }),
    ),
  ),
  /** For the GM: who has been moved, where they might not expect it. */
  notes: v.optional(v.array(v.object({ key: textName<TextIn<"aside">>(), words }))),
  undone: v.boolean(),
});

export type Line = v.InferOutput<typeof lineSchema>;
/** The part of a card that is about one person or vehicle. */
export type Section = v.InferOutput<typeof sectionSchema>;
/** Kinds and numbers only: each viewer's client translates it, and draws the part that they may see. */
export type Card = v.InferOutput<typeof cardSchema>;

const CARD = { schema: cardSchema, fromFormat1: format1.card, fromFormat2: format2.card };

export const encodeCard = (card: Card): string => encodeFlag(card);
export const decodeCard = (flag: unknown): Card => decodeFlag(CARD, flag, { key: "card.name" });

const isTold = ({ told }: Line, viewer: Viewer | null) => told !== undefined && isIn(told, viewer);

/** A section as one viewer sees it. Where it is not `whole`, it has only the lines that they are told. */
export interface SeenSection extends Section {
  readonly whole: boolean;
  readonly named: boolean;
}

const withoutConfided = (section: Section, viewer: Viewer | null): Section => ({
  ...section,
  lines: section.lines.filter((line) => !line.confides || isTold(line, viewer)),
});

/** For someone who may see all of a section that is not hidden. */
function withoutHidden(section: Section, viewer: Viewer | null): SeenSection[] {
  const seen = { ...section, whole: true, named: true };
  if (viewer?.isGM || ![...section.lines, ...section.totals].some(({ hidden }) => hidden)) return [seen];
  const isOpen = (line: Line) => !line.hidden || isTold(line, viewer);
  const lines = feltLines(section, isOpen);
  const totals = section.totals.filter(({ hidden }) => !hidden);
  return lines.length || section.rolls.length ? [{ ...seen, lines, totals, omitted: 0, meters: undefined }] : [];
}

export const sectionsFor = (card: Card, viewer: Viewer | null): SeenSection[] =>
  card.sections.flatMap((whole): SeenSection | SeenSection[] => {
    const section = withoutConfided(whole, viewer);
    if (isIn(section.viewers, viewer)) return withoutHidden(section, viewer);
    const isTheirs = (line: Line) => isTold(line, viewer);
    const lines = isIn(section.feltBy ?? [], viewer) ? feltLines(section, isTheirs) : section.lines.filter(isTheirs);
    const named = isIn(section.namedTo, viewer);
    return lines.length ? { ...section, lines, totals: [], omitted: 0, meters: undefined, whole: false, named } : [];
  });

/** The players who see any of it, or null for all. One that is about nobody is for GMs, unless it has dice to show. */
export function recipientsOf({ sections, secret, rolls, undone }: Card): string[] | null {
  if (undone) return [];
  if (!sections.length) return rolls?.length && !secret ? null : [];
  return united(
    sections.flatMap((section) => [
      withoutHidden(withoutConfided(section, null), null).length ? section.viewers : [],
      ...section.lines.map(({ told = [] }) => told),
      section.feltBy && feltLines(section, () => false).length ? section.feltBy : [],
    ]),
  );
}

const PLAIN_TITLE = { key: "hazards", words: {} } as const;

/** A title that names the GM's deed would give away a schedule, or hidden surroundings, to a player who only feels its outcome. */
export function titleFor(card: Card, viewer: Viewer | null, title = card.title): Card["title"] {
  if (viewer?.isGM || ["passed", "apply"].includes(title.key)) return title;
  if (["scheduled", "eventStarted"].includes(title.key)) return PLAIN_TITLE;
  if (!card.secret) return title;
  const isToldOfIt = card.sections.some(({ lines }) => lines.some((line) => isTold(line, viewer)));
  return isToldOfIt && !["breach", "seal"].includes(title.key) ? title : PLAIN_TITLE;
}
