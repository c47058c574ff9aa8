import type { Refusal } from "../core/refusal.js";
import type { Ports } from "./ports.js";

/** These are about the host, and so stay true. */
const LASTING = ["iconRefused", "cardRefused"];

/** Tells the GM of each trouble once, for as long as it lasts. */
export class Warnings {
  readonly #ports: Ports;
  readonly #told = new Map<string, Refusal>();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  tell(trouble: Refusal): void {
    if (!this.#told.has(trouble.message)) this.#ports.warn(trouble);
    this.noteTold(trouble);
  }

  noteTold(trouble: Refusal): void {
    this.#told.set(trouble.message, trouble);
  }

  /** Whatever is not among these has ended, and is told again if it comes back. */
  keepOnly(troubles: readonly Refusal[]): void {
    const present = new Set(troubles.map(({ message }) => message));
    for (const [message, { code }] of this.#told)
      if (!present.has(message) && !LASTING.includes(code)) this.#told.delete(message);
  }
}
