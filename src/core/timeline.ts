import { Agenda } from "./agenda.js";
import type { Event } from "./events.js";
import { LIMITS } from "./limits.js";
import { differsOnlyInHp, type Person, type State, type Timer } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Context, Hazard, RuleSet, Step } from "./rules.js";
import { relevantHazards, retime, type Relevant } from "./retime.js";
import { putTimer, stopTimer, timerOf, withTimeLeft } from "./timers.js";
import { personIn, withPerson, type World } from "./world.js";

export interface Stop {
  readonly uuid: string;
  readonly reason: Exclude<State, "ok"> | "decision";
}

export interface Advance {
  /** `world.at` is the moment reached. */
  readonly world: World;
  readonly events: readonly Event[];
  readonly stop: Stop | null;
}

export interface Watch {
  /** Stop where a player character breaks, dies or has a prayer to consider. */
  readonly stopForPlayers?: boolean;
  /** Told of every change to a person. */
  readonly changed?: (person: Person, at: number) => void;
}

export function stepAt({ rules, options, dice }: Context, at: number, events: Event[], entryForgiven = false): Step {
  const report: Step["report"] = ({ uuid }, { kind, words, rolls, hp, routine }) =>
    events.push({ uuid, at, kind, words, rolls, hp, routine });
  return { rules, options, dice, at, entryForgiven, report };
}

const indexes = new WeakMap<RuleSet, ReadonlyMap<string, { hazard: Hazard; rank: number }>>();

function hazardIndex(rules: RuleSet) {
  const index = indexes.get(rules) ?? new Map(rules.hazards.map((hazard, rank) => [hazard.id, { hazard, rank }]));
  indexes.set(rules, index);
  return index;
}

export const hazardOf = (rules: RuleSet, timer: Timer): Hazard | undefined =>
  hazardIndex(rules).get(timer.hazard)?.hazard;

export function reasonToStop(rules: RuleSet, before: Person, after: Person): Stop | null {
  if (!after.isPlayer) return null;
  const state = rules.state(after);
  if (state !== "ok" && state !== rules.state(before)) return { uuid: after.uuid, reason: state };
  return after.pending && after.pending !== before.pending ? { uuid: after.uuid, reason: "decision" } : null;
}

interface Due {
  readonly at: number;
  readonly seat: number;
  readonly person: Person;
  readonly timer: Timer;
  readonly hazard: Hazard;
}

function nextDue(person: Person, seat: number, { rules, options }: Omit<Context, "dice">): Due | undefined {
  if (person.pausedAt !== null) return undefined;
  const index = hazardIndex(rules);
  let first: Due | undefined;
  let firstRank = 0;
  for (const timer of person.timers) {
    const at = timer.dueAt;
    if (at === null || (first && at > first.at)) continue;
    const known = index.get(timer.hazard);
    if (!known || (first?.at === at && known.rank >= firstRank) || known.hazard.foregone?.(person, options)) continue;
    first = { at, seat, person, timer, hazard: known.hazard };
    firstRank = known.rank;
  }
  return first;
}

/** When a rule will next have to be run. */
export const nextStrikeAt = (world: World, context: Omit<Context, "dice">): number =>
  Math.min(...world.people.map((person, seat) => nextDue(person, seat, context)?.at ?? Infinity));

/** Counts the strikes that were passed over because they were foregone. */
function catchUp(person: Person, step: Step, striking?: Timer): Person {
  if (person.pausedAt !== null) return person;
  for (const timer of person.timers) {
    if (timer === striking || timer.dueAt === null || timer.dueAt > step.at) continue;
    const hazard = hazardOf(step.rules, timer);
    if (!hazard?.foregone?.(person, step.options)) continue;
    const strikes = Math.floor((step.at - timer.dueAt) / timer.lengthSeconds) + 1;
    person = putTimer(person, { ...timer, dueAt: timer.dueAt + strikes * timer.lengthSeconds });
    person = hazard.skip?.(person, strikes, step) ?? person;
  }
  return person;
}

const rewound = (person: Person, hazard: Hazard, timer: Timer, at: number) =>
  hazard.every
    ? putTimer(person, withTimeLeft(timer, at, timer.lengthSeconds))
    : stopTimer(person, timer.hazard, timer.subject);

/**
 * Runs the party to `until`, one due timer at a time. Ties go by the order of people, then of hazards, so one long
 * step draws the same dice for the same things as many short ones.
 */
export function advance(start: World, until: number, context: Context, watch: Watch = {}): Advance {
  const people = [...start.people];
  const events: Event[] = [];
  const queue = new Agenda<Due>();
  const relevant: Relevant[] = [];
  let step = stepAt(context, start.at, events);
  let rest = start;
  let stop: Stop | null = null;

  const schedule = (person: Person, seat: number) => {
    const due = nextDue(person, seat, context);
    if (due && due.at <= until) queue.push(due);
  };
  const put = (changed: Person, seat: number, asking: keyof Relevant = "always") => {
    const steady = changed.conditions === start.people[seat]?.conditions;
    const person = retime(
      changed,
      step,
      steady ? (relevant[seat] ??= relevantHazards(context.rules, changed))[asking] : undefined,
    );
    const reason = watch.stopForPlayers ? reasonToStop(context.rules, people[seat] ?? person, person) : null;
    if (reason) [stop, until] = [stop ?? reason, Math.max(start.at, step.at)];
    people[seat] = person;
    watch.changed?.(person, step.at);
    schedule(person, seat);
  };

  people.forEach(schedule);
  for (let due = queue.pop(), strikes = 0; due && due.at <= until; due = queue.pop()) {
    const { at, seat, timer, hazard } = due;
    if (people[seat] !== due.person) continue;
    if (++strikes > LIMITS.eventsInStep) throw new Refusal("tooManyEvents", { limit: LIMITS.eventsInStep });
    if (step.at !== at) step = stepAt(context, at, events);
    const caughtUp = catchUp(due.person, step, timer);
    const person = rewound(caughtUp, hazard, timer, at);
    if ("strike" in hazard) {
      const struck = hazard.strike(person, step, timer.subject);
      const mereWound = hazard.every && caughtUp === due.person && differsOnlyInHp(person, struck);
      put(struck, seat, mereWound ? "afterWound" : "always");
      continue;
    }
    const present = people.map((each, index) => (index === seat ? person : catchUp(each, step)));
    rest = hazard.spread({ ...rest, at, people: present }, person, step);
    rest.people.forEach((each, index) => {
      if (each !== people[index]) put(each, index);
    });
  }

  const last = stepAt(context, until, events);
  const counted = people.map((person) => {
    const caughtUp = catchUp(person, last);
    return caughtUp === person ? person : retime(caughtUp, last);
  });
  return { world: { ...rest, at: until, people: counted }, events, stop };
}

export const hasTurnHazard = (rules: RuleSet, person: Person): boolean =>
  person.timers.some((timer) => hazardOf(rules, timer)?.perTurn);

/** The start of a combatant's turn: each per-turn hazard strikes once, and each per-turn countdown runs a turn. */
export function startTurn(world: World, uuid: string, step: Step): World {
  let person = personIn(world, uuid);
  for (const hazard of step.rules.hazards) {
    const timer = timerOf(person, hazard.id);
    if (!timer || !hazard.perTurn || !("strike" in hazard) || hazard.holds?.(person)) continue;
    const left = timer.leftSeconds - step.options.turnSeconds;
    if (!hazard.every && left > 0) {
      person = putTimer(person, withTimeLeft(timer, step.at, left));
      continue;
    }
    person = rewound(person, hazard, timer, step.at);
    const struck = hazard.foregone?.(person, step.options)
      ? hazard.skip?.(person, 1, step)
      : hazard.strike(person, step, "");
    person = retime(struck ?? person, step);
  }
  return withPerson(world, person);
}
