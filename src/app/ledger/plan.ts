import { decisionOf } from "../../core/open-rolls.js";
import { findPerson } from "../../core/world.js";
import { buildCard, continueCard, waitingNames } from "../cards/build.js";
import { newsOf } from "../cards/news.js";
import { decodeCard, encodeCard, type Card } from "../cards/card.js";
import type { Outcome } from "../world/command.js";
import type { Table } from "../ports.js";
import { PARTY } from "../world/places.js";
import { questionsOf, TICK_SECONDS, type GMQuestion } from "../clock/questions.js";
import type { Snapshot } from "../world/snapshot.js";
import { stoppedClocks } from "../clock/stopped.js";
import { same } from "../same.js";
import { FORMAT } from "../storage/format.js";
import { freeSlot, HISTORY_LENGTH, type Entry, type Operation, type Shared } from "../storage/ledger.js";
import { noteOpenRolls } from "../combat/turns.js";
import { CARD_PATH, cardUuid, type Change, type ChangeOf } from "../storage/changes.js";
import { diff } from "./diff.js";
import type { Draft } from "../world/draft.js";
import { closedRolls } from "./spent-rolls.js";
import { isRoutine, withQuietChanges } from "./quiet.js";
import { NO_SCHEDULE } from "../../core/schedule.js";
import { storedWith } from "../storage/place.js";

const NAMED_IN_ENTRY = 50;

function sharedOf({ head, rules, clock, places, world, secret }: Snapshot): Shared {
  const { party } = head.shared;
  const { water = null, food = null } = world.stocks.find((stock) => stock.uuid === PARTY) ?? {};
  const ours = places.get(PARTY)?.conditions ?? {};
  const isAsStored = places.get(PARTY)?.error || same(ours, party.conditions[rules.id] ?? {});
  const conditions = isAsStored ? party.conditions : { ...party.conditions, [rules.id]: ours };
  const { error, schedule = NO_SCHEDULE } = places.get(PARTY) ?? {};
  const schedules = error ? { schedules: party.schedules } : storedWith(party.schedules, rules.id, schedule);
  return { clock, party: { conditions, ...schedules, water, food }, secret };
}

function cardChange(table: Table, id: string, card: Card, continued: Entry | undefined): ChangeOf<"card"> {
  const before = continued?.card ? table.valueAt(cardUuid(continued.card), CARD_PATH) : undefined;
  if (!continued?.card || typeof before !== "string")
    return { kind: "card", id, before: null, after: encodeCard(card) };
  return { kind: "card", id: continued.card, before, after: encodeCard(continueCard(decodeCard(before), card)) };
}

/** They had an open roll that is undone together with its outcome, such as a ram, and it has now been closed. */
function closedChain({ before, world }: Draft, uuid: string): boolean {
  const stillOpen = findPerson(world, uuid)?.rolls ?? [];
  return (findPerson(before.world, uuid)?.rolls ?? []).some(
    (roll) => decisionOf(before.rules, roll)?.undoneWhole && !stillOpen.includes(roll),
  );
}

export const closedChains = (draft: Draft): string[] =>
  draft.before.world.people
    .filter(({ uuid, rolls }) => rolls.length > 0 && closedChain(draft, uuid))
    .map(({ uuid }) => uuid);

function newQuestions({ before, snapshot }: Draft): GMQuestion["kind"][] {
  const keyOf = ({ clock }: Snapshot, question: GMQuestion) =>
    `${question.kind} ${"scene" in question ? question.scene : question.kind === "rewind" ? clock.floor : clock.leaps.length}`;
  const asked = questionsOf({ ...before, worldTime: before.clock.worldTime }).map((each) => keyOf(before, each));
  return questionsOf(snapshot)
    .filter((each) => !asked.includes(keyOf(snapshot, each)))
    .map(({ kind }) => kind);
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

function cardFor(draft: Draft, outcome: Outcome, isSilent: boolean): Card | null {
  const undoHasStopped = draft.before.head.justUndone && stoppedClocks(draft.snapshot).length > 0;
  const questions: Card["questions"] = [
    ...newQuestions(draft),
    ...(outcome.nobodyThere ? ["nobodyThere" as const] : []),
    ...(undoHasStopped ? ["stopped" as const] : []),
  ];
  const hasNews =
    (draft.events.length > 0 && !isSilent) ||
    outcome.alwaysCard === true ||
    questions.length + draft.weather.length > 0;
  const waiting = outcome.namesWaiting && hasNews ? waitingNames(draft.snapshot) : null;
  return hasNews ? buildCard(draft, outcome, { questions, waiting }) : null;
}

/** Turns a finished draft into an operation, or null if it changed nothing. */
export function plan(table: Table, draft: Draft, outcome: Outcome, planning: Planning): Operation | null {
  noteOpenRolls(draft);
  const { id, asked } = planning;
  const { before, snapshot } = draft;
  const { head } = before;
  const changes = diff(table, draft).filter((change) => planning.worthSending(change));
  const shared = sharedOf(snapshot);
  const isEmpty =
    !changes.length &&
    !draft.events.length &&
    !draft.weather.length &&
    !outcome.alwaysCard &&
    same(shared, head.shared);
  const leftOut = [...snapshot.readErrors.keys()].filter((uuid) => snapshot.actors.get(uuid)?.turn);
  const isNoted = leftOut.every((uuid) => head.leftOut.includes(uuid));
  if (isEmpty && isNoted && !head.justUndone && !newQuestions(draft).length) return null;

  const routine = !asked && isRoutine(draft);
  const isQuiet = outcome.quiet ?? (!asked && (routine || !draft.events.length));
  const built = cardFor(draft, outcome, routine && snapshot.world.at - draft.from <= TICK_SECONDS);
  const last = head.history.at(-1);
  const answered = outcome.answered ?? [];
  const answersLast = answered.length > 0 && answered.every((uuid) => last?.open.includes(uuid));
  const continued = answersLast || outcome.continues ? last : undefined;
  const card = built && cardChange(table, id, built, continued);

  const about = [...new Set([...(continued?.about ?? []), ...draft.events.map(({ uuid }) => uuid)])];
  const entry: Entry = {
    id,
    slot: freeSlot(head),
    title: outcome.title,
    subject: outcome.subject,
    news: newsOf(draft),
    worldTime: snapshot.worldTime,
    card: card?.id ?? continued?.card ?? null,
    about: about.slice(0, NAMED_IN_ENTRY),
    open: snapshot.world.people
      .filter(({ uuid, rolls }) => rolls.length > 0 && about.includes(uuid))
      .map(({ uuid }) => uuid),
    joined:
      planning.follows === true ||
      outcome.continues === true ||
      (continued !== undefined && answered.some((uuid) => closedChain(draft, uuid))),
  };
  const quietCards =
    card && draft.events.length ? [...head.quietCards, card.id].slice(-HISTORY_LENGTH) : head.quietCards;
  return {
    format: FORMAT,
    id,
    changes: card ? [...changes, card] : changes,
    from: draft.from,
    to: snapshot.world.at,
    outsideTime: !asked && draft.from < snapshot.world.at,
    silentCard:
      !card && draft.events.length
        ? encodeCard(buildCard(draft, outcome, { questions: [], waiting: null }))
        : undefined,
    sharedBefore: head.shared,
    closedRolls: closedRolls(draft),
    quietBefore: isQuiet ? [] : head.quiet,
    head: {
      ...head,
      count: head.count + 1,
      shared: { ...shared, clock: { ...shared.clock, worldTime: snapshot.worldTime, game: snapshot.rules.id } },
      history: isQuiet ? head.history : [...head.history, entry].slice(-HISTORY_LENGTH),
      quiet: isQuiet && last ? withQuietChanges(table, head.quiet, changes) : [],
      quietCards: isQuiet && last ? quietCards : [],
      justUndone: false,
      leftOut,
    },
  };
}
