// How each record of format 1 becomes one of format 2. The names in this file are those of saved worlds, and never change.
import * as v from "valibot";
import type { Values } from "../../core/fields.js";
import type { Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { check } from "./format.js";
import { data, finite, values } from "./schemas.js";

export const CONDITIONS: Readonly<Record<string, readonly string[]>> = {
  coriolis: ["radiation", "thirst", "hunger", "cold", "vacuum", "underwater", "flames"],
  exp: ["gravity", "pressure", "depth", "fire", "smoke", "smokeDelay", "pressureLimit", "pressureDice"],
};

/** Format 1 kept the conditions of both games in one list. */
export const conditionsOf = <T>(game: string, mixed: Readonly<Record<string, T>>): Record<string, T> =>
  Object.fromEntries(Object.entries(mixed).filter(([id]) => CONDITIONS[game]?.includes(id)));

const byGame = (mixed: Values) =>
  Object.fromEntries(Object.keys(CONDITIONS).map((game) => [game, conditionsOf(game, mixed)]));

export const place = (stored: unknown, name: Word) => ({
  conditions: byGame(check(v.object({ conditions: values }), stored, name).conditions),
  keepRunning: false,
});

const text = v.string();

/** Format 1 knew a roll by its kind, its time and its faces, and its cards name it so. */
const rollId = ({ kind, at, faces }: { kind: string; at: number; faces: number[] }) =>
  `${kind} ${at} ${faces.join("")}`;

const personSchema = v.object({
  origin: v.looseObject({ at: finite }),
  setup: v.looseObject({ lastScene: v.nullable(text), turn: v.nullable(data) }),
  body: v.looseObject({
    pausedAt: v.nullable(finite),
    timers: v.array(v.looseObject({ hazard: text, subject: text, dueAt: v.nullable(finite) })),
    tallies: v.record(text, finite),
    lists: v.record(text, v.array(values)),
    pending: v.nullable(v.looseObject({ kind: text, at: finite, faces: v.array(finite) })),
  }),
});

/** Whoever has a clock running stays in play, and the others wait. */
export function person(stored: unknown, name: Word, rules: RuleSet): object {
  const { origin, setup, body } = check(personSchema, stored, name);
  const { pending } = body;
  const inCombat = setup.turn !== null;
  const running = body.timers.some(({ dueAt }) => dueAt !== null || inCombat);
  return {
    origin,
    setup: {
      ...setup,
      party: null,
      included: running,
      keptFromFormat1: running,
      joinedScene: running ? setup.lastScene : null,
      leftAt: null,
      exposedOn: running ? setup.lastScene : null,
      leftBehind: null,
      turns: setup.turn ? [setup.turn] : [],
      rollTurns: {},
    },
    body: {
      ...body,
      pausedAt: body.pausedAt ?? (running ? null : origin.at),
      inCombat,
      attended: false,
      sidelined: false,
      timers: body.timers.map((timer) =>
        timer.hazard === "lapse" && pending ? { ...timer, subject: rollId(pending) } : timer,
      ),
      state: rules.fromFormat1?.(body.tallies, body.lists, body.timers) ?? {},
      rolls: pending ? [{ ...pending, id: rollId(pending) }] : [],
    },
  };
}

const sharedSchema = v.looseObject({
  clock: v.object({
    offset: finite,
    settledAt: finite,
    leap: v.nullable(v.object({ from: finite, to: finite })),
    rewoundFrom: v.nullable(finite),
  }),
  party: v.looseObject({ conditions: values }),
});

/** A leap that was waiting for its answer is then time that no window has seen, and is offered again. */
function shared({ clock, party, ...rest }: v.InferOutput<typeof sharedSchema>) {
  const { offset, settledAt, leap, rewoundFrom } = clock;
  const worldTime = (leap?.from ?? settledAt) - offset;
  return {
    ...rest,
    party: { ...party, conditions: byGame(party.conditions) },
    clock: { offset, worldTime, floor: rewoundFrom, keepWaiting: false, leaps: [], game: null, parked: {} },
  };
}

const bookkeepingSchema = v.array(data);
const quiet = (bookkeeping: v.InferOutput<typeof bookkeepingSchema>) =>
  bookkeeping.map((flag) => ({ ...flag, kind: "field", label: null, after: null }));

const headSchema = v.looseObject({
  shared: sharedSchema,
  history: v.array(v.looseObject({ open: v.array(text) })),
  bookkeeping: bookkeepingSchema,
});

export function head(stored: unknown, name: Word): object {
  const old = check(headSchema, stored, name);
  const history = old.history.map((entry) => ({ ...entry, about: entry.open }));
  return { ...old, shared: shared(old.shared), history, quiet: quiet(old.bookkeeping) };
}

const operationSchema = v.looseObject({ sharedBefore: sharedSchema, bookkeepingBefore: bookkeepingSchema, head: data });

export function operation(stored: unknown, name: Word): object {
  const old = check(operationSchema, stored, name);
  const sharedBefore = shared(old.sharedBefore);
  return { ...old, sharedBefore, quietBefore: quiet(old.bookkeepingBefore), head: head(old.head, name) };
}

const cardSchema = v.looseObject({
  sections: v.array(
    v.looseObject({
      viewers: v.nullable(v.array(text)),
      pending: v.nullable(text),
      lines: v.array(v.looseObject({ kind: text })),
    }),
  ),
  question: v.nullable(text),
});

export function card(stored: unknown, name: Word): object {
  const old = check(cardSchema, stored, name);
  const sections = old.sections.map((section) => ({
    ...section,
    lines: section.lines.map((line) => ({ ...line, kind: line.kind.replace(/^(boarded|tookControls)Fast$/, "$1") })),
    namedTo: section.viewers,
    rolls: section.pending ? [section.pending] : [],
  }));
  return { ...old, count: 0, sections, questions: old.question ? [old.question] : [], waiting: null };
}
