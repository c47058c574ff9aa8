import * as v from "valibot";
import { changeSchema, quietChangeSchema } from "./changes.js";
import type { Data, Table } from "../ports.js";
import { clockSchema, NEW_CLOCK } from "./clock.js";
import { decode, FORMAT } from "./format.js";
import * as format1 from "./format-1.js";
import { newsSchema } from "./news.js";
import { conditionsByGame } from "./place.js";
import { finite, words } from "./schemas.js";
import { wordFor } from "../../core/texts.js";
import { schedulesByGame } from "./place.js";

/** How many operations can be undone. One slot more is kept for the operation under way. */
export const HISTORY_LENGTH = 20;
export const SLOTS = Array.from({ length: HISTORY_LENGTH + 1 }, (_, slot) => `ledger${slot}`);
export const HEAD = "head";
export const REQUESTS_KEPT = 50;

const sharedSchema = v.object({
  clock: clockSchema,
  party: v.object({
    conditions: conditionsByGame,
    schedules: schedulesByGame,
    water: v.nullable(finite),
    food: v.nullable(finite),
  }),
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
  /** Those whose roll it left open. */
  open: v.array(v.string()),
  /** Undone together with the entry before it. */
  joined: v.boolean(),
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
  /** After an Undo of an outside step of the clock: the timed events up to this hazard time stay begun. */
  begunBy: v.optional(finite),
  /** The actors that refused a write or could not be read. The turns that they miss meanwhile are never charged. */
  leftOut: v.optional(v.array(v.string()), []),
  /** The latest rolls that have had their effect on others, though the actor who made them refused to close them. */
  spentRolls: v.optional(v.array(v.string()), []),
  /** Recent requests, so that one sent again is answered and not run again. */
  requests: v.array(v.object({ id: v.string(), result: v.unknown() })),
});

const operationSchema = v.object({
  format: finite,
  id: v.string(),
  changes: v.array(changeSchema),
  /** Hazard time before and after. */
  from: finite,
  to: finite,
  /** Someone else moved the clock, so undoing it leaves the clock alone and forgives the span. */
  outsideTime: v.boolean(),
  /** The report of routine that was not worth a card, for other modules. */
  silentCard: v.optional(v.string()),
  sharedBefore: sharedSchema,
  /** The rolls aimed at others that it closes, by the actor who made them. */
  closedRolls: v.optional(v.array(v.object({ uuid: v.string(), id: v.string() }))),
  quietBefore: quietSchema,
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
    party: { conditions: {}, water: null, food: null },
    secret: false,
  },
  history: [],
  quiet: [],
  quietCards: [],
  justUndone: false,
  leftOut: [],
  spentRolls: [],
  requests: [],
};

const LEDGER = wordFor("ledger.name");

const HEAD_RECORD = { schema: headSchema, fromFormat1: format1.head };
const OPERATION_RECORD = { schema: operationSchema, fromFormat1: format1.operation };

const heads = new WeakMap<Data, Head>();

export function readHead(table: Table): Head {
  const saved = table.saved(HEAD);
  const head =
    heads.get(saved) ??
    (Object.keys(saved).length ? { ...decode(HEAD_RECORD, saved, LEDGER), format: FORMAT } : NEW_WORLD);
  heads.set(saved, head);
  return head;
}

export function readOperation(table: Table, slot: string): Operation {
  const operation = decode(OPERATION_RECORD, table.saved(slot), LEDGER);
  return { ...operation, format: FORMAT, head: { ...operation.head, format: FORMAT } };
}

/** Where the next operation is saved. */
export const freeSlot = (head: Head): string =>
  SLOTS.find((slot) => !head.history.some((entry) => entry.slot === slot)) ?? "ledger0";

/** An operation that was saved and never marked done. */
export function unfinished(table: Table): Operation | null {
  const head = readHead(table);
  const slot = freeSlot(head);
  const saved: { readonly head?: Partial<Head> } = table.saved(slot);
  return saved.head?.count === head.count + 1 ? readOperation(table, slot) : null;
}
