import { decodeCard, recipientsOf, sectionsFor, titleFor } from "../app/cards/card.js";
import { ofKind } from "../app/storage/changes.js";
import { isIn } from "../app/visibility.js";
import { readHead, readOperation, SLOTS, type Operation } from "../app/storage/ledger.js";
import { read } from "./documents.js";
import type { Committed } from "../plugins/index.js";
import { table } from "./table.js";

/** Null for bookkeeping, which is no news to anyone. */
function reportOf({ id, changes, silentCard, head }: Operation, slot: string): Committed | null {
  if (head.justUndone) return { id, undo: true, title: null, events: [] };
  const [change] = ofKind(changes, "card");
  const stored = change?.after ?? silentCard;
  const entry = head.history.find((each) => each.slot === slot);
  if (stored === undefined)
    return entry ? { id, undo: false, title: game.user.isGM ? entry.title : null, events: [] } : null;
  const card = decodeCard(stored);
  const events = sectionsFor(card, game.user).flatMap(({ uuid, named, lines }) =>
    lines
      .filter(({ added }) => added || !change?.before)
      .map(({ kind, words, rolls, hp }) => ({ uuid: named ? uuid : null, kind, words, rolls, hp })),
  );
  const title = isIn(recipientsOf(card), game.user) ? titleFor(card, game.user, entry?.title) : null;
  return { id, undo: false, title, events };
}

let lastReported = -1;

/** Calls `harshHorizon.committed` for the operation that has just been marked done. */
export function reportCommitted(): void {
  const { count } = readHead(table);
  const slot = SLOTS.find((each) => read(table.saved(each), "head.count") === count);
  const report = slot && count !== lastReported ? reportOf(readOperation(table, slot), slot) : null;
  lastReported = count;
  if (report) Hooks.callAll("harshHorizon.committed", report);
}
