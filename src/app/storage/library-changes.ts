import * as v from "valibot";
import { same } from "../same.js";
import type { ChangeOf } from "./changes.js";
import { check, FORMAT } from "./format.js";
import { LIBRARY_NAME, shelfSchema } from "./library.js";
import type { Data } from "./schemas.js";

// The ledger keeps the entries that an operation changed, and not the library around them.

type LibraryChange = ChangeOf<"library">;

type Entry = Pick<LibraryChange, "game" | "list" | "id" | "index"> & { readonly value: Data };

const shelvesSchema = v.object({ shelves: v.optional(v.record(v.string(), shelfSchema), {}) });

const shelvesOf = (saved: Data) => check(shelvesSchema, saved, LIBRARY_NAME).shelves;

const idOf = ({ game, list }: Pick<Entry, "game" | "list">, { id, name }: Data) =>
  [game, list, String(id ?? name).toLowerCase()].join(" ");

function entriesOf(saved: Data): Map<string, Entry> {
  const entries = Object.entries(shelvesOf(saved)).flatMap(([game, shelf]) =>
    (["hazards", "supplies", "presets"] as const).flatMap((list) =>
      shelf[list].map((value, index) => ({ game, list, id: idOf({ game, list }, value), index, value })),
    ),
  );
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export function libraryChanges(before: Data, after: Data): LibraryChange[] {
  if (before === after) return [];
  const [was, is] = [entriesOf(before), entriesOf(after)];
  return [...new Map([...was, ...is]).values()].flatMap(({ value: _, ...entry }) => {
    const sides = { before: was.get(entry.id)?.value ?? null, after: is.get(entry.id)?.value ?? null };
    return same(sides.before, sides.after) ? [] : { kind: "library", ...entry, ...sides };
  });
}

/** The stored library once these are made. Making them twice changes nothing more. */
export function withLibraryChanges(saved: Data, changes: readonly LibraryChange[]): Data {
  const shelves = shelvesOf(saved);
  for (const change of changes) {
    const entries = (shelves[change.game] ??= { hazards: [], supplies: [], presets: [] })[change.list];
    const found = entries.findIndex((each) => idOf(change, each) === change.id);
    entries.splice(found < 0 ? change.index : found, Number(found >= 0), ...(change.after ? [change.after] : []));
  }
  return { format: FORMAT, shelves };
}
