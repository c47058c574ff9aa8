import { Refusal } from "../../core/refusal.js";
import { wordFor } from "../../core/texts.js";
import { positionOf, type Ports, type Table } from "../ports.js";
import { same } from "../same.js";
import { CARD_PATH, cardUuid, itemUuid, ofKind, type Change, type ChangeOf } from "../storage/changes.js";
import { freeSlot, HEAD, readHead, type Operation } from "../storage/ledger.js";
import { withLibraryChanges } from "../storage/library-changes.js";
import { LIBRARY } from "../storage/library.js";
import { Amendments } from "./amendments.js";
import { attempt, saveSetting } from "./attempts.js";
import type { ClockStepper } from "./step-clock.js";
import { documentWrites, type DocumentWrite } from "./write-fields.js";

/** Waits for every write, even after one has failed, so that none is still on its way during a retry. */
export async function all(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Different actors are written side by side, and each actor's changes one after another. */
function perActor<C extends { readonly uuid: string }>(changes: readonly C[], apply: (change: C) => Promise<void>) {
  const chains = new Map<string, Promise<void>>();
  for (const change of changes) {
    const earlier = chains.get(change.uuid) ?? Promise.resolve();
    chains.set(
      change.uuid,
      earlier.then(() => apply(change)),
    );
  }
  return all([...chains.values()]);
}

function nameOf(table: Table, uuid: string): string {
  const name = table.valueAt(uuid, "name");
  return typeof name === "string" ? name : "";
}

/**
 * One window's attempt at one saved operation. It is safe to run again from any point, by any GM. What does not take
 * is left out, and the operation and its card are rewritten to say what did.
 */
export class Commit {
  readonly amendments = new Amendments();
  readonly #ports: Ports;
  /** Throws once this window is no longer the writer. */
  readonly #guard: () => void;
  readonly #operation: Operation;
  #onTheirWay: readonly DocumentWrite[] = [];

  constructor(ports: Ports, operation: Operation, guard: () => void) {
    this.#ports = ports;
    this.#operation = operation;
    this.#guard = guard;
  }

  /** Resolves to the operation as it was really made. */
  async finish(clock: ClockStepper): Promise<Operation> {
    const { table } = this.#ports;
    const { amendments } = this;
    const { id, changes } = this.#operation;
    const head = readHead(table);
    await this.#writeLibrary(ofKind(changes, "library"));
    await this.#writeFields();
    await perActor(ofKind(changes, "item"), (change) => this.#writeItem(change));
    await perActor(ofKind(changes, "badge"), (change) => this.#writeBadge(change));
    await perActor(ofKind(changes, "move"), (change) => this.#move(change));
    const [step] = ofKind(changes, "time");
    if (step && !(await clock.step(id, step, this.#guard))) this.#drop(step, new Refusal("clockRefused"));

    const operation = amendments.isEmpty ? this.#operation : amendments.applyTo(table, this.#operation, head);
    this.#guard();
    if (!amendments.isEmpty) await saveSetting(this.#ports, freeSlot(head), operation);
    for (const card of ofKind(operation.changes, "card")) await this.#writeCard(card);
    this.#guard();
    await saveSetting(this.#ports, HEAD, operation.head);
    return operation;
  }

  /** Documents have changed. */
  look(): void {
    for (const write of this.#onTheirWay) write.look();
  }

  #attempt(isDue: () => boolean, write: () => Promise<void>): Promise<boolean> {
    return attempt(this.#ports, isDue, () => {
      this.#guard();
      return write();
    });
  }

  #drop(change: Change, warning?: Refusal): void {
    this.amendments.replace(change, []);
    if (warning) this.#ports.warn(warning);
  }

  /** It goes first, for all else follows from its rules. Like the ledger's own settings, it must be stored. */
  async #writeLibrary(changes: readonly ChangeOf<"library">[]): Promise<void> {
    if (!changes.length) return;
    const { table, store } = this.#ports;
    const after = withLibraryChanges(table.settings().library.saved, changes);
    const isDue = () => !same(table.saved(LIBRARY), after);
    if (!(await this.#attempt(isDue, () => store.save(LIBRARY, after))))
      throw new Error(`the setting ${LIBRARY} was not stored`);
  }

  async #writeFields(): Promise<void> {
    const { store } = this.#ports;
    const writes = documentWrites(this.#ports, this.#operation.id, ofKind(this.#operation.changes, "field"));
    const send = (some: readonly DocumentWrite[]) =>
      this.#attempt(
        () => some.some(({ isDue }) => isDue),
        () => store.update(some.filter(({ isDue }) => isDue).map((write) => write.patch())),
      );
    this.#onTheirWay = writes;
    // One document's refusal or error can cancel a whole request, so those that are left get one each.
    if (!(await send(writes)) && writes.length > 1) await all(writes.map((write) => send([write])));
    this.#onTheirWay = [];
    for (const write of writes) await this.#readBack(write);
  }

  async #readBack(write: DocumentWrite): Promise<void> {
    const { table, store } = this.#ports;
    const { uuid } = write;
    if (!table.exists(uuid)) return;
    const mending = write.mending();
    if (mending) {
      const isLost = () => Object.entries(mending.values).some(([path, value]) => table.valueAt(uuid, path) !== value);
      await this.#attempt(isLost, () => store.update([mending]));
    }
    const below = write.belowZero();
    const isKept =
      below &&
      (await this.#attempt(
        () => table.valueAt(uuid, below.path) !== below.after,
        () => store.update([{ uuid, values: { [below.path]: below.after } }]),
      ));
    const { isDue } = write;
    const refusal = new Refusal("vetoed", { name: nameOf(table, uuid) });
    if (isDue) this.amendments.mishaps.push({ kind: "refused", uuid });
    for (const [planned, made] of write.differences()) {
      const { label, after } = made;
      const isHp = label === "field.hp";
      this.amendments.replace(planned, [
        ...(same(made.before, after) ? [] : [made]),
        ...(isHp && isKept ? [below] : []),
      ]);
      if (isHp && isKept) continue;
      if (isDue || !label || label === "field.seats") {
        this.amendments.refusing.set(uuid, refusal);
        continue;
      }
      if (typeof after === "number")
        this.amendments.mishaps.push({ kind: "altered", uuid, field: wordFor(label), isHp, value: after });
      this.#ports.warn(new Refusal("altered", refusal.words));
    }
  }

  async #writeItem(change: ChangeOf<"item">): Promise<void> {
    const { table, store } = this.#ports;
    const { uuid, name, id, after } = change;
    if (this.amendments.refusing.has(uuid)) return this.#drop(change);
    const isDue = () => table.exists(uuid) && table.exists(itemUuid(uuid, id)) !== (after !== null);
    const write = () => (after ? store.createItem(uuid, { ...after, _id: id }) : store.remove(itemUuid(uuid, id)));
    if (await this.#attempt(isDue, write)) return;
    this.amendments.mishaps.push({ kind: "itemRefused", uuid, item: String((after ?? change.before)?.name) });
    this.#drop(change, new Refusal("altered", { name }));
  }

  async #writeBadge(change: ChangeOf<"badge">): Promise<void> {
    const { table, store } = this.#ports;
    const { uuid, id, after } = change;
    if (this.amendments.refusing.has(uuid)) return this.#drop(change);
    const isDue = () => table.exists(uuid) && table.hasBadge(uuid, id) !== after;
    if (!(await this.#attempt(isDue, () => store.setBadge(uuid, id, after))))
      this.#drop(change, new Refusal("iconRefused"));
  }

  async #move(change: ChangeOf<"move">): Promise<void> {
    const { table, store } = this.#ports;
    const { uuid, how, after } = change;
    if (how === "made") return;
    const isDue = () => table.exists(uuid) && !same(positionOf(table, uuid), after);
    if (await this.#attempt(isDue, () => store.moveToken(uuid, after, how))) return;
    const reached = positionOf(table, uuid);
    if (same(reached, change.before)) this.#drop(change, new Refusal("tokenStuck", { name: nameOf(table, uuid) }));
    else this.amendments.replace(change, [{ ...change, after: reached }]);
  }

  async #writeCard({ id, before, after }: ChangeOf<"card">): Promise<void> {
    const { table, store } = this.#ports;
    const isDue = () =>
      (before === null || table.exists(cardUuid(id))) && table.valueAt(cardUuid(id), CARD_PATH) !== after;
    if (!(await this.#attempt(isDue, () => store.putCard(id, after)))) this.#ports.warn(new Refusal("cardRefused"));
  }
}
