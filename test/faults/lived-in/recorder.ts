// Stands at the server, and notes each operation with the documents' numbers on either side of it.
import assert from "node:assert/strict";
import { SHIP } from "./campaign.js";
import { STUBBORN } from "./hosts.js";
import { headOf, numbersOf } from "./sheets.js";

export class Recorder {
  #saved;
  /** By operation, the numbers before it. */
  #before = new Map();

  constructor(network, mostWrites) {
    const { documents } = network;
    this.reset();
    network.fault = ({ key, data }) => {
      assert.ok(++this.writes <= mostWrites, "rest: the writes do not stop");
      if (key === "head") this.operations.push({ ...this.#saved, after: numbersOf(documents) });
      if (!key?.startsWith("ledger")) return null;
      // An operation is saved a second time if some of it did not take.
      if (this.#saved?.operation.id === data.id) this.#saved = { ...this.#saved, operation: data };
      else this.#saved = { operation: data, before: numbersOf(documents), earlier: headOf(documents) };
      if (!this.#before.has(data.id)) this.#before.set(data.id, this.#saved.before);
      return null;
    };
  }

  reset() {
    Object.assign(this, { operations: [], writes: 0 });
  }

  /** The operation after an Undo fits people to where they are, and leaves all numbers as they were before the entry. */
  checkUndos({ isStubborn, altersHp }) {
    this.operations.forEach(({ operation: { head }, earlier }, index) => {
      if (!head.justUndone) return;
      const numbers = this.#before.get(earlier.history[head.history.length].id);
      for (const [uuid, now] of Object.entries(this.operations[index + 1].after)) {
        const then = { ...numbers[uuid], ...((altersHp || uuid === SHIP) && "hp" in now && { hp: now.hp }) };
        // Whoever stays with a teleported token may have no seat. The oracle checks where they are.
        const isTeleported = (rider) =>
          head.teleports.some(({ actor, count }) => actor === rider && count === head.count);
        if (then.occupants)
          then.occupants = then.occupants.filter((rider) => now.occupants.includes(rider) || !isTeleported(rider));
        if (!(isStubborn && uuid === STUBBORN)) assert.deepEqual(now, then, `undo: the numbers of ${uuid}`);
      }
    });
  }
}
