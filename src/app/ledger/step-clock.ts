// The module's writes to the world's clock.
import { orRefusal, Refusal } from "../../core/refusal.js";
import { NOTICE_SECONDS } from "../clock/steps.js";
import type { ClockWatch } from "../clock/watch.js";
import type { Ports } from "../ports.js";
import type { ChangeOf } from "../storage/changes.js";
import { unfinished } from "../storage/ledger.js";
import { attempt } from "./attempts.js";

/** The pause before a step is sent again. It varies, so that retries do not keep colliding with a calendar's regular ticks. */
const pauseMs = (crossings: number) => (Math.max(0, crossings - 1) * 380) % 1_000;

export class ClockStepper {
  readonly #ports: Ports;
  readonly #watch: ClockWatch;
  /** The operation that was under way when this window opened. It may have made its step unseen. */
  #inherited: string | undefined;

  constructor(ports: Ports, watch: ClockWatch) {
    this.#ports = ports;
    this.#watch = watch;
  }

  beginWatching(): void {
    const left = orRefusal(() => unfinished(this.#ports.table));
    this.#inherited = left instanceof Refusal ? undefined : left?.id;
  }

  /** Makes an operation's step, unless some window has. Resolves to whether it is made. */
  async step(operation: string, { before, after }: ChangeOf<"time">, guard: () => void): Promise<boolean> {
    const { table, store } = this.#ports;
    const seconds = after - before;
    const start = operation === this.#inherited ? before : table.worldTime();
    const isNearerStart = () => Math.abs(table.worldTime() - start) < Math.abs(table.worldTime() - start - seconds);
    const isDue = () => this.#watch.step?.operation !== operation && isNearerStart();
    return attempt(this.#ports, isDue, () => {
      guard();
      return store.advanceTime(seconds, { operation, seconds });
    });
  }

  /** Puts the clock right for as long as crossing steps undo ours. Each write answers one of them. */
  async putRight(guard: () => void): Promise<void> {
    const { store, wire } = this.#ports;
    const watch = this.#watch;
    while (watch.owed !== 0 && watch.step) {
      const { step, landed, isOverruled } = watch;
      await wire.wait(pauseMs(watch.crossings));
      const isDue = () => watch.owed !== 0 && watch.landed === landed;
      const write = () => {
        guard();
        return store.advanceTime(watch.owed, step);
      };
      if (!isOverruled && (await attempt(this.#ports, isDue, write))) continue;
      // A step that is shorter than a calendar's own cannot be told from a crossed one, and is not worth a warning.
      if (Math.abs(watch.owed) > NOTICE_SECONDS) this.#ports.warn(new Refusal("clockRefused"));
      watch.giveUp();
    }
  }
}
