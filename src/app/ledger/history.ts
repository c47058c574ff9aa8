// Which operations share an entry of History, and which entries are kept.
import type { Event } from "../../core/events.js";
import { joinedNews } from "../cards/news.js";
import { flagPath } from "../module-id.js";
import type { Table } from "../ports.js";
import { same } from "../same.js";
import { isPin, keyOf, ofKind, type Change } from "../storage/changes.js";
import {
  freeSlots,
  HISTORY_LENGTH,
  MOST_ENTRIES,
  readOperation,
  type Entry,
  type Head,
  type Operation,
  type Title,
} from "../storage/ledger.js";
import { titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { WHERE_PATH } from "./diff.js";

/** Of the cards of one entry, Undo strikes out at most so many. */
const CARDS_KEPT = 200;

/** Nobody edits our own data, and a card is only ever added to. */
const isOurs = (change: Change) => change.kind === "card" || (change.kind === "field" && change.label === null);

const isEditedBetween = (first: Change, next: Change) => !isOurs(next) && !same(first.after, next.before);

/** Several changes as one for each value, which keeps its first `before` unless someone has edited it in between. */
export function composed<Each extends Change>(all: readonly Each[]): Each[] {
  const changes = new Map<string, Each>();
  for (const change of all.filter((each) => each.kind !== "field" || !isPin(each))) {
    const first = changes.get(keyOf(change)) ?? change;
    const before = first !== change && isEditedBetween(first, change) ? change.before : first.before;
    // Undo has no use for the newer side of our own data, which is most of its size.
    changes.set(keyOf(change), {
      ...change,
      before,
      ...(isOurs(change) && { after: change.kind === "card" ? "" : null }),
    });
  }
  return [...changes.values()];
}

/** All that was written from the start of one entry to the start of the next one's own changes. */
const between = (first: Operation, next: Operation["undo"]) => [
  ...first.undo.earlier,
  ...first.changes,
  ...next.quiet,
  ...next.earlier,
];

/** What Undo needs for an operation that shares the entry of `first`. */
export function sharedUndo(first: Operation, next: Operation["undo"]): Operation["undo"] {
  const changes = composed(between(first, next));
  const dropped = ofKind(changes, "card").slice(0, -CARDS_KEPT);
  return {
    ...first.undo,
    earlier: changes.filter((change) => change.kind !== "card" || !dropped.includes(change)),
    pauses: first.undo.pauses || next.pauses,
    uncounted: first.undo.uncounted + next.uncounted,
  };
}

/** One Undo could not take back both of two operations if a value was edited between them. */
export function canShare(first: Operation, next: Operation["undo"], changes: readonly Change[]): boolean {
  const last = new Map(composed(between(first, next)).map((change) => [keyOf(change), change]));
  return ofKind(changes, "field").every((change) => {
    const earlier = last.get(keyOf(change));
    return !earlier || !isEditedBetween(earlier, change);
  });
}

const secondsIn = ({ words: { time } }: Title) => (typeof time === "object" && "seconds" in time ? time.seconds : 0);

/** The entry keeps its id, so that a button drawn for it still works. */
export function sharedEntry(first: Entry, next: Entry): Entry {
  const seconds = secondsIn(first.title) + secondsIn(next.title);
  return {
    ...first,
    slot: next.slot,
    title: !first.asked && seconds > 0 ? titled("passed", { time: { seconds } }) : first.title,
    news: joinedNews(first.news, next.news),
    worldTime: next.worldTime,
    card: next.card ?? first.card,
    about: [...new Set([...next.about, ...first.about])].slice(0, NAMED_IN_ENTRY),
  };
}

export const NAMED_IN_ENTRY = 50;

/** Two entries that have been made one, to be saved in a slot of their own before the head names it. */
export interface Folded {
  readonly slot: string;
  readonly operation: Operation;
}

/**
 * History with room made for its newest entry. Only a user's act pushes an older one out. Where the clock and the
 * tracker have filled it, two of their oldest entries become one.
 */
export function trimmed(table: Table, head: Head, all: readonly Entry[]): { history: Entry[]; folded?: Folded } {
  const tooOld = all.filter(({ asked }) => asked).at(-HISTORY_LENGTH - 1);
  const history = all.slice(tooOld ? all.indexOf(tooOld) + 1 : 0);
  while (history.length > HISTORY_LENGTH && !history[0]?.asked) history.shift();
  if (history.length <= MOST_ENTRIES) return { history };

  const index = history.findIndex((entry, at) => !entry.asked && !history[at + 1]?.asked);
  const [first, next] = history.slice(index) as [Entry, Entry];
  const [, slot = ""] = freeSlots(head);
  const later = readOperation(table, next.slot);
  const operation = { ...later, undo: sharedUndo(readOperation(table, first.slot), later.undo) };
  return { history: history.toSpliced(index, 2, sharedEntry(first, { ...next, slot })), folded: { slot, operation } };
}

// Quiet operations are routine recovery and bookkeeping. They take no place in History, and Undo takes them back along
// with the entry that lies under them.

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

/**
 * What has been deleted is forgotten, but for a place, which may be restored with its times. Nor does Undo take back a
 * move that made no entry, as with a change of scene.
 */
export function withQuietChanges(table: Table, earlier: Head["quiet"], changes: readonly Change[]): Head["quiet"] {
  const made = [
    ...ofKind(changes, "field").filter(({ path }) => path !== WHERE_PATH),
    ...ofKind(changes, "move").filter(({ how }) => how !== "made"),
    ...ofKind(changes, "badge"),
  ];
  return composed([
    ...earlier.filter(
      (change) => table.exists(change.uuid) || (change.kind === "field" && change.path === flagPath("place")),
    ),
    ...made.filter(({ before, after }) => !same(before, after)),
  ]);
}
