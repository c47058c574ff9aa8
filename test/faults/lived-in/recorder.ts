// Stands at the server, and notes each operation with the documents' numbers on either side of it.
import assert from "node:assert/strict";
import { headOf, numbersOf } from "./sheets.js";

export class Recorder {
  #saved;
  /** Told of each operation as it is saved. */
  onSaved = (_operation) => undefined;

  constructor(network, mostWrites) {
    const { documents, dice } = network;
    this.reset();
    network.dice = {
      roll: (count, sides) => {
        this.dice += count;
        return dice.roll(count, sides);
      },
    };
    network.fault = ({ key, data }) => {
      assert.ok(++this.writes <= mostWrites, "rest: the writes do not stop");
      if (key === "head") this.operations.push({ ...this.#saved, after: numbersOf(documents), dice: this.dice });
      if (!key?.startsWith("ledger")) return null;
      // An operation is saved a second time if some of it did not take.
      if (this.#saved?.operation.id === data.id) this.#saved = { ...this.#saved, operation: data };
      else this.#saved = { operation: data, before: numbersOf(documents), earlier: headOf(documents) };
      this.onSaved(data);
      return null;
    };
  }

  reset() {
    Object.assign(this, { operations: [], writes: 0, dice: 0 });
  }
}
