import type { Ports } from "../ports.js";
import { freeSlot, readHead, unfinished, type Operation } from "../storage/ledger.js";
import { persist, saveSetting } from "./attempts.js";
import { Commit } from "./commit.js";
import type { Lease } from "./lease.js";
import type { Planned } from "./plan.js";
import type { Refusals } from "./refusals.js";
import type { ClockStepper } from "./step-clock.js";

/** Foundry has no transactions, so an operation is saved, then applied, then marked done. */
export class Journal {
  /** An operation of this window's is on its way. */
  isBusy = false;
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #refusals: Refusals;
  readonly #clock: ClockStepper;
  #commit: Commit | undefined;

  constructor(ports: Ports, lease: Lease, refusals: Refusals, clock: ClockStepper) {
    this.#ports = ports;
    this.#lease = lease;
    this.#refusals = refusals;
    this.#clock = clock;
  }

  /** Documents have changed. */
  look(): void {
    this.#commit?.look();
  }

  /** Resolves to the operation as it was really made. */
  async commit({ operation, folded }: Planned): Promise<Operation> {
    const { table } = this.#ports;
    const slot = freeSlot(readHead(table));
    const save = (key: string, data: Operation) =>
      persist(this.#ports, () => this.#lease.write(() => saveSetting(this.#ports, key, data)));
    if (folded) await save(folded.slot, folded.operation);
    await save(slot, operation);
    return this.finish(operation);
  }

  /** For an operation that has been saved, by this window or another. */
  async finish(planned: Operation): Promise<Operation> {
    const { table } = this.#ports;
    let made = planned;
    let isRetry = false;
    const attempt = async (guard: () => void) => {
      // An earlier try may have rewritten it, or marked it done and lost only the answer.
      const operation = isRetry ? unfinished(table) : planned;
      isRetry = true;
      if (operation?.id !== planned.id) return;
      const commit = new Commit(this.#ports, (made = operation), guard);
      this.#commit = commit;
      try {
        made = await commit.finish(this.#clock);
      } finally {
        this.#refusals.note(operation, commit.amendments.refusing);
      }
    };
    this.isBusy = true;
    try {
      await persist(this.#ports, () => this.#lease.write(attempt));
    } finally {
      this.isBusy = false;
      this.#commit = undefined;
    }
    return made;
  }
}
