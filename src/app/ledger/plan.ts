import { decisionOf } from "../../core/open-rolls.js";
import { findPerson } from "../../core/world.js";
import { cardUuid, ofKind, type ChangeOf } from "./changes.js";
import type { Outcome } from "../commands/command.js";
import { diff } from "./diff.js";
import type { Draft } from "./draft.js";
import { flagPath } from "../module-id.js";
import { FORMAT } from "../storage/format.js";
import { same } from "../same.js";
import {
  freeSlot,
  HISTORY_LENGTH,
  withBookkeeping,
  type Entry,
  type Operation,
  type Shared,
} from "../storage/ledger.js";
import { PARTY } from "../read/places.js";
import type { Table } from "../ports.js";
import type { Snapshot } from "../read/snapshot.js";
import { buildCard, continueCard, decodeCard, encodeCard, type Card } from "../cards/card.js";
import { questionOf, type Question } from "../sync/catch-up.js";
import { notePendingPositions } from "../sync/turns.js";

export const CARD_PATH = flagPath("card");

function sharedOf({ clock, places, world, secret }: Snapshot): Shared {
  const { water = null, food = null } = world.stocks.find((stock) => stock.uuid === PARTY) ?? {};
  return { clock, party: { conditions: places.get(PARTY)?.conditions ?? {}, water, food }, secret };
}

function cardChange(table: Table, id: string, card: Card, continued: Entry | undefined): ChangeOf<"card"> {
  const before = continued?.card ? table.valueAt(cardUuid(continued.card), CARD_PATH) : undefined;
  if (!continued?.card || typeof before !== "string")
    return { kind: "card", id, before: null, after: encodeCard(card) };
  return { kind: "card", id: continued.card, before, after: encodeCard(continueCard(decodeCard(before), card)) };
}

function undoneWhole({ rules, world }: Snapshot, uuid: string): boolean {
  const roll = findPerson(world, uuid)?.rolls[0];
  return Boolean(roll && decisionOf(rules, roll)?.undoneWhole);
}

/** Those whose roll, of a kind that is undone with its outcome, has just stood as rolled. */
export const lapsedChains = ({ before, world }: Draft): string[] =>
  world.people
    .filter(
      ({ uuid, rolls }, seat) => before.world.people[seat]?.rolls.length && !rolls.length && undoneWhole(before, uuid),
    )
    .map(({ uuid }) => uuid);

function newQuestion({ clock }: Snapshot, after: Snapshot): Question | null {
  const asked = questionOf({ clock, worldTime: clock.settledAt - clock.offset });
  const question = questionOf(after);
  return question && question.kind !== asked?.kind ? question.kind : null;
}

/**
 * Turns a finished draft into an operation, or null if it changed nothing. One with no events that nobody asked for
 * is bookkeeping: it gets no card, and Undo passes over it.
 */
export function plan(table: Table, draft: Draft, id: string, outcome: Outcome, asked: boolean): Operation | null {
  notePendingPositions(draft);
  const { before, snapshot } = draft;
  const changes = [
    ...diff(table, before, snapshot),
    ...draft.writes.map(({ value, ...write }) => ({
      kind: "field" as const,
      name: "",
      ...write,
      before: table.valueAt(write.uuid, write.path),
      after: value,
    })),
  ];
  const shared = sharedOf(snapshot);
  const asking = newQuestion(before, snapshot);
  if (!changes.length && !draft.events.length && !asking && same(shared, before.head.shared)) return null;

  const last = before.head.history.at(-1);
  const answered = outcome.answered ?? [];
  const continued = answered.length > 0 && answered.every((uuid) => last?.open.includes(uuid)) ? last : undefined;
  const reported = draft.events.length > 0 || outcome.alwaysCard === true || asking !== null;
  const card = reported
    ? cardChange(table, id, buildCard(draft, outcome.title, outcome.leftSeconds ?? 0, asking), continued)
    : null;

  const entry: Entry = {
    id,
    slot: freeSlot(before.head),
    title: outcome.title,
    worldTime: snapshot.worldTime,
    card: card?.id ?? continued?.card ?? null,
    open: snapshot.world.people
      .filter((person) => person.rolls.length)
      .map((person) => person.uuid)
      .filter((uuid) => continued?.open.includes(uuid) === true || draft.events.some((event) => event.uuid === uuid)),
    joined: continued !== undefined && answered.some((uuid) => undoneWhole(before, uuid)),
  };
  const flags = ofKind(changes, "field").filter(({ path }) => path === flagPath(snapshot.rules.id));
  const undoable = asked || draft.events.length > 0;
  return {
    format: FORMAT,
    id,
    changes: card ? [...changes, card] : changes,
    from: draft.from,
    to: snapshot.world.at,
    outsideTime: !asked && draft.from < snapshot.world.at,
    sharedBefore: before.head.shared,
    bookkeepingBefore: undoable ? before.head.bookkeeping : [],
    head: {
      ...before.head,
      count: before.head.count + 1,
      shared: { ...shared, clock: { ...shared.clock, settledAt: snapshot.world.at } },
      history: undoable ? [...before.head.history, entry].slice(-HISTORY_LENGTH) : before.head.history,
      bookkeeping: undoable || !last ? [] : withBookkeeping(before.head.bookkeeping, flags),
    },
  };
}
