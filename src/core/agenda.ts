import Queue from "tinyqueue";

/** All that is due at one time. */
interface Slot<T> {
  readonly at: number;
  /** The next to go is last. */
  readonly entries: T[];
  sorted: boolean;
}

/**
 * A queue by time, then by the index of the person. A party in one place is due at the same few moments, so only those are kept in a
 * heap, and the cost for each person does not grow with the size of the party.
 */
export class Agenda<T extends { readonly at: number; readonly index: number }> {
  readonly #soonest = new Queue<Slot<T>>([], (a, b) => a.at - b.at);
  readonly #byTime = new Map<number, Slot<T>>();

  push(entry: T): void {
    const slot = this.#byTime.get(entry.at);
    if (slot) {
      slot.sorted &&= entry.index <= (slot.entries.at(-1)?.index ?? Infinity);
      slot.entries.push(entry);
      return;
    }
    const first = { at: entry.at, entries: [entry], sorted: true };
    this.#byTime.set(entry.at, first);
    this.#soonest.push(first);
  }

  pop(): T | undefined {
    const slot = this.#soonest.peek();
    if (!slot) return undefined;
    if (!slot.sorted) slot.entries.sort((a, b) => b.index - a.index);
    slot.sorted = true;
    if (slot.entries.length === 1) {
      this.#soonest.pop();
      this.#byTime.delete(slot.at);
    }
    return slot.entries.pop();
  }
}
