// How each record of format 2 becomes one of today's. The names in this file are those of saved worlds, and never change.
import * as v from "valibot";
import type { Person } from "../../core/person.js";
import type { Word } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { TextKey } from "../../core/texts.js";
import { flagPath } from "../module-id.js";
import { CONDITIONS } from "./format-1.js";
import { check } from "./format.js";
import { libraryChanges } from "./library-changes.js";
import { data, finite, type Data } from "./schemas.js";
import { hullOf, UNMOVED, type Where } from "./where.js";

const text = v.string();
const maybe = v.nullish(text, null);
const timers = v.array(v.looseObject({ hazard: text, subject: text, stopped: v.optional(v.boolean()) }));
const stock = { water: v.nullable(finite), food: v.nullable(finite) };

const supplies = ({ water, food }: { water: number | null; food: number | null }) => ({
  ...(water !== null && { water }),
  ...(food !== null && { food }),
});

const setupSchema = v.looseObject({
  joinedScene: maybe,
  chosenPlace: maybe,
  exposedOn: maybe,
  leftBehind: maybe,
  leftAt: v.nullish(v.object({ scene: text, behaviours: v.array(text), elevationMetres: finite })),
  berth: v.nullish(v.object({ vessel: text, state: text })),
  kept: v.nullish(
    v.object({
      timers,
      stopped: v.optional(timers, []),
      states: v.array(v.object({ id: text, inside: v.optional(v.unknown()) })),
    }),
  ),
  rollTurns: data,
});

const personSchema = v.looseObject({
  setup: setupSchema,
  body: v.looseObject({ pausedAt: v.nullable(finite), timers, state: data, rolls: v.array(data) }),
});

function whereOf({ chosenPlace, leftBehind, berth, leftAt, exposedOn }: v.InferOutput<typeof setupSchema>): Where {
  const { vessel = "", state } = berth ?? {};
  const ship = { aboard: vessel, idle: vessel, spacewalk: hullOf(vessel) }[state ?? ""];
  const holder = chosenPlace ?? leftBehind ?? ship ?? leftAt?.scene ?? exposedOn;
  const spot = leftAt && holder === leftAt.scene ? leftAt : null;
  return { ...UNMOVED, in: holder ? [holder] : [], spot, berth: berth && state !== "idle" ? vessel : null };
}

/**
 * Someone about whom the GM was being asked "Still there?" is on that scene, with the clocks that they had there.
 * A clock that Undo had stopped goes on, and the world's clocks are paused in its place.
 */
export function person(stored: unknown, name: Word, rules: RuleSet): object {
  const { setup, body, ...rest } = check(personSchema, stored, name);
  const { timers: ended = [], stopped = [], states = [] } = (setup.leftBehind && setup.kept) || {};
  const isNew = (timer: (typeof ended)[number]) =>
    !body.timers.some(({ hazard, subject }) => hazard === timer.hazard && subject === timer.subject);
  const state = Object.entries({ ...body.state, ...Object.fromEntries(states.map(({ id, inside }) => [id, inside])) });
  const back = {
    ...body,
    timers: [...body.timers, ...ended.filter(isNew)],
    state: Object.fromEntries(state.filter(([, value]) => value !== undefined)),
  };
  const wasStopped = body.pausedAt === null && [...body.timers, ...stopped].some((timer) => timer.stopped);
  return {
    ...rest,
    setup: { ...setup, joined: setup.joinedScene !== null },
    body: { ...back, ...rules.fromFormat2?.(back as unknown as Person, setup.leftBehind !== null) },
    fromFormat2: { where: whereOf(setup), wasStopped },
  };
}

export function vessel(stored: unknown, name: Word): object {
  const old = check(v.looseObject({ ...stock, chosenPlace: maybe, lastMap: maybe }), stored, name);
  const holder = old.chosenPlace ?? old.lastMap;
  return { ...old, supplies: supplies(old), fromFormat2: { where: { ...UNMOVED, in: holder ? [holder] : [] } } };
}

const placeSchema = v.object({
  conditions: v.record(text, data),
  schedules: v.optional(v.record(text, v.looseObject({ events: v.array(data) })), {}),
  keepRunning: v.optional(v.boolean()),
  inside: maybe,
});

/** A region was made Safe by stating every condition that there was. */
export function place(stored: unknown, name: Word): object {
  const { conditions, schedules, keepRunning, inside } = check(placeSchema, stored, name);
  const games = Object.keys({ ...conditions, ...schedules }).map((game) => {
    const { [game]: stated = {} } = conditions;
    const { [game]: schedule } = schedules;
    const safe = CONDITIONS[game]?.every((id) => id in stated);
    return [game, { conditions: stated, schedule: schedule && { ...schedule, isAbsolute: true }, safe }] as const;
  });
  return { games: Object.fromEntries(games), keepRunning, inside: inside ?? undefined };
}

const sharedSchema = v.looseObject({
  clock: v.looseObject({ leaps: v.array(v.object({ seconds: finite, at: finite })) }),
  party: v.looseObject(stock),
});

/** The leaps that were waiting for an answer are the uncounted time. */
function shared({ clock, party, ...rest }: v.InferOutput<typeof sharedSchema>, name: Word) {
  const uncounted = clock.leaps.reduce((sum, { seconds }) => sum + seconds, 0);
  return {
    ...rest,
    clock: { ...clock, uncounted, uncountedAt: clock.leaps.at(-1)?.at ?? 0, stopped: false, paused: false },
    party: { ...place(party, name), supplies: supplies(party) },
    running: [],
  };
}

const headSchema = v.looseObject({ shared: sharedSchema, history: v.array(data) });

export function head(stored: unknown, name: Word) {
  const old = check(headSchema, stored, name);
  return { ...old, shared: shared(old.shared, name), history: old.history.map((entry) => ({ ...entry, asked: true })) };
}

const operationSchema = v.looseObject({
  from: finite,
  changes: v.array(v.looseObject({ uuid: v.optional(text), path: v.optional(text) })),
  outsideTime: v.boolean(),
  sharedBefore: sharedSchema,
  quietBefore: v.array(data),
  head: data,
});

export function operation(stored: unknown, name: Word): object {
  const old = check(operationSchema, stored, name);
  const before = shared(old.sharedBefore, name);
  const after = head(old.head, name);
  const uncounted = after.shared.clock.uncounted - before.clock.uncounted;
  // The flags that it puts back also say where everyone was, and must not be overruled by what has been written since.
  const earlier = old.changes
    .filter(({ path }) => [...Object.keys(CONDITIONS), "vessel"].some((flag) => path === flagPath(flag)))
    .map(({ uuid }) => ({
      kind: "field",
      uuid,
      name: "",
      path: flagPath("where"),
      label: null,
      before: null,
      after: null,
    }));
  const undo = { earlier, at: old.from, shared: before, quiet: old.quietBefore, pauses: old.outsideTime, uncounted };
  const changes = old.changes.flatMap((change): object[] =>
    change.kind === "library" ? libraryChanges(change.before as Data, change.after as Data) : [change],
  );
  return { ...old, changes, undo, head: after };
}

const QUESTIONS: Readonly<Record<string, string>> = {
  leap: "uncounted",
  unseen: "uncounted",
  stillThere: "held",
  stopped: "paused",
};

export function card(stored: unknown, name: Word): object {
  const old = check(v.looseObject({ questions: v.array(text) }), stored, name);
  return { ...old, scheduled: old.weather, questions: old.questions.map((kind) => QUESTIONS[kind] ?? kind) };
}

/** Texts that only the cards and the History of format 2 still name. */
export const TEXTS_OF_FORMAT_2 = [
  "event.airLeft",
  "event.tankEmpty",
  "event.rollInQuestion",
  "event.offItsMap",
  "event.sank",
  "exp.sinkOnce",
  "action.moveToken",
  "event.parkedByUndo",
  "title.clocksResumed",
  "change.keptAt",
  "change.followsToken",
] as const satisfies readonly TextKey[];
