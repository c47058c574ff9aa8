import * as v from "valibot";
import type { Ports } from "../ports.js";

export const WRITER = "writer";

/** A window that takes longer than this to answer is taken to be closed. */
const PATIENCE_MS = 3_000;

const call = v.object({ type: v.picklist(["ping", "pong"]), window: v.string(), id: v.string() });
const holder = v.object({ user: v.string(), window: v.string() });

/** Thrown in a window that is not the writer, or has ceased to be. The one that is will do the work. */
export class NotWriter extends Error {}

/**
 * Decides which window writes. Foundry names an active GM, but that user may have two windows open; the one named in a
 * world setting is the writer for as long as it answers.
 */
export class Lease {
  readonly #ports: Ports;
  readonly #window: string;
  readonly #pings = new Map<string, () => void>();
  /** Earlier holders, window to user, who may still have a write on its way. */
  readonly #predecessors = new Map<string, string>();
  #writing: Promise<unknown> = Promise.resolve();

  constructor(ports: Ports) {
    const { wire, table } = ports;
    this.#ports = ports;
    this.#window = wire.newId();
    wire.listen((message, sender) => {
      if (!v.is(call, message) || !table.users().some((user) => user.id === sender && user.isGM)) return;
      if (message.type === "pong") this.#pings.get(message.id)?.();
      else if (message.window === this.#window) {
        void Promise.allSettled(this.held ? [] : [this.#writing]).then(() => wire.send({ ...message, type: "pong" }));
      }
    });
  }

  get eligible(): boolean {
    return this.#ports.wire.activeGM() === this.#ports.wire.userId;
  }

  get held(): boolean {
    return this.eligible && this.#holder?.window === this.#window && this.#predecessors.size === 0;
  }

  get #holder() {
    const saved = this.#ports.table.saved(WRITER);
    return v.is(holder, saved) ? saved : undefined;
  }

  /** To be called whenever the setting may have changed. */
  notice(): void {
    const { user, window } = this.#holder ?? {};
    if (user && window && window !== this.#window) this.#predecessors.set(window, user);
  }

  /** Resolves to whether this window is the writer, taking the lease if it is empty. */
  async claim(): Promise<boolean> {
    const { table, store, wire } = this.#ports;
    if (!this.eligible) return false;
    this.notice();
    const { user, window = "" } = this.#holder ?? {};
    if (window !== this.#window) {
      if (user === wire.userId) {
        if (await this.#answers(window)) return false;
        this.#predecessors.delete(window);
        if (this.#holder?.window !== window || !this.eligible) return this.claim();
      }
      await store.save(WRITER, { user: wire.userId, window: this.#window });
    }
    // One that has lost the lease answers only when its last write has landed.
    for (const [earlier, owner] of this.#predecessors) {
      if (this.#holder?.window !== this.#window) return false;
      if (table.users().some(({ id, isOnline }) => id === owner && isOnline)) await this.#answers(earlier);
      this.#predecessors.delete(earlier);
    }
    return this.held;
  }

  /** Runs writes that only the writer may make. They call `guard` between steps. */
  async write(writes: (guard: () => void) => Promise<void>): Promise<void> {
    const guard = () => {
      if (!this.held) throw new NotWriter();
    };
    guard();
    await (this.#writing = writes(guard));
  }

  async #answers(window: string): Promise<boolean> {
    const { wire } = this.#ports;
    const id = wire.newId();
    const pong = new Promise<boolean>((resolve) => this.#pings.set(id, () => resolve(true)));
    wire.send({ type: "ping", window, id });
    const answered = await Promise.race([pong, wire.wait(PATIENCE_MS).then(() => false)]);
    this.#pings.delete(id);
    return answered;
  }
}
