import * as v from "valibot";
import * as format1 from "./format-1.js";
import * as format2 from "./format-2.js";
import { wordFor } from "../../core/texts.js";
import { changeSchema, quietChangeSchema } from "./changes.js";
import { clockSchema, NEW_CLOCK } from "./clock.js";
import { decode, FORMAT } from "./format.js";
import { newsSchema } from "./news.js";
import { placeContents } from "./place.js";
import { amounts, finite, words, type Data } from "./schemas.js";

/** How many of the users' own acts can be undone. */
export const HISTORY_LENGTH = 20;

/** With room for what the clock or the tracker did after each of them. */
export const MOST_ENTRIES = 2 * HISTORY_LENGTH + 1;
/** One more is for the operation under way, and one for two entries that it makes into one. */
export const SLOTS = Array.from({ length: MOST_ENTRIES + 2 }, (_, slot) => `ledger${slot}`);
export const HEAD = "head";
export const REQUESTS_KEPT = 50;
export const REPLACED_KEPT = 100;

const sharedSchema = v.object({
  clock: clockSchema,
  party: v.object({ ...placeContents, supplies: amounts }),
  /** The places whose timed events are running, each with the hazard time from which its stored times count, and the world time then. */
  running: v.array(v.object({ game: v.string(), place: v.string(), since: finite, worldTime: v.optional(finite) })),
  /** Players learn nothing of their surroundings. */
  secret: v.boolean(),
});

export const titleSchema = v.object({ key: v.string(), words });

const entrySchema = v.object({
  id: v.string(),
  slot: v.string(),
  title: titleSchema,
  subject: v.optional(v.string()),
  news: v.optional(v.array(newsSchema)),
  worldTime: finite,
  card: v.nullable(v.string()),
  /** Those whom the card is about, or the first of them. */
  about: v.array(v.string()),
  /** A user asked for it. */
  asked: v.boolean(),
  /** The next operation shares this entry if it is of the same run. */
  run: v.optional(v.string()),
});

/** What has been written since the newest entry with no entry of its own. Undo takes it back with that entry. */
const quietSchema = v.array(quietChangeSchema);

const headSchema = v.object({
  format: finite,
  /** The number of operations finished. */
  count: finite,
  shared: sharedSchema,
  history: v.array(entrySchema),
  quiet: quietSchema,
  /** The cards of those writes. */
  quietCards: v.optional(v.array(v.string()), []),
  /** The last operation was an Undo, and people have yet to be fitted to where they now stand. */
  justUndone: v.optional(v.boolean(), false),

  /** The actors that refused a write or could not be read. The turns that they miss meanwhile are never charged. */
  leftOut: v.optional(v.array(v.string()), []),
  /** The latest rolls that have had their effect on others, though the actor who made them refused to close them. */
  spentRolls: v.optional(v.array(v.string()), []),
  /** The actors of the latest tokens that were replaced, each with the one that has its data. */
  heirs: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  /** The latest tokens that went to another scene, each with the `count` of the operation that saw it, or of a later Undo. */
  teleports: v.optional(v.array(v.object({ actor: v.string(), to: v.string(), count: finite })), []),
  /** Recent requests, so that one sent again is answered and not run again. */
  requests: v.array(v.object({ id: v.string(), result: v.unknown() })),
});

/** What Undo needs besides an operation's own changes. It covers all the operations that share the entry. */
const undoSchema = v.object({
  /** The changes of those before this one. */
  earlier: v.array(changeSchema),
  /** The ledger's count, hazard time, the shared state and the quiet writes, before the first of them. */
  count: v.optional(finite, 0),
  at: finite,
  shared: sharedSchema,
  quiet: quietSchema,
  /** An outside step of the clock struck, and would do so again. */
  pauses: v.boolean(),
  /** What they added to the uncounted time. */
  uncounted: finite,
});

const operationSchema = v.object({
  format: finite,
  id: v.string(),
  changes: v.array(changeSchema),
  /** Hazard time before and after. */
  from: finite,
  to: finite,
  undo: undoSchema,
  /** The report of routine that was not worth a card, for other modules. */
  silentCard: v.optional(v.string()),

  /** The rolls aimed at others that it closes, by the actor who made them. */
  closedRolls: v.optional(v.array(v.object({ uuid: v.string(), id: v.string() }))),

  /** Writing this marks the operation done. */
  head: headSchema,
});

export type Shared = v.InferOutput<typeof sharedSchema>;
export type Title = v.InferOutput<typeof titleSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Head = v.InferOutput<typeof headSchema>;
export type Operation = v.InferOutput<typeof operationSchema>;

const NEW_WORLD: Head = {
  format: FORMAT,
  count: 0,
  shared: {
    clock: NEW_CLOCK,
    party: { games: {}, supplies: {} },
    running: [],
    secret: false,
  },
  history: [],
  quiet: [],
  quietCards: [],
  justUndone: false,
  leftOut: [],
  spentRolls: [],
  heirs: [],
  teleports: [],
  requests: [],
};

const LEDGER = wordFor("ledger.name");

const HEAD_RECORD = { schema: headSchema, fromFormat1: format1.head, fromFormat2: format2.head };
const OPERATION_RECORD = { schema: operationSchema, fromFormat1: format1.operation, fromFormat2: format2.operation };

/** Where the world's settings are read from. */
interface SavedSettings {
  saved(key: string): Data;
}

const heads = new WeakMap<Data, Head>();

export function readHead(table: SavedSettings): Head {
  const saved = table.saved(HEAD);
  const head =
    heads.get(saved) ??
    (Object.keys(saved).length ? { ...decode(HEAD_RECORD, saved, LEDGER), format: FORMAT } : NEW_WORLD);
  heads.set(saved, head);
  return head;
}

/** One that is being written is asked for at each of its writes. */
const operations = new WeakMap<Data, Operation>();

export function readOperation(table: SavedSettings, slot: string): Operation {
  const saved = table.saved(slot);
  const known = operations.get(saved);
  if (known) return known;
  const read = decode(OPERATION_RECORD, saved, LEDGER);

  const operation: Operation = { ...read, format: FORMAT, head: { ...read.head, format: FORMAT } };
  operations.set(saved, operation);
  return operation;
}

export const freeSlots = (head: Head): string[] =>
  SLOTS.filter((slot) => !head.history.some((entry) => entry.slot === slot));

/** Where the next operation is saved. */
export const freeSlot = (head: Head): string => freeSlots(head)[0] ?? "ledger0";

/** An operation that was saved and never marked done. */
export function unfinished(table: SavedSettings): Operation | null {
  const head = readHead(table);
  const slot = freeSlot(head);
  const saved: { readonly head?: Partial<Head> } = table.saved(slot);
  return saved.head?.count === head.count + 1 ? readOperation(table, slot) : null;
}
