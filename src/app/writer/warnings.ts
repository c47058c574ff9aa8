import type { Refusal } from "../../core/refusal.js";
import type { Ports } from "../ports.js";

/** These are about the host, and so stay true. */
const LASTING = ["iconRefused", "cardRefused"];

/** Gives the GM each warning once, for as long as its cause lasts. */
export class Warnings {
  readonly #ports: Ports;
  readonly #told = new Map<string, Refusal>();

  constructor(ports: Ports) {
    this.#ports = ports;
  }

  tell(warning: Refusal): void {
    if (!this.#told.has(warning.message)) this.#ports.warn(warning);
    this.noteTold(warning);
  }

  noteTold(warning: Refusal): void {
    this.#told.set(warning.message, warning);
  }

  /** Whatever is not among these has ended, and is told again if it comes back. */
  keepOnly(warnings: readonly Refusal[]): void {
    const current = new Set(warnings.map(({ message }) => message));
    for (const [message, { code }] of this.#told)
      if (!current.has(message) && !LASTING.includes(code)) this.#told.delete(message);
  }
}
