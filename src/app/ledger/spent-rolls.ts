// A roll is closed on the actor who made it. If that write is refused, the roll must not have its effect a second time.
import { findPerson } from "../../core/world.js";
import { spentKey } from "../combat/rolls.js";
import { HISTORY_LENGTH, type Operation } from "../storage/ledger.js";
import type { Draft } from "../world/draft.js";
import { namedIn } from "../world/uuids.js";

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
