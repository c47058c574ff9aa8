// What each entry of History should go back to, and the check that Undo does.
import assert from "node:assert/strict";
import { STUBBORN } from "./hosts.js";

const isAsked = ({ operation, earlier }) => operation.head.requests.at(-1)?.id !== earlier.requests?.at(-1)?.id;

export class UndoModel {
  /** Those who have refused an Undo, so that there is no telling what state they are in. */
  lost = new Set();
  /** A host that alters hit points has had its say on an Undo. */
  #hpIsLost = false;
  #entries = new Map();

  /** `start` and `end` are what the oracle remembered on either side of the step that made these operations. */
  note(records, { start, end, command, raced }) {
    const asked = records.findIndex(isAsked);
    records.forEach(({ operation, before }, index) => {
      const isCommand = index === asked;
      this.#entries.set(operation.id, {
        numbers: before,
        memory: asked >= 0 && index > asked ? end : start,
        isCommand: isCommand && !raced,
        isAnswer: isCommand && command?.type === "answer",
      });
    });
  }

  /** `records` are the operations of a step with an Undo in it. The one after the Undo fits people to where they are. */
  check(records, oracle, host) {
    const index = records.findIndex(({ operation }) => operation.head.justUndone);
    const { operation, earlier } = records[index];
    const { after, dice } = records[index + 1];
    const { numbers, memory, ...kind } = this.#entries.get(earlier.history[operation.head.history.length].id);
    assert.equal(dice, records[index - 1]?.dice ?? 0, "undo: a die was drawn");
    if (host === "refusesOne") this.lost.add(STUBBORN);
    this.#hpIsLost ||= host === "alters";
    for (const [uuid, now] of Object.entries(after)) {
      const then = { ...numbers[uuid], ...(this.#hpIsLost && "hp" in now && { hp: now.hp }) };
      if (!this.lost.has(uuid)) assert.deepEqual(now, then, `undo: the numbers of ${uuid}`);
    }
    oracle.restore(memory, after, kind);
  }
}
