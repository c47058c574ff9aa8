import { statusOfBadge } from "../../core/own/ids.js";
import type { Refusal } from "../../core/refusal.js";
import type { SheetRecord } from "../ports.js";
import type { Head, Operation } from "../storage/ledger.js";
import { DEAD_STATUS, keyOf, ofKind, type Change, type ChangeOf } from "../storage/changes.js";

const printOf = ({ hp, stats, flags, items }: SheetRecord) => JSON.stringify([hp, stats, flags, items]);

/** What the writer remembers so that, with no input, its writes stop. */
export class Refusals {
  /** By actor: why it is left out, and how its sheet looked then. */
  readonly #actors = new Map<string, { readonly reason: Refusal; print?: string }>();
  /** How each icon was last asked to be. One that is refused, or taken away again, is not asked for twice. */
  readonly #icons = new Map<string, ChangeOf<"badge">>();
  /** The number of the last operation that this window made. */
  #count = 0;

  get reasons(): Map<string, Refusal> {
    return new Map([...this.#actors].map(([uuid, { reason }]) => [uuid, reason]));
  }

  note(planned: Operation, refusing: ReadonlyMap<string, Refusal>): void {
    this.#count = planned.head.count;
    for (const [uuid, reason] of refusing) this.#actors.set(uuid, { reason });
    for (const change of ofKind(planned.changes, "badge")) {
      if (refusing.has(change.uuid)) this.#icons.delete(keyOf(change));
      else this.#icons.set(keyOf(change), change);
    }
  }

  /** Another window may have set the icons otherwise. */
  follow({ count }: Head): void {
    if (count > this.#count) this.#icons.clear();
  }

  /** Why one of these changes did not take. */
  reasonAgainst(changes: readonly Change[]): Refusal | undefined {
    return [...this.reasons].find(([uuid]) => changes.some((change) => "uuid" in change && change.uuid === uuid))?.[1];
  }

  /** An actor that refused a write is left out until its sheet changes. */
  excluded = (sheet: SheetRecord): Refusal | undefined => {
    const known = this.#actors.get(sheet.uuid);
    if (known && (known.print ??= printOf(sheet)) !== printOf(sheet)) this.#actors.delete(sheet.uuid);
    return this.#actors.get(sheet.uuid)?.reason;
  };

  /** An item or a place that has refused a write gets no more, though nobody is left out for it. */
  worthSending = (change: Change): boolean => {
    if (change.kind === "field") return !this.#actors.has(change.uuid);
    return (
      change.kind !== "badge" || change.id === DEAD_STATUS || this.#icons.get(keyOf(change))?.after !== change.after
    );
  };

  /** A user's command gives each document one more try, and each status, which bears on play. */
  forgive(): void {
    this.#actors.clear();
    for (const [key, { id }] of this.#icons) if (statusOfBadge(id) !== undefined) this.#icons.delete(key);
  }
}
