import Queue from "tinyqueue";

/** All that is due at one time. */
interface Slot<T> {
  readonly at: number;
  entries: T[];
  /** The index of the first entry that has not been popped. */
  next: number;
  sorted: boolean;
}

/**
 * A queue by time, then by the index of the person. A party in one place is due at the same few moments, so only those
 * are kept in a heap, and the cost for each person does not grow with the size of the party.
 */
export class Agenda<T extends { readonly at: number; readonly index: number }> {
  readonly #soonest = new Queue<Slot<T>>([], (a, b) => a.at - b.at);
  readonly #byTime = new Map<number, Slot<T>>();

  push(entry: T): void {
    const slot = this.#byTime.get(entry.at);
    if (!slot) {
      const first = { at: entry.at, entries: [entry], next: 0, sorted: true };
      this.#byTime.set(entry.at, first);
      this.#soonest.push(first);
    } else if (slot.next > 0 && entry.index === slot.entries[slot.next - 1]?.index) {
      // The person who was just popped is due again at this moment, and goes before the rest.
      slot.entries[--slot.next] = entry;
    } else {
      slot.sorted &&= entry.index >= (slot.entries[slot.entries.length - 1]?.index ?? 0);
      slot.entries.push(entry);
    }
  }

  pop(): T | undefined {
    for (let slot = this.#soonest.peek(); slot; slot = this.#soonest.peek()) {
      if (!slot.sorted) {
        slot.entries = slot.entries.slice(slot.next).sort((a, b) => a.index - b.index);
        slot.next = 0;
        slot.sorted = true;
      }
      if (slot.next < slot.entries.length) return slot.entries[slot.next++];
      this.#soonest.pop();
      this.#byTime.delete(slot.at);
    }
    return undefined;
  }
}
