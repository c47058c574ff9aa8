import { Agenda } from "./agenda.js";
import { rollerOf } from "./dice.js";
import type { Event } from "./events.js";
import { LIMITS } from "./limits.js";
import { differsOnlyInHp, type Person, type Timer } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Context, Hazard, RuleSet, Step } from "./rules.js";
import { relevantHazards, retime, type Relevant } from "./retime.js";
import { putTimer, stopTimer, timerOf, withTimeLeft } from "./timers.js";
import { personIn, withPerson, type World } from "./world.js";

export interface Stop {
  readonly uuid: string;
  /** Names its sentence, `stop.<reason>`: a state, "decision", "danger", or the kind of an event that stops time. */
  readonly reason: string;
}

export interface Advance {
  /** `world.at` is the moment reached. */
  readonly world: World;
  readonly events: readonly Event[];
  readonly stop: Stop | null;
}

export interface Watch {
  /** Time stops where the table has something to decide for one of these people. */
  readonly stopFor?: (person: Person) => boolean;
  /** Told of every change to a person. */
  readonly changed?: (person: Person, at: number) => void;
}

export function stepAt(context: Context, at: number, events: Event[], { entryForgiven = false } = {}): Step {
  const { rules, options, dice, operation } = context;
  const report: Step["report"] = ({ uuid }, { kind, words, rolls, hp, routine, concerns, stops }) =>
    events.push({ uuid, at, kind, words, rolls, hp, routine, concerns, stops });
  return { rules, options, dice: rollerOf(dice), operation, at, entryForgiven, report };
}

const indexes = new WeakMap<RuleSet, ReadonlyMap<string, { hazard: Hazard; rank: number }>>();

function hazardIndex(rules: RuleSet) {
  const index = indexes.get(rules) ?? new Map(rules.hazards.map((hazard, rank) => [hazard.id, { hazard, rank }]));
  indexes.set(rules, index);
  return index;
}

export const hazardOf = (rules: RuleSet, timer: Timer): Hazard | undefined =>
  hazardIndex(rules).get(timer.hazard)?.hazard;

/** What the table has to decide after a change to a person, given the events that came with it. */
export function reasonToStop(rules: RuleSet, before: Person, after: Person, events: readonly Event[]): Stop | null {
  const { uuid } = after;
  const state = rules.state(after);
  if (state !== "ok" && state !== rules.state(before)) return { uuid, reason: state };
  if (after.rolls.some(({ id }) => !before.rolls.some((roll) => roll.id === id))) return { uuid, reason: "decision" };
  const event = events.find((each) => each.stops && each.uuid === uuid);
  if (event) return { uuid, reason: event.kind };
  const begins = (timer: Timer) => {
    const hazard = hazardOf(rules, timer);
    return hazard?.harmful && hazard.perTurn && hazard.every && !timerOf(before, timer.hazard);
  };
  return after.timers.some(begins) ? { uuid, reason: "danger" } : null;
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
  let firstEvent = 0;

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
    const reason = watch.stopFor?.(person)
      ? reasonToStop(context.rules, people[seat] ?? person, person, events.slice(firstEvent))
      : null;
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
    firstEvent = events.length;
    const caughtUp = catchUp(due.person, step, timer);
    const person = rewound(caughtUp, hazard, timer, at);
    if ("strike" in hazard) {
      const struck = hazard.strike(person, step, timer.subject);
      const mereWound = hazard.every && caughtUp === due.person && differsOnlyInHp(person, struck);
      put(struck, seat, mereWound ? "afterWound" : "always");
      continue;
    }
    const present = people.map((each, index) => (index === seat ? person : catchUp(each, step)));
    rest = hazard.spread({ ...rest, at, people: present }, person, step, timer.subject);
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
    if (!timer || !hazard.perTurn || !("strike" in hazard)) continue;
    if (timer.prepaid) person = rewound(person, hazard, timer, step.at);
    if (timer.prepaid || hazard.holds?.(person)) continue;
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

/** For someone who is only crossing: the hazards that have begun since `before`, and that strike in passing, do so. */
export function passThrough(before: Person, person: Person, step: Step): Person {
  for (const hazard of step.rules.hazards) {
    const begun = timerOf(person, hazard.id) && !timerOf(before, hazard.id);
    if (begun && hazard.inPassing && "strike" in hazard) person = retime(hazard.strike(person, step, ""), step);
  }
  return person;
}
