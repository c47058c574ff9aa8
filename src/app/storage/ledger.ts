import * as v from "valibot";
import { changeSchema } from "../ledger/changes.js";
import { decode, FORMAT } from "./format.js";
import { finite, values, words } from "./schemas.js";
import type { Table } from "../ports.js";

/** How many operations can be undone. One slot more is kept for the operation under way. */
export const HISTORY_LENGTH = 20;
export const SLOTS = Array.from({ length: HISTORY_LENGTH + 1 }, (_, slot) => `ledger${slot}`);
export const HEAD = "head";
export const REQUESTS_KEPT = 50;

const clockSchema = v.object({
  /** Hazards keep world time plus this, so that a span can be forgiven or a rewind resumed in one write. */
  offset: finite,
  settledAt: finite,
  /** A leap that waits for the GM's answer. Hazard time stands at `from` meanwhile. */
  leap: v.nullable(v.object({ from: finite, to: finite })),
  /** The furthest that hazard time had run before a rewind. */
  rewoundFrom: v.nullable(finite),
});

const sharedSchema = v.object({
  clock: clockSchema,
  party: v.object({ conditions: values, water: v.nullable(finite), food: v.nullable(finite) }),
  /** Players get no cards, and see nothing of their surroundings. */
  secret: v.boolean(),
});

export const titleSchema = v.object({ key: v.string(), words });

const entrySchema = v.object({
  id: v.string(),
  slot: v.string(),
  title: titleSchema,
  worldTime: finite,
  card: v.nullable(v.string()),
  /** Those whose pending roll is on that card. */
  open: v.array(v.string()),
  /** Undone together with the entry before it. */
  joined: v.boolean(),
});

/**
 * What bookkeeping has overwritten since the newest entry. Timers started since then lie in a future that goes away
 * if that entry moved the clock and is undone, so they are taken back with it.
 */
const bookkeepingSchema = v.array(
  v.object({ uuid: v.string(), name: v.string(), path: v.string(), before: v.unknown() }),
);

const headSchema = v.object({
  format: finite,
  /** The number of operations finished. */
  count: finite,
  shared: sharedSchema,
  history: v.array(entrySchema),
  bookkeeping: bookkeepingSchema,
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
  /** It takes back the part that was applied of an operation that could not be finished. */
  abandoning: v.optional(v.boolean()),
  sharedBefore: sharedSchema,
  bookkeepingBefore: bookkeepingSchema,
  /** Writing this marks the operation done. */
  head: headSchema,
});

export type Clock = v.InferOutput<typeof clockSchema>;
export type Shared = v.InferOutput<typeof sharedSchema>;
export type Title = v.InferOutput<typeof titleSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Head = v.InferOutput<typeof headSchema>;
export type Operation = v.InferOutput<typeof operationSchema>;

const NEW_WORLD: Head = {
  format: FORMAT,
  count: 0,
  shared: {
    clock: { offset: 0, settledAt: 0, leap: null, rewoundFrom: null },
    party: { conditions: {}, water: null, food: null },
    secret: false,
  },
  history: [],
  bookkeeping: [],
  requests: [],
};

const LEDGER = { key: "ledger.name" };

export function readHead(table: Table): Head {
  const saved = table.saved(HEAD);
  return Object.keys(saved).length ? decode(headSchema, saved, LEDGER) : NEW_WORLD;
}

export const readOperation = (table: Table, slot: string): Operation =>
  decode(operationSchema, table.saved(slot), LEDGER);

/** Each flag keeps the value that it had first. */
export function withBookkeeping(earlier: Head["bookkeeping"], later: Head["bookkeeping"]): Head["bookkeeping"] {
  const known = new Set(earlier.map(({ uuid, path }) => `${uuid} ${path}`));
  const added = later.filter(({ uuid, path }) => !known.has(`${uuid} ${path}`));
  return [...earlier, ...added.map(({ uuid, name, path, before }) => ({ uuid, name, path, before }))];
}

/** Where the next operation is saved. */
export const freeSlot = (head: Head): string =>
  SLOTS.find((slot) => !head.history.some((entry) => entry.slot === slot)) ?? "ledger0";

/** An operation that was saved and never marked done. */
export function unfinished(table: Table): Operation | null {
  const head = readHead(table);
  const slot = freeSlot(head);
  const isNext = v.is(v.object({ head: v.object({ count: v.literal(head.count + 1) }) }), table.saved(slot));
  return isNext ? readOperation(table, slot) : null;
}
