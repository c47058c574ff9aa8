import type { Refusal } from "../../core/refusal.js";
import { findPerson } from "../../core/world.js";
import { amendCard, type Mishap } from "../cards/amend.js";
import { decodeCard, encodeCard } from "../cards/card.js";
import { spentKey } from "../combat/rolls.js";
import type { Table } from "../ports.js";
import { same } from "../same.js";
import { ofKind, type Change } from "../storage/changes.js";
import { HISTORY_LENGTH, type Head, type Operation } from "../storage/ledger.js";
import type { Draft } from "../world/draft.js";
import { namedIn } from "../world/uuids.js";
import { withQuietChanges } from "./history.js";

const isWrite = (change: Change) => change.kind !== "card" && !(change.kind === "move" && change.how === "made");

const partsOf = ({ shared: { party, secret, clock } }: Head) => [
  party,
  secret,
  clock.uncounted,
  clock.offset,
  clock.paused,
];

/** How the writes of one operation ended up otherwise than they were planned. */
export class Amendments {
  /** The documents that took none of their changes, or not our own data. */
  readonly refusing = new Map<string, Refusal>();
  readonly mishaps: Mishap[] = [];
  /** For each change that ended up otherwise, what was made in its place. */
  readonly #made = new Map<Change, readonly Change[]>();

  get isEmpty(): boolean {
    return this.#made.size === 0;
  }

  has(planned: Change): boolean {
    return this.#made.has(planned);
  }

  replace(planned: Change, made: readonly Change[]): void {
    this.#made.set(planned, made);
  }

  /** The operation as it was really made. `earlier` is the head that it follows. */
  applyTo(table: Table, planned: Operation, earlier: Head): Operation {
    const changes = planned.changes.flatMap((change) => {
      if (change.kind !== "card" || planned.head.justUndone) return this.#made.get(change) ?? change;
      const continued = change.before === null ? null : decodeCard(change.before);
      return { ...change, after: encodeCard(amendCard(decodeCard(change.after), continued, this.mishaps)) };
    });
    const leftOut = [...new Set([...planned.head.leftOut, ...this.refusing.keys()])];
    const isQuiet = planned.head.quiet.length > 0 && !planned.head.justUndone;
    const quiet = isQuiet ? withQuietChanges(table, earlier.quiet, changes) : planned.head.quiet;
    const made = { ...planned, changes, head: { ...this.#withMissedStep(planned), leftOut, quiet } };
    const tookNothing = !changes.some(isWrite) && same(partsOf(made.head), partsOf(earlier));
    const isVoid = this.refusing.size > 0 && tookNothing && !made.head.justUndone;
    return isVoid ? voided(made, earlier) : withSpentRolls(made, this.refusing);
  }

  /** If the world's clock would not move, hazard time moves without it. */
  #withMissedStep({ changes, head }: Operation): Head {
    const step = ofKind(changes, "time").find((change) => this.has(change));
    if (!step) return head;
    const missed = step.after - step.before;
    const { clock } = head.shared;
    const standing = { ...clock, offset: clock.offset + missed, worldTime: clock.worldTime - missed };
    return { ...head, shared: { ...head.shared, clock: standing } };
  }
}

/** It takes no place in History and answers no request. It keeps its card only to tell of time that went unpaid. */
function voided(operation: Operation, { history, quiet, quietCards, requests }: Head): Operation {
  return {
    ...operation,
    changes: operation.undo.pauses ? ofKind(operation.changes, "card") : [],
    head: { ...operation.head, history, quiet, quietCards, requests },
  };
}

// A roll is closed on the actor who made it. If that write is refused, the roll must not have its effect a second time.

/** Those that bear only on whoever made them are left out: a refused write has then changed nothing. */
export const closedRolls = ({ before, world }: Draft): Operation["closedRolls"] =>
  before.world.people.flatMap(({ uuid, rolls }) =>
    rolls
      .filter(({ id }) => !findPerson(world, uuid)?.rolls.some((roll) => roll.id === id))
      .filter(({ details }) => namedIn(details).some((other) => other !== uuid))
      .map(({ id }) => ({ uuid, id })),
  );

export function withSpentRolls(operation: Operation, refusing: ReadonlyMap<string, unknown>): Operation {
  const { head, closedRolls = [] } = operation;
  const spent = closedRolls.filter(({ uuid }) => refusing.has(uuid)).map(({ uuid, id }) => spentKey(uuid, id));
  return { ...operation, head: { ...head, spentRolls: [...head.spentRolls, ...spent].slice(-HISTORY_LENGTH) } };
}
