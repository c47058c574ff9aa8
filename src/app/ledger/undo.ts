import { Refusal } from "../../core/refusal.js";
import { RULE_SETS } from "../../core/rule-sets.js";
import { MINUTE } from "../../core/time.js";
import { cardUuid, itemUuid, type Change } from "./changes.js";
import { wasApplied } from "./commit.js";
import { flagPath } from "../module-id.js";
import { FORMAT } from "../storage/format.js";
import { same } from "../same.js";
import { readHead, readOperation, withBookkeeping, type Entry, type Operation } from "../storage/ledger.js";
import type { Data, Table } from "../ports.js";
import { readSnapshot } from "../read/snapshot.js";
import { decodeCard, encodeCard } from "../cards/card.js";
import { revertPerson } from "./revert-person.js";

/** A calendar that runs in real time moves the clock this far while a GM reads a card. Undo keeps those seconds. */
const CLOCK_DRIFT = 5 * MINUTE;

const keyOf = (change: Change) =>
  [change.kind, "uuid" in change && change.uuid, "path" in change && change.path, "id" in change && change.id].join(
    " ",
  );

/** Several operations as one: each value goes from its first `before` to its last `after`. */
function compose(operations: readonly Operation[]): Change[] {
  const changes = new Map<string, Change>();
  for (const change of operations.flatMap((operation) => operation.changes)) {
    const first = changes.get(keyOf(change)) ?? change;
    const label = "label" in change && "label" in first ? { label: change.label ?? first.label } : {};
    changes.set(keyOf(change), { ...change, ...label, before: first.before } as Change);
  }
  return [...changes.values()];
}

const edited = (table: Table, uuid: string, { name, system = {} }: Data) =>
  table.valueAt(uuid, "name") !== name ||
  Object.entries(system as Data).some(([key, value]) => !same(table.valueAt(uuid, `system.${key}`), value));

/** What someone has changed since. A document that has been deleted has nothing left to restore, and is no obstacle. */
function conflictOf(table: Table, change: Change): Refusal | undefined {
  if (change.kind === "field" && change.label && table.exists(change.uuid)) {
    const now = table.valueAt(change.uuid, change.path) ?? null;
    const unchanged = same(now, change.after) || (typeof now === "string" && now === String(change.after));
    return unchanged ? undefined : new Refusal("changedSince", { name: change.name, field: { key: change.label } });
  }
  if (change.kind !== "item" || !change.after) return undefined;
  const uuid = itemUuid(change.uuid, change.id);
  if (!table.exists(uuid) || !edited(table, uuid, change.after)) return undefined;
  return new Refusal("changedSince", { name: change.name, field: String(table.valueAt(uuid, "name")) });
}

/** A person's flag goes back only in the parts that the operation changed: a walk into radiation since then stays. */
function keepingBookkeeping(table: Table, change: Change): Change {
  if (change.kind !== "field" || !Object.keys(RULE_SETS).some((id) => change.path === flagPath(id))) return change;
  const now = table.valueAt(change.uuid, change.path);
  if (typeof now !== "string" || now === change.after) return change;
  return { ...change, before: revertPerson(change.before, change.after, now, change.name) };
}

function reverse(table: Table, change: Change): Change[] {
  const now = table.worldTime();
  if (change.kind === "time") return [{ kind: "time", before: now, after: now - (change.after - change.before) }];
  if (change.kind === "field" && !change.label && same(change.before, change.after)) return [];
  if (change.kind !== "card") return [{ ...change, before: change.after, after: change.before } as Change];
  if (!table.exists(cardUuid(change.id))) return [];
  return [
    {
      ...change,
      before: change.after,
      after: change.before ?? encodeCard({ ...decodeCard(change.after), undone: true }),
    },
  ];
}

/** The newest entry, with those that it is joined to. */
function newest(history: readonly Entry[]): Entry[] {
  return history.slice(
    Math.max(
      0,
      history.findLastIndex((entry) => !entry.joined),
    ),
  );
}

/** The operation that reverts the newest one. `expected` guards against a button that has gone stale. */
export function planUndo(table: Table, id: string, expected: string | undefined): Operation {
  const { head, world, readErrors } = readSnapshot(table);
  const entries = newest(head.history);
  const operations = entries.map((entry) => readOperation(table, entry.slot));
  const [first, last] = [operations[0], operations.at(-1)];
  if (!first || !last) throw new Refusal("nothingToUndo");
  if (expected !== undefined && expected !== last.id) throw new Refusal("notNewest");

  const recorded = compose(operations);
  const restored = new Set(recorded.map(keyOf));
  const since = head.bookkeeping
    .map((flag) => ({
      ...flag,
      kind: "field" as const,
      label: null,
      after: table.valueAt(flag.uuid, flag.path) ?? null,
    }))
    .filter((change) => !restored.has(keyOf(change)));
  const turnsBack = first.from < last.to;
  const changes = turnsBack ? [...recorded, ...since] : recorded;
  const now = world.at;
  const drift = now - last.to;
  if (changes.some((change) => change.kind === "time") && (drift < 0 || drift > CLOCK_DRIFT))
    throw new Refusal("clockMovedSince");
  for (const change of changes) {
    const trouble = "uuid" in change ? readErrors.get(change.uuid) : undefined;
    const conflict = trouble && trouble.code !== "missingStat" ? trouble : conflictOf(table, change);
    if (conflict) throw conflict;
  }

  const { clock } = first.sharedBefore;
  const shifted = last.head.shared.clock.offset - clock.offset;
  const offset = first.outsideTime ? first.from - table.worldTime() : head.shared.clock.offset - shifted;
  return {
    format: FORMAT,
    id,
    changes: changes.flatMap((change) => reverse(table, turnsBack ? change : keepingBookkeeping(table, change))),
    from: now,
    to: first.from,
    outsideTime: false,
    sharedBefore: head.shared,
    bookkeepingBefore: [],
    head: {
      ...head,
      count: head.count + 1,
      shared: {
        ...first.sharedBefore,
        clock: { ...clock, offset, settledAt: first.from, leap: first.outsideTime ? null : clock.leap },
      },
      history: head.history.slice(0, -entries.length),
      bookkeeping: withBookkeeping(first.bookkeepingBefore, turnsBack ? [] : since),
    },
  };
}

/** Takes back what was applied of an operation that Foundry will not let finish, and takes its place in the ledger. */
export function planAbandon(table: Table, stuck: Operation, id: string): Operation {
  const head = readHead(table);
  const applied = stuck.changes.filter((change) => wasApplied(table, stuck, change));
  const { clock } = head.shared;
  const forgiven = stuck.outsideTime
    ? { ...clock, offset: stuck.from - table.worldTime(), settledAt: stuck.from }
    : clock;
  return {
    ...stuck,
    id,
    abandoning: true,
    changes: applied.flatMap((change) => reverse(table, change)),
    head: { ...head, count: head.count + 1, shared: { ...head.shared, clock: forgiven } },
  };
}
