import { decisionOf } from "../../core/open-rolls.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { findPerson } from "../../core/world.js";
import { buildCard, continueCard, waitingNames } from "../cards/build.js";
import { decodeCard, encodeCard, type Card } from "../cards/card.js";
import { dropBareFacts, earnsCard } from "../cards/earned.js";
import { newsOf } from "../cards/news.js";
import { LONG_STEP_SECONDS } from "../clock/steps.js";
import { noteOpenRolls } from "../combat/turns.js";
import { typedAmounts } from "../exposure/packs.js";
import type { Table } from "../ports.js";
import { isPartyMember } from "../presence/party.js";
import { turnOf } from "../presence/standing.js";
import { toSave } from "../reading/stored-places.js";
import { same } from "../same.js";
import { CARD_PATH, cardUuid, type Change, type ChangeOf } from "../storage/changes.js";
import { FORMAT } from "../storage/format.js";
import {
  freeSlot,
  REPLACED_KEPT,
  HISTORY_LENGTH,
  readOperation,
  type Entry,
  type Head,
  type Operation,
  type Shared,
} from "../storage/ledger.js";
import type { Outcome, RollRef } from "../world/command.js";
import { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import type { Snapshot } from "../world/snapshot.js";
import { closedRolls } from "./amendments.js";
import { diff } from "./diff.js";
import {
  canShare,
  isRoutine,
  NAMED_IN_ENTRY,
  sharedEntry,
  sharedUndo,
  trimmed,
  usesSupplies,
  withQuietChanges,
  type Folded,
} from "./history.js";

function sharedOf(snapshot: Snapshot): Shared {
  const { head, rules, clock, places, runningSince, secret } = snapshot;
  const place = places.get(PARTY);
  const party = { ...(place ? toSave(snapshot, place) : head.shared.party), supplies: typedAmounts(snapshot) };
  const running = [
    ...head.shared.running.filter(({ game }) => game !== rules.id),
    ...[...runningSince].map(([uuid, { at, worldTime }]) => ({ game: rules.id, place: uuid, since: at, worldTime })),
  ];
  return { clock, party, running, secret };
}

export interface Planning {
  readonly id: string;
  /** A user asked for it. Otherwise it catches up with the world. */
  readonly asked: boolean;
  /** It follows from the operation before it, and is undone with that. */
  readonly follows?: boolean;
  /** Whether a change is worth sending. */
  worthSending(change: Change): boolean;
}

/** The newest entry of History, with its card as that now stands in the chat. */
function newest(table: Table, { history }: Head) {
  const entry = history.at(-1);
  const stored = entry?.card ? table.valueAt(cardUuid(entry.card), CARD_PATH) : undefined;
  const card = typeof stored === "string" ? orRefusal(() => decodeCard(stored)) : undefined;
  return { entry, stored: card instanceof Refusal ? undefined : card && { text: stored as string, card } };
}

/** The open rolls that the draft has closed, or that its command answers. */
function answeredRolls({ before, world }: Draft, { answers = [] }: Outcome) {
  return before.world.people.flatMap(({ uuid, rolls }) =>
    rolls
      .filter(
        ({ id }) =>
          answers.some((each) => same(each, { uuid, id })) ||
          !findPerson(world, uuid)?.rolls.some((roll) => roll.id === id),
      )
      .map((roll) => ({ uuid, id: roll.id, isChain: decisionOf(before.rules, roll)?.undoneWhole === true })),
  );
}

/** An answer goes on the card that shows its roll, if nothing has come in between. A ram is also undone as one. */
function answering(draft: Draft, outcome: Outcome, card: Card | undefined, { asked }: Planning) {
  const isAnswer = outcome.answers !== undefined || !asked;
  const rolls = isAnswer ? answeredRolls(draft, outcome).filter(({ isChain }) => asked || isChain) : [];
  const isOnCard = ({ uuid, id }: RollRef) =>
    card?.sections.some((each) => each.uuid === uuid && each.rolls.includes(id));
  const continues = rolls.length > 0 && rolls.every(isOnCard);
  return { continues, isChain: continues && rolls.some(({ isChain }) => isChain) };
}

const STEPS = "steps";

/** Short steps of the clock that follow each other share an entry. The NPCs' turns of one round share their card too. */
function runOf(draft: Draft): string | undefined {
  const { snapshot, events } = draft;
  if (draft.moves.size) return undefined;
  if (draft.isOutsideStep) return snapshot.world.at - draft.from < LONG_STEP_SECONDS ? STEPS : undefined;
  const rounds = events.map(({ uuid }) => {
    const turn = isPartyMember(snapshot, uuid) ? null : turnOf(snapshot, uuid);
    return turn && `${turn.combat} ${turn.round}`;
  });
  return (new Set(rounds).size === 1 && rounds[0]) || undefined;
}

function cardFor(
  draft: Draft,
  outcome: Outcome,
  { asked, isSilent }: { asked: boolean; isSilent: boolean },
): Card | null {
  const waiting = outcome.namesWaiting ? waitingNames(draft.snapshot) : null;
  // Nobody is spared in silence while the GM passes time.
  const sparesSome = waiting !== null && asked && draft.world.at > draft.from;
  const forGM = draft.asks.size + draft.notes.length + draft.scheduled.length > 0 || sparesSome;
  const isEarned = forGM || draft.stop || outcome.rolls?.length || (!isSilent && earnsCard(draft));
  return isEarned ? buildCard(draft, outcome, waiting) : null;
}

export interface Planned {
  readonly operation: Operation;
  readonly folded?: Folded;
}

/** Turns a finished draft into an operation, or null if it changed nothing. */
export function plan(table: Table, draft: Draft, outcome: Outcome, planning: Planning): Planned | null {
  noteOpenRolls(draft);
  dropBareFacts(draft);
  const { id, asked } = planning;
  const { before, snapshot } = draft;
  const { head } = before;
  const writes = diff(table, draft).filter((change) => planning.worthSending(change));
  const shared = sharedOf(snapshot);
  const routine = !asked && isRoutine(draft);
  const built = cardFor(draft, outcome, {
    asked,
    isSilent: routine && snapshot.world.at - draft.from < LONG_STEP_SECONDS,
  });
  const leftOut = [...snapshot.readErrors.keys()].filter((uuid) => turnOf(snapshot, uuid));
  const isNoted = leftOut.every((uuid) => head.leftOut.includes(uuid));
  const isEmpty =
    !writes.length && !draft.events.length && !draft.teleports.length && !built && same(shared, head.shared);
  if (isEmpty && isNoted && !head.justUndone) return null;

  const isQuiet = outcome.quiet ?? (!asked && ((routine && !usesSupplies(draft)) || !draft.events.length));
  const { entry: last, stored } = newest(table, head);
  const answer = answering(draft, outcome, stored?.card, planning);
  const follows = planning.follows === true || outcome.continues === true;
  const run = asked ? undefined : runOf(draft);
  const isOfRun = run !== undefined && run === last?.run;
  const continued = !isQuiet && (answer.continues || follows || (isOfRun && run !== STEPS)) ? stored : undefined;
  const card: ChangeOf<"card"> | null = built && {
    kind: "card",
    id: (continued && last?.card) ?? id,
    before: continued?.text ?? null,
    after: encodeCard(continued ? continueCard(continued.card, built) : built),
  };
  const changes = card ? [...writes, card] : writes;

  let entry: Entry = {
    id,
    slot: freeSlot(head),
    title: outcome.title,
    subject: outcome.subject,
    news: newsOf(draft),
    worldTime: snapshot.worldTime,
    card: card?.id ?? (continued && last?.card) ?? null,
    about: [...new Set([...((continued && last?.about) ?? []), ...draft.events.map(({ uuid }) => uuid)])].slice(
      0,
      NAMED_IN_ENTRY,
    ),
    asked,
    run,
  };
  let undo: Operation["undo"] = {
    earlier: [],
    count: head.count,
    at: draft.from,
    shared: head.shared,
    quiet: isQuiet ? [] : head.quiet,
    pauses: draft.isOutsideStep && !asked,
    uncounted: draft.uncounted,
  };
  let earlier = head.history;

  const first =
    last && !isQuiet && (follows || answer.isChain || isOfRun) ? readOperation(table, last.slot) : undefined;
  if (last && first && canShare(first, undo, changes)) {
    [entry, undo, earlier] = [sharedEntry(last, entry), sharedUndo(first, undo), earlier.slice(0, -1)];
  }
  const { history, folded } = isQuiet ? { history: earlier } : trimmed(table, head, [...earlier, entry]);

  const quietCards =
    card && draft.events.length ? [...head.quietCards, card.id].slice(-HISTORY_LENGTH) : head.quietCards;
  const count = head.count + 1;
  const latest = <Each>(all: Each[]) => (history.length ? all.slice(-REPLACED_KEPT) : []);
  const operation: Operation = {
    format: FORMAT,
    id,
    changes,
    from: draft.from,
    to: snapshot.world.at,
    undo,
    silentCard: !card && draft.events.length ? encodeCard(buildCard(draft, outcome, null)) : undefined,
    closedRolls: closedRolls(draft),
    head: {
      ...head,
      count,
      shared: { ...shared, clock: { ...shared.clock, worldTime: snapshot.worldTime, game: snapshot.rules.id } },
      history,
      quiet: isQuiet && last ? withQuietChanges(table, head.quiet, writes) : [],
      quietCards: isQuiet && last ? quietCards : [],
      justUndone: false,
      leftOut,
      heirs: latest([...head.heirs, ...snapshot.heirs]),
      teleports: latest([...head.teleports, ...draft.teleports.map((each) => ({ ...each, count }))]),
    },
  };
  return { operation, folded };
}
