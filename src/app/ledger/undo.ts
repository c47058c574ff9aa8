import { sum } from "../../core/dice.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { wordFor } from "../../core/texts.js";
import { decodeCard, encodeCard } from "../cards/card.js";
import { flagPath } from "../module-id.js";
import { positionOf, type Table } from "../ports.js";
import { same } from "../same.js";
import { CARD_PATH, cardUuid, isPin, itemUuid, keyOf, ofKind, type Change, type ChangeOf } from "../storage/changes.js";
import { readClock, setClock, type Clock } from "../storage/clock.js";
import { FORMAT } from "../storage/format.js";
import { readHead, readOperation, type Head, type Operation } from "../storage/ledger.js";
import type { Data } from "../storage/schemas.js";
import { readSaved } from "../world/person.js";
import { WHERE_PATH } from "./diff.js";

/** One change on the way back. A `quiet` one is passed over if someone has edited its value since. */
interface Recorded {
  readonly change: Change;
  readonly quiet?: boolean;
}

/** A value as it would be once all that came later has been taken back. */
type ValueAt = (uuid: string, path: string) => unknown;

const holds = (now: unknown, value: unknown) =>
  same(now ?? null, value) || (typeof now === "string" && now === String(value));

const wasEdited = (valueAt: ValueAt, uuid: string, { name, system = {} }: Data) =>
  valueAt(uuid, "name") !== name ||
  Object.entries(system as Data).some(([key, value]) => !same(valueAt(uuid, `system.${key}`), value));

/** What someone has changed since. A document that has been deleted has nothing left to restore, and is no obstacle. */
function conflictOf(table: Table, valueAt: ValueAt, change: Change): Refusal | undefined {
  if (change.kind === "library") return table.settings().library.error ?? undefined;
  if (change.kind === "field" && table.exists(change.uuid)) {
    const { rules } = table.settings();
    const { uuid, path, name, label } = change;
    if (label)
      return holds(valueAt(uuid, path), change.after)
        ? undefined
        : new Refusal("changedSince", { name, field: wordFor(label) });
    const flag = path === flagPath(rules.id) ? table.valueAt(uuid, path) : null;
    const read = flag && orRefusal(() => readSaved(rules, flag, name));
    return read instanceof Refusal ? read : undefined;
  }
  if (change.kind !== "item" || !change.after) return undefined;
  const uuid = itemUuid(change.uuid, change.id);
  if (!table.exists(uuid) || !wasEdited(valueAt, uuid, change.after)) return undefined;
  return new Refusal("changedSince", { name: change.name, field: String(table.valueAt(uuid, "name")) });
}

const tokenOf = (actor: string) => actor.slice(0, actor.lastIndexOf(".Actor."));
const sceneOf = (actor: string) => actor.slice(0, actor.indexOf(".Token."));

/** A change to a token that another has replaced is taken back on that. A move is only if it was on the same scene. */
function inherited(change: Change, heirs: Head["heirs"]): Change {
  if (change.kind === "card" || (change.kind === "field" && change.ofForm)) return change;
  const renamed = (text: string, [old, heir]: readonly [string, string]) =>
    change.kind === "move" && sceneOf(old) === sceneOf(heir)
      ? text.replaceAll(`"${tokenOf(old)}"`, `"${tokenOf(heir)}"`)
      : text.replaceAll(old, heir);
  return heirs.length ? (JSON.parse(heirs.reduce(renamed, JSON.stringify(change))) as Change) : change;
}

/** Walks from the newest change to the oldest, and gives each value with the `before` that it goes back to. */
function walkBack(table: Table, recorded: readonly Recorded[]): Change[] {
  const back = new Map<string, Change>();
  const valueAt: ValueAt = (uuid, path) => {
    const later = back.get(keyOf({ kind: "field", uuid, path }));
    return later ? later.before : table.valueAt(uuid, path);
  };
  for (const { change, quiet } of recorded.toReversed()) {
    if (change.kind === "time" || (change.kind === "field" && isPin(change))) continue;
    const isDraggedSince =
      change.kind === "move" && !back.has(keyOf(change)) && !same(positionOf(table, change.uuid), change.after);
    if (quiet && isDraggedSince) continue;
    const conflict = conflictOf(table, valueAt, change);
    if (conflict?.code === "changedSince" && quiet) continue;
    if (conflict) throw conflict;
    back.set(keyOf(change), { ...(back.get(keyOf(change)) ?? change), before: change.before } as Change);
  }
  return [...back.values()].toReversed();
}

const withValue = (data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown =>
  key === undefined ? value : { ...(data as Data), [key]: withValue((data as Data | undefined)?.[key], rest, value) };

/** An item that was edited and then deleted comes back as it was before the edits. */
const unedited = (item: ChangeOf<"item">, all: readonly Change[]): Data | null =>
  ofKind(all, "field")
    .filter(({ uuid }) => item.before && uuid === itemUuid(item.uuid, item.id))
    .reduce((data, { path, before }) => withValue(data, path.split("."), before) as Data, item.before);

function struckOut(table: Table, id: string, earlier: string | null): Change[] {
  const now = table.valueAt(cardUuid(id), CARD_PATH);
  if (typeof now !== "string") return [];
  return [{ kind: "card", id, before: now, after: earlier ?? encodeCard({ ...decodeCard(now), undone: true }) }];
}

function reverse(table: Table, change: Change, all: readonly Change[]): Change[] {
  if (change.kind === "card") return struckOut(table, change.id, change.before);
  if (change.kind === "library") return [{ ...change, before: change.after, after: change.before }];
  if (change.kind === "time" || !table.exists(change.uuid)) return [];
  if (change.kind === "move")
    return [{ ...change, how: "jump", before: positionOf(table, change.uuid), after: change.before }];
  if (change.kind === "item") return [{ ...change, before: change.after, after: unedited(change, all) }];
  if (change.kind === "badge") {
    const shown = table.hasBadge(change.uuid, change.id);
    return shown === change.before ? [] : [{ ...change, before: shown, after: change.before }];
  }
  const now = table.valueAt(change.uuid, change.path) ?? null;
  return same(now, change.before) ? [] : [{ ...change, before: now, after: change.before }];
}

/** Hazard time goes back to where the operations began, so every clock resumes with the time that it then had left. */
function clockAfter(now: Clock, worldTime: number, steppedBy: number, operations: readonly Operation[]): Clock {
  const [{ undo, head }] = operations as [Operation];
  const { game } = head.shared.clock;
  const clock = { ...now, worldTime: worldTime + steppedBy };
  const reading = readClock(now, worldTime);
  if (game !== null && game !== now.game)
    return { ...setClock(clock, clock.worldTime, reading), parked: { ...now.parked, [game]: undo.at } };
  const paused = now.paused || undo.shared.clock.paused || operations.some((each) => each.undo.pauses);
  const uncounted = Math.max(0, reading.uncounted - sum(operations.map((each) => each.undo.uncounted)));
  return setClock({ ...clock, paused }, clock.worldTime, {
    ...reading,
    at: undo.at,
    uncounted,
    uncountedAt: uncounted > reading.uncounted ? undo.at : Math.min(undo.at, reading.uncountedAt),
    stopped: reading.stopped || paused,
  });
}

export interface UndoRequest {
  /** The newest entry, as the button was drawn. */
  readonly operation?: string;
  /** The oldest entry to take back. Without this, it is the newest alone. */
  readonly through?: string;
}

/** The operation that reverts the newest entries of History. */
export function planUndo(table: Table, id: string, { operation: expected, through }: UndoRequest): Operation {
  const head = readHead(table);
  const newest = head.history.at(-1);
  if (!newest) throw new Refusal("nothingToUndo");
  const index = head.history.findIndex((entry) => entry.id === (through ?? newest.id));
  if (index < 0 || (expected ?? newest.id) !== newest.id) throw new Refusal("notNewest");
  const operations = head.history.slice(index).map((entry) => readOperation(table, entry.slot));
  const [first] = operations as [Operation];

  const quiet = (changes: readonly Change[]) => changes.map((change) => ({ change, quiet: true }));
  const recorded: Recorded[] = operations.flatMap((each) => [
    ...(each === first ? [] : quiet(each.undo.quiet)),
    ...[...each.undo.earlier, ...each.changes].map((change) => ({ change })),
  ]);
  const heirs = head.heirs.filter(([old]) => !table.exists(old));
  const undone = walkBack(
    table,
    [...recorded, ...quiet(head.quiet)].map((each) => ({ ...each, change: inherited(each.change, heirs) })),
  );
  const steps = ofKind(
    recorded.map(({ change }) => change),
    "time",
  );
  const steppedBy = sum(steps.map(({ before, after }) => before - after));
  const now = table.worldTime();
  const count = head.count + 1;
  const reversed = undone.flatMap((change) => reverse(table, change, undone));
  // No token is taken back to another scene, so these are followed again once the rest is undone.
  const teleports = head.teleports.map((each) => {
    const actor = heirs.reduce((uuid, [old, heir]) => (uuid === old ? heir : uuid), each.actor);
    const isMoved = ofKind(reversed, "field").some(({ uuid, path }) => uuid === actor && path === WHERE_PATH);
    return isMoved && each.count > first.undo.count ? { ...each, actor, count } : each;
  });

  return {
    format: FORMAT,
    id,
    changes: [
      ...reversed,
      ...head.quietCards.flatMap((card) => struckOut(table, card, null)),
      ...(steppedBy ? [{ kind: "time" as const, before: now, after: now + steppedBy }] : []),
    ],
    from: readClock(head.shared.clock, now).at,
    to: first.undo.at,
    undo: { ...first.undo, earlier: [], quiet: [] },
    head: {
      ...head,
      count,
      teleports,
      shared: { ...first.undo.shared, clock: clockAfter(head.shared.clock, now, steppedBy, operations) },
      history: head.history.slice(0, index),
      quiet: first.undo.quiet,
      quietCards: [],
      justUndone: true,
    },
  };
}
