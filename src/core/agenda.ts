import Queue from "tinyqueue";

interface Moment<T> {
  readonly at: number;
  /** The next to go is last. */
  readonly entries: T[];
  sorted: boolean;
}

/**
 * A queue by time, then by seat. A party in one place is due at the same few moments, so only those are kept in a
 * heap, and the cost for each person does not grow with the size of the party.
 */
export class Agenda<T extends { readonly at: number; readonly seat: number }> {
  readonly #soonest = new Queue<Moment<T>>([], (a, b) => a.at - b.at);
  readonly #byTime = new Map<number, Moment<T>>();

  push(entry: T): void {
    const moment = this.#byTime.get(entry.at);
    if (moment) {
      moment.sorted &&= entry.seat <= (moment.entries.at(-1)?.seat ?? Infinity);
      moment.entries.push(entry);
      return;
    }
    const first = { at: entry.at, entries: [entry], sorted: true };
    this.#byTime.set(entry.at, first);
    this.#soonest.push(first);
  }

  pop(): T | undefined {
    const moment = this.#soonest.peek();
    if (!moment) return undefined;
    if (!moment.sorted) moment.entries.sort((a, b) => b.seat - a.seat);
    moment.sorted = true;
    if (moment.entries.length === 1) {
      this.#soonest.pop();
      this.#byTime.delete(moment.at);
    }
    return moment.entries.pop();
  }
}
