import type { Ports } from "../ports.js";
import { freeSlot, readHead, unfinished, type Operation } from "../storage/ledger.js";
import type { Lease } from "../transport/lease.js";
import { persist, saveSetting } from "./attempts.js";
import { ofKind } from "./changes.js";
import { Commit } from "./commit.js";
import type { Refusals } from "./refusals.js";

/** Foundry has no transactions, so an operation is saved, then applied, then marked done. */
export class Journal {
  /** An operation of this window's is on its way. */
  isBusy = false;
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #refusals: Refusals;

  constructor(ports: Ports, lease: Lease, refusals: Refusals) {
    this.#ports = ports;
    this.#lease = lease;
    this.#refusals = refusals;
  }

  /** Resolves to the operation as it was really made. */
  async commit(operation: Operation): Promise<Operation> {
    const { table } = this.#ports;
    const slot = freeSlot(readHead(table));
    await persist(this.#ports, () => this.#lease.write(() => saveSetting(this.#ports, slot, operation)));
    let clockStart: number | undefined;
    return this.#apply(operation, () => (clockStart ??= table.worldTime()));
  }

  /** For an operation that another window saved. Where the clock stood is then known from the plan alone. */
  finish(operation: Operation): Promise<Operation> {
    return this.#apply(operation, () => ofKind(operation.changes, "time")[0]?.before ?? 0);
  }

  async #apply(planned: Operation, clockStart: () => number): Promise<Operation> {
    const { table } = this.#ports;
    let made = planned;
    let isRetry = false;
    const attempt = async (guard: () => void) => {
      // An earlier try may have rewritten it, or marked it done and lost only the answer.
      const operation = isRetry ? unfinished(table) : planned;
      isRetry = true;
      if (operation?.id !== planned.id) return;
      const commit = new Commit(this.#ports, (made = operation), guard);
      try {
        made = await commit.finish(clockStart);
      } finally {
        this.#refusals.note(operation, commit.amendments.refusing);
      }
    };
    this.isBusy = true;
    try {
      await persist(this.#ports, () => this.#lease.write(attempt));
    } finally {
      this.isBusy = false;
    }
    return made;
  }
}
