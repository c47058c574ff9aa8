import * as v from "valibot";
import type { Ports } from "./ports.js";

export const WRITER = "writer";
const PATIENCE_MS = 1_500;

const call = v.object({ type: v.picklist(["ping", "pong"]), window: v.string() });

/**
 * Decides which window writes. Foundry names an active GM, but that user may have two windows open; the one named in a
 * world setting is the writer for as long as it answers.
 */
export class Seat {
  readonly #ports: Ports;
  readonly #window: string;
  readonly #listeners = new Set<(window: string) => void>();

  constructor(ports: Ports) {
    const { wire } = ports;
    this.#ports = ports;
    this.#window = wire.newId();
    wire.listen((message, sender) => {
      if (sender !== wire.userId || !v.is(call, message)) return;
      if (message.type === "pong") for (const listener of this.#listeners) listener(message.window);
      else if (message.window === this.#window) wire.send({ type: "pong", window: this.#window });
    });
  }

  get eligible(): boolean {
    return this.#ports.wire.activeGM() === this.#ports.wire.userId;
  }

  get held(): boolean {
    return this.eligible && this.#ports.table.saved(WRITER).window === this.#window;
  }

  /** Resolves to whether this window is the writer, taking the seat if it is empty. */
  async claim(): Promise<boolean> {
    const { table, store, wire } = this.#ports;
    if (this.held || !this.eligible) return this.held;
    const { user, window } = table.saved(WRITER);
    if (user === wire.userId && (await this.#answers(window))) return false;
    if (table.saved(WRITER).window !== window) return this.claim();
    await store.save(WRITER, { user: wire.userId, window: this.#window });
    return this.held;
  }

  async #answers(window: unknown): Promise<boolean> {
    const { wire } = this.#ports;
    let listener: (from: string) => void = () => undefined;
    const pong = new Promise<boolean>((resolve) => (listener = (from) => from === window && resolve(true)));
    this.#listeners.add(listener);
    wire.send({ type: "ping", window });
    const answered = await Promise.race([pong, wire.wait(PATIENCE_MS).then(() => false)]);
    this.#listeners.delete(listener);
    return answered;
  }
}
