import { Agenda } from "./agenda.js";
import { rollerOf } from "./dice.js";
import type { Event } from "./events.js";
import { stepFor } from "./hiding.js";
import { LIMITS } from "./limits.js";
import { acceptAll } from "./open-rolls.js";
import type { Person, Timer } from "./person.js";
import { Refusal } from "./refusal.js";
import { retime, sitsOut } from "./retime.js";
import {
  hazardOf,
  hazardsById,
  type Context,
  type Hazard,
  type PersonalHazard,
  type RuleSet,
  type Step,
} from "./rules.js";
import { putTimer, secondsLeft, stopTimer, timerOf, withTimeLeft } from "./timers.js";
import { personIn, withPerson, type World } from "./world.js";

export { hazardOf } from "./rules.js";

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
  /** The moment past which time does not go, while the person stays as they now are. */
  readonly deadline?: (person: Person, at: number) => number;
  /** Told of every change to a person. */
  readonly changed?: (person: Person, at: number) => void;
}

export function stepAt(context: Context, at: number, events: Event[], { entryForgiven = false } = {}): Step {
  const { rules, options, dice, operation, footprintOf, isSpared, isSeated } = context;
  const report: Step["report"] = ({ uuid }, { kind, words, rolls, hp, routine, concerns, hidden, confides, stops }) =>
    events.push({ uuid, at, kind, words, rolls, hp, routine, concerns, hidden, confides, stops });
  return {
    rules,
    options,
    dice: rollerOf(dice),
    operation,
    footprintOf,
    isSpared,
    isSeated,
    at,
    entryForgiven,
    report,
  };
}

/** What the table has to decide after a change to a person, given the events that came with it. */
export function reasonToStop(rules: RuleSet, before: Person, after: Person, events: readonly Event[]): Stop | null {
  const { uuid } = after;
  const state = rules.state(after);
  if (state !== "ok" && state !== rules.state(before)) return { uuid, reason: state };
  if (after.rolls.some(({ id }) => !before.rolls.some((roll) => roll.id === id))) return { uuid, reason: "decision" };
  const event = events.find((each) => each.stops && each.uuid === uuid);
  if (event) return { uuid, reason: event.kind };
  const isNewDanger = (timer: Timer) => {
    const hazard = hazardOf(rules, timer);
    if (!hazard?.harmful || !hazard.perTurn || !hazard.every) return false;
    const old = timerOf(before, timer.hazard);
    return !old || (hazard.carriesOver === true && old.dueAt === null && timer.dueAt !== null);
  };
  return after.timers.some(isNewDanger) ? { uuid, reason: "danger" } : null;
}

interface Due {
  readonly at: number;
  readonly index: number;
  readonly person: Person;
  readonly timer: Timer;
  readonly hazard: Hazard;
}

function nextDue(person: Person, index: number, { rules, options }: Omit<Context, "dice">): Due | undefined {
  if (person.pausedAt !== null) return undefined;
  const hazards = hazardsById(rules);
  let first: Due | undefined;
  let firstRank = 0;
  for (const timer of person.timers) {
    const at = timer.dueAt;
    if (at === null || (first && at > first.at)) continue;
    const known = hazards.get(timer.hazard);
    if (!known || (first?.at === at && known.rank >= firstRank) || known.hazard.foregone?.(person, options)) continue;
    first = { at, index, person, timer, hazard: known.hazard };
    firstRank = known.rank;
  }
  return first;
}

/** When a rule will next have to be run. */
export const nextStrikeAt = (world: World, context: Omit<Context, "dice">): number =>
  Math.min(...world.people.map((person, index) => nextDue(person, index, context)?.at ?? Infinity));

/** Counts the strikes that were passed over because they were foregone. */
function countForegone(person: Person, step: Step, striking?: Timer): Person {
  if (person.pausedAt !== null) return person;
  for (const timer of person.timers) {
    if (timer === striking || timer.dueAt === null || timer.dueAt > step.at) continue;
    const hazard = hazardOf(step.rules, timer);
    if (!hazard?.foregone?.(person, step.options)) continue;
    const strikes = Math.floor((step.at - timer.dueAt) / timer.lengthSeconds) + 1;
    person = putTimer(person, withTimeLeft(timer, timer.dueAt, strikes * timer.lengthSeconds));
    person = hazard.skip?.(person, strikes, stepFor(step, person, hazard)) ?? person;
  }
  return person;
}

const hasRollFrom = ({ rolls }: Person, hazard: Hazard) =>
  rolls.length > 0 && rolls.some((roll) => hazard.opened?.(roll));

const acceptRollsFrom = (world: World, { uuid }: Person, hazard: Hazard, step: Step) =>
  acceptAll(world, uuid, step, (roll) => hazard.opened?.(roll) === true);

/** The timer that is striking starts again, or stops if it was a countdown. */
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
  const agenda = new Agenda<Due>();

  let step = stepAt(context, start.at, events);
  /** The vehicles and stocks as they now are. Its people are out of date. */
  let world = start;
  let stop: Stop | null = null;
  /** Where the events of the present strike begin. */
  let firstEvent = 0;

  const schedule = (person: Person, index: number) => {
    if (watch.deadline) until = Math.min(until, Math.max(start.at, step.at, watch.deadline(person, step.at)));
    const due = nextDue(person, index, context);
    if (due && due.at <= until) agenda.push(due);
  };
  const stopIfNeeded = (before: Person, after: Person) => {
    if (stop || !watch.stopFor?.(after)) return;
    stop = reasonToStop(context.rules, before, after, events.slice(firstEvent));
    // Whatever else is due at this moment still strikes.
    if (stop) until = Math.max(start.at, step.at);
  };
  const put = (person: Person, index: number) => {
    stopIfNeeded(people[index] ?? person, person);
    people[index] = person;
    watch.changed?.(person, step.at);
    schedule(person, index);
  };
  /** Runs something that may reach beyond `person`, who is at `index`. */
  const spread = (person: Person, index: number, run: (present: World) => World) => {
    const present = people.map((each, other) => (other === index ? person : countForegone(each, step)));
    world = run({ ...world, at: step.at, people: present });
    world.people.forEach((each, other) => {
      if (each === people[other]) stopIfNeeded(each, each);
      else put(retime(each, step), other);
    });
  };

  people.forEach(schedule);
  for (let due = agenda.pop(), strikes = 0; due && due.at <= until; due = agenda.pop()) {
    const { at, index, timer, hazard } = due;
    if (people[index] !== due.person) continue;
    if (++strikes > LIMITS.eventsInStep) throw new Refusal("tooManyEvents", { limit: LIMITS.eventsInStep });
    if (step.at !== at) step = stepAt(context, at, events);
    firstEvent = events.length;
    if (hasRollFrom(due.person, hazard)) {
      // The timer is still due afterwards, unless the roll's outcome ends it.
      spread(due.person, index, (present) => acceptRollsFrom(present, due.person, hazard, step));
      continue;
    }
    const person = rewound(countForegone(due.person, step, timer), hazard, timer, at);
    const own = stepFor(step, person, hazard);
    if ("strike" in hazard) put(retime(hazard.strike(person, own, timer.subject), step), index);
    else spread(person, index, (present) => hazard.spread(present, person, own, timer.subject));
  }

  const last = stepAt(context, until, events);
  const counted = people.map((person) => {
    const after = countForegone(person, last);
    return after === person ? person : retime(after, last);
  });
  return { world: { ...world, at: until, people: counted }, events, stop };
}

export const hasTurnHazard = (rules: RuleSet, person: Person): boolean =>
  person.timers.some((timer) => hazardOf(rules, timer)?.perTurn);

/** A hazard that carries over keeps its timer while it does not apply. */
const isUnderWay = (person: Person, hazard: Hazard, step: Step, subject = "") =>
  timerOf(person, hazard.id, subject) !== undefined && hazard.every?.(person, step.options) !== null;

/** Nothing protects them from harm that is measured in turns. */
export const isInSuddenDanger = (person: Person, { rules, options }: Omit<Context, "dice">): boolean =>
  person.timers.some((timer) => {
    const hazard = hazardOf(rules, timer);
    return hazard?.harmful && hazard.perTurn && !sitsOut(person, hazard) && hazard.every?.(person, options) !== null;
  });

const strikeOrSkip = (person: Person, hazard: PersonalHazard, step: Step, subject = "") =>
  hazard.foregone?.(person, step.options)
    ? (hazard.skip?.(person, 1, stepFor(step, person, hazard)) ?? person)
    : hazard.strike(person, stepFor(step, person, hazard), subject);

/** `after`, with those who have changed since `before` retimed. */
const retimed = (before: World, after: World, step: Step): World => ({
  ...after,
  people: after.people.map((each, index) => (each === before.people[index] ? each : retime(each, step))),
});

/** Runs one of the person's per-turn timers for a turn. */
function runTurn(world: World, before: Person, hazard: Hazard, subject: string, step: Step): World {
  const timer = timerOf(before, hazard.id, subject);
  if (!timer || sitsOut(before, hazard) || !isUnderWay(before, hazard, step, subject)) return world;
  const person = rewound(before, hazard, timer, step.at);
  if (timer.prepaid) return withPerson(world, person);
  if (hasRollFrom(before, hazard)) {
    const closed = retimed(world, acceptRollsFrom(world, before, hazard, step), step);
    return runTurn(closed, personIn(closed, before.uuid), hazard, subject, step);
  }
  if (hazard.holds?.(before)) return world;
  const left = secondsLeft(timer, step.at) - step.options.turnSeconds;
  if (!hazard.every && left > 0) return withPerson(world, putTimer(before, withTimeLeft(timer, step.at, left)));
  if ("strike" in hazard) return withPerson(world, retime(strikeOrSkip(person, hazard, step, subject), step));
  const struck = hazard.foregone?.(person, step.options)
    ? withPerson(world, hazard.skip?.(person, 1, step) ?? person)
    : hazard.spread(withPerson(world, person), person, stepFor(step, person, hazard), subject);
  return retimed(world, struck, step);
}

/** The start of a combatant's turn: each per-turn hazard strikes once, and each per-turn countdown runs a turn. */
export function startTurn(world: World, uuid: string, step: Step): World {
  if (personIn(world, uuid).pausedAt !== null) return world;
  for (const hazard of step.rules.hazards.filter(({ perTurn }) => perTurn)) {
    const timers = personIn(world, uuid).timers.filter((timer) => timer.hazard === hazard.id);
    for (const { subject } of timers) world = runTurn(world, personIn(world, uuid), hazard, subject, step);
  }
  return world;
}

/** For someone who is only crossing: the hazards that have begun since `before`, and that strike in passing, do so. */
export function passThrough(before: Person, person: Person, step: Step): Person {
  if (step.entryForgiven || person.pausedAt !== null) return person;
  for (const hazard of step.rules.hazards) {
    if (!hazard.inPassing || sitsOut(person, hazard)) continue;
    const entered = isUnderWay(person, hazard, step) && !isUnderWay(before, hazard, step);
    const struckOnEntering = hazard.evenInCombat ? hazard.onEntering?.(person) : timerOf(person, hazard.id)?.prepaid;
    if (entered && !struckOnEntering) person = retime(strikeOrSkip(person, hazard, step), step);
  }
  return person;
}
