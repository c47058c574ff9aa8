// Quiet operations are routine recovery and bookkeeping. They take no place in History, and Undo takes them back along
// with the entry that lies under them.
import type { Event } from "../../core/events.js";
import type { Table } from "../ports.js";
import { same } from "../same.js";
import { ofKind, type Change } from "../storage/changes.js";
import type { Head } from "../storage/ledger.js";
import type { Draft } from "../world/draft.js";
import { WHERE_PATH } from "./diff.js";
import { composed } from "./history.js";

/** Nobody lost anything, and no die could have hurt them. */
function isUneventful({ snapshot }: Draft, { routine, words, hp = 0, rolls = [] }: Event): boolean {
  const isHarmful = snapshot.rules.hazards.some(({ id, harmful }) => id === routine && harmful);
  // A hazard of the GM's own can take Mind Points with no dice, or be avoided by a test.
  if (words?.hazardName !== undefined) return false;
  return routine !== undefined && hp >= 0 && !(isHarmful && rolls.length > 0);
}

/** Whether the draft holds nothing but routine that time brought. */
export function isRoutine(draft: Draft): boolean {
  const { before, world } = draft;
  const fellOrRose = world.people.some(
    (person, index) => before.rules.state(person) !== before.rules.state(before.world.people[index] ?? person),
  );
  const hasNewRoll = world.people.some(
    ({ rolls }, index) => rolls.length > (before.world.people[index]?.rolls.length ?? 0),
  );
  return (
    draft.from < world.at &&
    !fellOrRose &&
    !hasNewRoll &&
    draft.events.every((event) => event.at > draft.from && isUneventful(draft, event))
  );
}

export const usesSupplies = ({ before, snapshot }: Draft): boolean => !same(before.world.stocks, snapshot.world.stocks);

/** What has been deleted is forgotten. Nor does Undo take back a move that made no entry, as with a change of scene. */
export function withQuietChanges(table: Table, earlier: Head["quiet"], changes: readonly Change[]): Head["quiet"] {
  const made = [...ofKind(changes, "field").filter(({ path }) => path !== WHERE_PATH), ...ofKind(changes, "badge")];
  return composed([
    ...earlier.filter(({ uuid }) => table.exists(uuid)),
    ...made.filter(({ before, after }) => !same(before, after)),
  ]);
}
