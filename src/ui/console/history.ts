import { joinedMeters } from "../../app/cards/build.js";
import { decodeCard, type Section } from "../../app/cards/card.js";
import { lastPass } from "../../app/clock/commands.js";
import { sends } from "../../app/commands/index.js";
import { composed } from "../../app/ledger/history.js";
import { ofKind, type Change } from "../../app/storage/changes.js";
import { readOperation, type Entry } from "../../app/storage/ledger.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { dateText } from "../../foundry/calendar.js";
import { t } from "../../foundry/language.js";
import { currentRules } from "../../foundry/settings.js";
import { table } from "../../foundry/table.js";
import { byText, graveLines, spanOf } from "../cards/lead.js";
import { headline, lineText, listText, numberTexts } from "../cards/words.js";
import { stopperOf } from "../stops.js";

type Told = Pick<Section, "uuid" | "name" | "lines" | "hp" | "meters">;

interface Summary {
  readonly names: readonly string[];
  /** What it came to for those on its card. */
  readonly outcomes: readonly { readonly names: string; readonly text: string }[];
  readonly stop: {
    readonly uuid: string;
    readonly name: string;
    readonly reason: string;
    /** The hazard time that it was heading for. */
    readonly until: number;
  } | null;
}

/** "HP 7 → 0. Broken." With neither, the last thing that happened to them. */
function outcomeText(section: Told, spanSeconds: number): string {
  const { lines } = section;
  const hurt = numberTexts(section).map((text) => `${text}.`);
  const grave = graveLines(section, spanSeconds);
  const told = hurt.length || grave.length ? grave : lines.slice(-1);
  return [...hurt, ...new Set(told.map(lineText))].join(" ");
}

const weightOf = (section: Told) => graveLines(section, 0).length + numberTexts(section).length;

const outcomesOf = (sections: readonly Told[], spanSeconds: number) =>
  byText(
    sections
      .toSorted((a, b) => weightOf(b) - weightOf(a))
      .map((section) => ({ name: section.name, text: outcomeText(section, spanSeconds) })),
  );

/** An entry that several operations share has the last one's lines, and the numbers of them all. */
function sectionsOver(sections: readonly Told[], changes: readonly Change[]): Told[] {
  const told = new Map(sections.map((section) => [section.uuid, section]));
  for (const { uuid, name, label, before, after } of ofKind(changes, "field")) {
    const last = told.get(uuid) ?? { uuid, name, lines: [], hp: { before: 0, after: 0 } };
    const span = { before: Number(before), after: Number(after) };
    const meter = currentRules().meters.find(({ stat }) => label === `field.${stat}`);
    if (before === after) continue;
    if (label === "field.hp") told.set(uuid, { ...last, hp: span });
    if (meter) told.set(uuid, { ...last, meters: joinedMeters([{ id: meter.id, ...span }], last.meters) });
  }
  return [...told.values()];
}

/** From the ledger and not from chat, which may have been cleared. */
function readSummary({ slot, title }: Entry): Summary {
  const { changes, undo, to, silentCard } = readOperation(table, slot);
  const stored = ofKind(changes, "card")[0]?.after ?? silentCard;
  const card = stored === undefined ? undefined : decodeCard(stored);
  const { sections = [] } = card ?? {};
  const name = card && stopperOf(card, sections);
  return {
    names: [...new Set(changes.flatMap((change) => ("name" in change && change.name) || []))],
    outcomes: outcomesOf(
      undo.earlier.length ? sectionsOver(sections, composed([...undo.earlier, ...changes])) : sections,
      spanOf(title),
    ),
    stop: card?.stop && name !== undefined ? { ...card.stop, name, until: to + card.stop.leftSeconds } : null,
  };
}

/** An entry is read again only once another operation has joined it. */
let summaries = new Map<string, Summary>();

const keyOfEntry = ({ id, slot, worldTime, card }: Entry) => [id, slot, worldTime, card].join();

function summarised({ head }: Snapshot) {
  const entries = head.history.map((entry) => {
    const summary = summaries.get(keyOfEntry(entry)) ?? orRefusal(() => readSummary(entry));
    return { ...entry, ...(summary instanceof Refusal ? { names: [], outcomes: [], stop: null } : summary) };
  });
  summaries = new Map(entries.map((entry) => [keyOfEntry(entry), entry]));
  return entries;
}

/** Where the last Pass time stopped short, until the time that it had left has been counted. */
export function interruption(snapshot: Snapshot) {
  const last = lastPass(snapshot.head);
  const entry = last?.title.key === "passed" ? summarised(snapshot).find(({ id }) => id === last.id) : undefined;
  const seconds = entry?.stop ? entry.stop.until - snapshot.world.at : 0;
  return entry?.stop && seconds > 0 ? { ...entry.stop, seconds, after: entry.id } : null;
}

const NAMES_SHOWN = 6;

/** Newest first. An older one is undone with all that came after it. */
export const historyView = (snapshot: Snapshot) =>
  summarised(snapshot)
    .toReversed()
    .map(({ id, title, subject, news, names, outcomes, worldTime }, index) => ({
      ...headline(title, news),
      when: dateText(worldTime),
      outcomes: outcomes.slice(0, NAMES_SHOWN),
      more: outcomes.length > NAMES_SHOWN && t("change.more", { count: outcomes.length - NAMES_SHOWN }),
      names: subject ?? (!news && !outcomes.length && listText(names.slice(0, NAMES_SHOWN), names.length)),
      undo: index === 0 && sends({ type: "undo", operation: id }),
      undoThrough: index > 0 && sends({ type: "undo", operation: snapshot.head.history.at(-1)?.id, through: id }),
    }));
