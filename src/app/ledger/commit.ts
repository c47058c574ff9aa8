import { Refusal } from "../../core/refusal.js";
import { cardUuid, itemUuid, ofKind, type Change, type ChangeOf } from "./changes.js";
import { flagPath } from "../module-id.js";
import { HEAD, type Operation } from "../storage/ledger.js";
import type { Patch, Ports, Table } from "../ports.js";

export const ATTEMPTS = 3;
export const RETRY_MS = 250;

const STAMP = flagPath("operation");

/** A number that someone changed while the operation was on its way keeps their change too. */
function rebased(table: Table, { uuid, path, before, after }: ChangeOf<"field">): unknown {
  const now = table.valueAt(uuid, path);
  if (typeof now !== "number" || typeof before !== "number" || typeof after !== "number" || now === before)
    return after;
  return Math.max(Math.min(0, after, now), now + after - before);
}

/** With the UUID in it, a stamp that an unlinked token inherits from its base actor is not taken for its own. */
const stampOf = ({ id }: Operation, uuid: string) => `${id} ${uuid}`;

/** The clock cannot carry a stamp, and may be ticking: a step is still due if it is nearer its start than its end. */
function stepIsDue(table: Table, { before, after }: ChangeOf<"time">, start = before): boolean {
  const moved = table.worldTime() - start;
  return Math.abs(moved) < Math.abs(moved - (after - before));
}

/** Items, badges and cards are written as they should end up, so it does no harm to take those as applied. */
export function wasApplied(table: Table, operation: Operation, change: Change): boolean {
  if (change.kind === "time") return !stepIsDue(table, change);
  return change.kind !== "field" || table.valueAt(change.uuid, STAMP) === stampOf(operation, change.uuid);
}

/** Each document takes the operation's stamp in the same write as its changes, so that none is applied twice. */
function patchesLeft(table: Table, operation: Operation): Patch[] {
  const patches = new Map<string, Record<string, unknown>>();
  for (const change of ofKind(operation.changes, "field")) {
    const { uuid, path } = change;
    if (!table.exists(uuid) || wasApplied(table, operation, change)) continue;
    patches.set(uuid, { ...patches.get(uuid), [path]: rebased(table, change), [STAMP]: stampOf(operation, uuid) });
  }
  return [...patches].map(([uuid, values]) => ({ uuid, values }));
}

async function applyItem({ table, store }: Ports, { uuid, id, after }: ChangeOf<"item">): Promise<void> {
  const snapshot = table.exists(itemUuid(uuid, id));
  if (after && !snapshot && table.exists(uuid)) await store.createItem(uuid, { ...after, _id: id });
  if (!after && snapshot) await store.remove(itemUuid(uuid, id));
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

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** One window's attempts at one saved operation. */
export class Commit {
  readonly #ports: Ports;
  readonly #operation: Operation;
  /** Where the clock stood before the step. Known from the plan alone if another window began the operation. */
  #clockStart: number | undefined;
  readonly #failures = { badges: 0, card: 0 };

  constructor(ports: Ports, operation: Operation, inherited: boolean) {
    this.#ports = ports;
    this.#operation = operation;
    if (inherited) this.#clockStart = ofKind(operation.changes, "time")[0]?.before;
  }

  /**
   * Applies whatever is left, then marks the operation done. Safe to run again from any point, by any GM. `guard`
   * throws once this window is no longer the writer.
   */
  async finish(guard: () => void): Promise<void> {
    const { table, store, wire } = this.#ports;
    const { changes, head } = this.#operation;
    await this.#updateDocuments();
    await perActor(ofKind(changes, "item"), async (item) => {
      guard();
      await applyItem(this.#ports, item);
    });
    await this.#orGoWithout("badges", guard, () =>
      perActor(ofKind(changes, "badge"), async ({ uuid, id, after }) => {
        if (table.exists(uuid)) await store.setBadge(uuid, id, after);
      }),
    );
    await this.#moveClock(guard);
    for (const { id, before, after } of ofKind(changes, "card")) {
      if (before === null || table.exists(cardUuid(id)))
        await this.#orGoWithout("card", guard, () => store.putCard(id, after));
    }
    guard();
    await store.save(HEAD, head);
    // A calendar's tick that crossed our step on the wire has put the old time back.
    for (let left = ATTEMPTS; left > 0 && (await this.#moveClock(guard)); left--) await wire.wait(RETRY_MS);
  }

  async #updateDocuments(): Promise<void> {
    const { table, store } = this.#ports;
    const patches = patchesLeft(table, this.#operation);
    if (patches.length) await store.update(patches);
    // Foundry passes over an update that the host or another module vetoes, and says nothing.
    for (const { uuid } of patchesLeft(table, this.#operation)) {
      this.#ports.warn(new Refusal("vetoed", { name: String(table.valueAt(uuid, "name")) }));
    }
  }

  /** Resolves to whether it had to be moved. */
  async #moveClock(guard: () => void): Promise<boolean> {
    const { table, store } = this.#ports;
    const [step] = ofKind(this.#operation.changes, "time");
    if (!step || !stepIsDue(table, step, (this.#clockStart ??= table.worldTime()))) return false;
    guard();
    await store.advanceTime(step.after - step.before);
    return true;
  }

  /** An icon or a card that Foundry keeps refusing is not worth stopping the game for. */
  async #orGoWithout(part: "badges" | "card", guard: () => void, write: () => Promise<void>): Promise<void> {
    if (this.#failures[part] >= ATTEMPTS) return;
    guard();
    try {
      await write();
    } catch (error) {
      if (++this.#failures[part] < ATTEMPTS) throw error;
      this.#ports.warn(new Refusal("notShown", { reason: reasonOf(error) }));
    }
  }
}
