import { sends } from "../../app/commands/index.js";
import { ofKind } from "../../app/storage/changes.js";
import { readOperation, type Entry } from "../../app/storage/ledger.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { decodeCard, type Section } from "../../app/cards/card.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { t } from "../../foundry/language.js";
import { table } from "../../foundry/table.js";
import { dateText } from "../../foundry/calendar.js";
import { byText, graveLines, spanOf } from "../cards/lead.js";
import { headline, lineText, listText } from "../cards/words.js";
import { stopperOf } from "../stops.js";

interface Summary {
  readonly names: readonly string[];
  /** What it came to for those on its card. */
  readonly outcomes: readonly { readonly names: string; readonly text: string }[];
  readonly stop: {
    readonly uuid: string;
    readonly name: string;
    readonly reason: string;
    readonly leftSeconds: number;
  } | null;
}

/** "HP 7 → 0. Broken." With neither, the last thing that happened to them. */
function outcomeText(section: Section, spanSeconds: number): string {
  const { hp, lines } = section;
  const hurt = hp.before === hp.after ? [] : [`${t("card.hp", hp)}.`];
  const grave = graveLines(section, spanSeconds);
  const told = hurt.length || grave.length ? grave : lines.slice(-1);
  return [...hurt, ...new Set(told.map(lineText))].join(" ");
}

const weightOf = (section: Section) => graveLines(section, 0).length + Number(section.hp.before !== section.hp.after);

const outcomesOf = (sections: readonly Section[], spanSeconds: number) =>
  byText(
    sections
      .toSorted((a, b) => weightOf(b) - weightOf(a))
      .map((section) => ({ name: section.name, text: outcomeText(section, spanSeconds) })),
  );

/** From the ledger and not from chat, which may have been cleared. */
function readSummary({ slot, title }: Entry): Summary {
  const { changes } = readOperation(table, slot);
  const card = ofKind(changes, "card").map(({ after }) => decodeCard(after))[0];
  const name = card && stopperOf(card, card.sections);
  return {
    names: [...new Set(changes.flatMap((change) => ("name" in change && change.name) || []))],
    outcomes: outcomesOf(card?.sections ?? [], spanOf(title)),
    stop: card?.stop && name !== undefined ? { ...card.stop, name } : null,
  };
}

/** A saved operation never changes, so each is read once. */
let summaries = new Map<string, Summary>();

function summarised({ head }: Snapshot) {
  const entries = head.history.map((entry) => {
    const summary = summaries.get(entry.id) ?? orRefusal(() => readSummary(entry));
    return { ...entry, ...(summary instanceof Refusal ? { names: [], outcomes: [], stop: null } : summary) };
  });
  summaries = new Map(entries.map((entry) => [entry.id, entry]));
  return entries;
}

/** Where the last Pass time stopped short, until the clock reaches the moment that it was heading for. */
export function interruption(snapshot: Snapshot) {
  const entry = summarised(snapshot).findLast(({ stop }) => stop);
  if (!entry?.stop || snapshot.worldTime < entry.worldTime) return null;
  const seconds = entry.worldTime + entry.stop.leftSeconds - snapshot.worldTime;
  return seconds > 0 ? { ...entry.stop, seconds } : null;
}

const NAMES_SHOWN = 6;

/** Newest first. Only the newest can be undone. */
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
    }));
