import { orRefusal, Refusal } from "../../core/refusal.js";
import type { Timer } from "../../core/person.js";
import { hazardOf, type RuleSet } from "../../core/rules.js";
import { held } from "../../core/timers.js";
import { decodeCard, encodeCard } from "../cards/card.js";
import { flagPath } from "../module-id.js";
import type { Data, Table } from "../ports.js";
import { readSaved } from "../world/person.js";
import { TICK_SECONDS } from "../clock/questions.js";
import { same } from "../same.js";
import { lagOf, setClock, type Clock, type Leap } from "../storage/clock.js";
import { FORMAT } from "../storage/format.js";
import { readHead, readOperation, type Entry, type Head, type Operation } from "../storage/ledger.js";
import { decodePerson, encodePerson } from "../storage/person.js";
import {
  CARD_PATH,
  cardUuid,
  isPin,
  itemUuid,
  keyOf,
  ofKind,
  positionOf,
  type Change,
  type ChangeOf,
} from "../storage/changes.js";
import { withQuietChanges } from "./quiet.js";
import { wordFor } from "../../core/texts.js";

/** Several changes as one: each value goes from its first `before` to its last `after`. */
function compose(all: readonly Change[]): Change[] {
  const changes = new Map<string, Change>();
  for (const change of all) {
    const first = changes.get(keyOf(change)) ?? change;
    const label = "label" in change && "label" in first ? { label: change.label ?? first.label } : {};
    changes.set(keyOf(change), { ...change, ...label, before: first.before } as Change);
  }
  return [...changes.values()];
}

function holds(table: Table, { uuid, path }: ChangeOf<"field">, value: unknown): boolean {
  const now = table.valueAt(uuid, path) ?? null;
  return same(now, value) || (typeof now === "string" && now === String(value));
}

const wasEdited = (table: Table, uuid: string, { name, system = {} }: Data) =>
  table.valueAt(uuid, "name") !== name ||
  Object.entries(system as Data).some(([key, value]) => !same(table.valueAt(uuid, `system.${key}`), value));

/** What someone has changed since. A document that has been deleted has nothing left to restore, and is no obstacle. */
function conflictOf(table: Table, rules: RuleSet, change: Change): Refusal | undefined {
  if (change.kind === "field" && table.exists(change.uuid)) {
    const { uuid, path, name, label } = change;
    if (label)
      return holds(table, change, change.after)
        ? undefined
        : new Refusal("changedSince", { name, field: wordFor(label) });
    const flag = path === flagPath(rules.id) ? table.valueAt(uuid, path) : null;
    const read = flag && orRefusal(() => readSaved(rules, flag, name));
    return read instanceof Refusal ? read : undefined;
  }
  if (change.kind !== "item" || !change.after) return undefined;
  const uuid = itemUuid(change.uuid, change.id);
  if (!table.exists(uuid) || !wasEdited(table, uuid, change.after)) return undefined;
  return new Refusal("changedSince", { name: change.name, field: String(table.valueAt(uuid, "name")) });
}

/** The quiet changes that can be taken back: a number that someone has edited since, or in between, stays as it is. */
const stillQuiet = (table: Table, recorded: readonly Change[], quiet: Head["quiet"]) =>
  quiet.filter((change) => {
    const under = recorded.find((each) => keyOf(each) === keyOf(change));
    return (
      change.kind === "badge" ||
      !change.label ||
      (holds(table, change, change.after) && (!under || same(under.after, change.before)))
    );
  });

/** What recurs starts afresh. A countdown has no next time, and starting afresh would give it all its length again. */
function putOff(rules: RuleSet, timer: Timer, from: number): Timer {
  const hazard = hazardOf(rules, timer);
  if (!hazard || hazard.afterUndo === "resumes") return timer;
  if (hazard.every && !hazard.afterUndo) return { ...timer, dueAt: from + timer.lengthSeconds };
  return { ...held(timer, from), stopped: true };
}

/** Puts off the timers that struck on the undone tick, which would otherwise strike again on the calendar's next one. */
function strikesPutOff(rules: RuleSet, change: ChangeOf<"field">, { from, to }: Operation): ChangeOf<"field">[] {
  if (change.path !== flagPath(rules.id) || change.before === null) return [];
  const { origin, setup, body } = decodePerson(rules, change.before, change.name);
  const timers = body.timers.map((timer) => {
    const struckAtOnce = timer.dueAt !== null && timer.dueAt <= Math.min(to, from + TICK_SECONDS);
    return struckAtOnce && body.pausedAt === null ? putOff(rules, timer, from) : timer;
  });
  if (same(timers, body.timers)) return [];
  return [{ ...change, after: encodePerson({ setup, body: { ...body, timers } }, origin) }];
}

function struckOut(table: Table, id: string, earlier: string | null): Change[] {
  const now = table.valueAt(cardUuid(id), CARD_PATH);
  if (typeof now !== "string") return [];
  return [{ kind: "card", id, before: now, after: earlier ?? encodeCard({ ...decodeCard(now), undone: true }) }];
}

function reverse(table: Table, change: Change): Change[] {
  if (change.kind === "card") return struckOut(table, change.id, change.before);
  if (change.kind === "library") return [{ ...change, before: change.after, after: change.before }];
  if (change.kind === "time") {
    const now = table.worldTime();
    return [{ kind: "time", before: now, after: now - (change.after - change.before) }];
  }
  if (!table.exists(change.uuid)) return [];
  if (change.kind === "move")
    return [{ ...change, how: "jump", before: positionOf(table, change.uuid), after: change.before }];
  if (change.kind === "item") return [{ ...change, before: change.after, after: change.before }];
  if (change.kind === "badge") {
    const shown = table.hasBadge(change.uuid, change.id);
    return shown === change.before ? [] : [{ ...change, before: shown, after: change.before }];
  }
  const now = table.valueAt(change.uuid, change.path) ?? null;
  return isPin(change) || same(now, change.before) ? [] : [{ ...change, before: now, after: change.before }];
}

/** The newest entry, with those that it is joined to. */
function newest(history: readonly Entry[]): Entry[] {
  const first = history.findLastIndex((entry) => !entry.joined);
  return history.slice(Math.max(0, first));
}

/** Hazard time goes back to the start of the operation, so every clock resumes with the time that it then had left. */
function clockAfter(now: Clock, worldTime: number, steppedBy: number, first: Operation, last: Operation): Clock {
  const { game, leaps: unanswered } = last.head.shared.clock;
  const answered = unanswered.length || first.outsideTime ? [] : first.sharedBefore.clock.leaps;
  const cameFirst = (leap: Leap) =>
    first.sharedBefore.clock.leaps.some(({ at, worldTime }) => at === leap.at && worldTime === leap.worldTime);
  const open = now.leaps.map((leap) => (cameFirst(leap) ? leap : { ...leap, undermined: true }));
  const clock = { ...now, worldTime: worldTime + steppedBy, leaps: [...answered, ...open] };
  if (game !== null && game !== now.game)
    return { ...clock, offset: now.offset - steppedBy, parked: { ...now.parked, [game]: first.from } };
  return setClock(clock, clock.worldTime, first.from, lagOf(now, worldTime));
}

/** The operation that reverts the newest one. `expected` guards against a button that has gone stale. */
export function planUndo(table: Table, id: string, expected: string | undefined): Operation {
  const head = readHead(table);
  const { rules } = table.settings();
  const entries = newest(head.history);
  const operations = entries.map((entry) => readOperation(table, entry.slot));
  const first = operations[0];
  const last = operations.at(-1);
  if (!first || !last) throw new Refusal("nothingToUndo");
  if (expected !== undefined && expected !== last.id) throw new Refusal("notNewest");

  const recorded = compose(
    operations.flatMap((each) => [...(each === first ? [] : each.quietBefore), ...each.changes]),
  );
  const undone = compose([...recorded, ...stillQuiet(table, recorded, head.quiet)]);
  for (const change of undone) {
    const conflict = conflictOf(table, rules, change);
    if (conflict) throw conflict;
  }

  const delays = first.outsideTime
    ? ofKind(undone, "field").flatMap((change) => strikesPutOff(rules, change, first))
    : [];
  const backTo = (change: Change) => {
    const instead = delays.find((each) => keyOf(each) === keyOf(change));
    return instead ? { ...instead, before: instead.after } : change;
  };
  const changes = [
    ...undone.flatMap((change) => reverse(table, backTo(change))),
    ...head.quietCards.flatMap((card) => struckOut(table, card, null)),
  ];
  const steppedBy = ofKind(changes, "time").reduce((seconds, { before, after }) => seconds + after - before, 0);
  return {
    format: FORMAT,
    id,
    changes,
    from: last.to,
    to: first.from,
    outsideTime: false,
    sharedBefore: head.shared,
    quietBefore: [],
    head: {
      ...head,
      count: head.count + 1,
      shared: {
        ...first.sharedBefore,
        clock: clockAfter(head.shared.clock, table.worldTime(), steppedBy, first, last),
      },
      history: head.history.slice(0, -entries.length),
      // Putting strikes off is itself taken back by the next Undo.
      quiet: withQuietChanges(table, first.quietBefore, delays),
      quietCards: [],
      justUndone: true,
      begunBy: first.outsideTime ? Math.min(first.to, first.from + TICK_SECONDS) : undefined,
    },
  };
}
