import { Refusal } from "../core/refusal.js";
import { cardUuid, itemUuid, ofKind, type ChangeOf } from "./changes.js";
import { flagPath } from "./formats.js";
import { HEAD, type Operation } from "./ledger.js";
import type { Patch, Ports, Table } from "./ports.js";

const STAMP = flagPath("operation");

/** A number that someone changed while the operation was on its way keeps their change too. */
function rebased(table: Table, { uuid, path, before, after }: ChangeOf<"field">): unknown {
  const now = table.valueAt(uuid, path);
  if (typeof now !== "number" || typeof before !== "number" || typeof after !== "number" || now === before)
    return after;
  return Math.max(Math.min(0, after, now), now + after - before);
}

/** Each document takes the operation's stamp in the same write as its changes, so that none is applied twice. */
function patchesLeft(table: Table, { id, changes }: Operation): Patch[] {
  const patches = new Map<string, Record<string, unknown>>();
  for (const change of ofKind(changes, "field")) {
    // With the UUID in it, a stamp that an unlinked token inherits from its base actor is not taken for its own.
    const stamp = `${id} ${change.uuid}`;
    if (!table.exists(change.uuid) || table.valueAt(change.uuid, STAMP) === stamp) continue;
    patches.set(change.uuid, { ...patches.get(change.uuid), [change.path]: rebased(table, change), [STAMP]: stamp });
  }
  return [...patches].map(([uuid, values]) => ({ uuid, values }));
}

async function applyItem({ table, store }: Ports, { uuid, id, after }: ChangeOf<"item">): Promise<void> {
  const present = table.exists(itemUuid(uuid, id));
  if (after && !present && table.exists(uuid)) await store.createItem(uuid, { ...after, _id: id });
  if (!after && present) await store.remove(itemUuid(uuid, id));
}

/** Waits for every write, even after one has failed, so that none is still on its way during a retry. */
export async function all(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Different actors are written side by side, and each actor's changes one after another. */
function perActor<C extends { readonly uuid: string }>(changes: readonly C[], apply: (change: C) => Promise<void>) {
  const chains = new Map<string, Promise<void>>();
  for (const change of changes)
    chains.set(
      change.uuid,
      (chains.get(change.uuid) ?? Promise.resolve()).then(() => apply(change)),
    );
  return all([...chains.values()]);
}

/** Kept between one window's attempts at one operation. */
export interface Progress {
  /** Another window, or this one before a reload, began it. */
  readonly inherited: boolean;
  clockStart?: number;
}

/**
 * Applies whatever is left of a saved operation, then marks it done. Safe to run again from any point, by any GM.
 * `guard` throws once this window is no longer the writer.
 */
export async function finish(ports: Ports, operation: Operation, guard: () => void, progress: Progress): Promise<void> {
  const { table, store } = ports;
  const { changes } = operation;
  const patches = patchesLeft(table, operation);
  if (patches.length) await store.update(patches);
  // Foundry passes over an update that the host or another module vetoes, and says nothing.
  for (const { uuid } of patchesLeft(table, operation))
    ports.warn(new Refusal("vetoed", { name: String(table.valueAt(uuid, "name")) }));
  await perActor([...ofKind(changes, "item"), ...ofKind(changes, "badge")], async (change) => {
    guard();
    if (change.kind === "item") await applyItem(ports, change);
    else if (table.exists(change.uuid)) await store.setBadge(change.uuid, change.id, change.after);
  });
  for (const { before, after } of ofKind(changes, "time")) {
    guard();
    // The clock cannot carry a stamp, and may be ticking: the step is still due if it is nearer its start than its end.
    const now = table.worldTime();
    const start = (progress.clockStart ??= progress.inherited ? before : now);
    if (Math.abs(now - start) < Math.abs(now - start - (after - before))) await store.advanceTime(after - before);
  }
  for (const { id, before, after } of ofKind(changes, "card")) {
    guard();
    if (before === null || table.exists(cardUuid(id))) await store.putCard(id, after);
  }
  guard();
  await store.save(HEAD, operation.head);
}
