import type { Person, Timer } from "./person.js";
import type { Hazard, Step } from "./rules.js";

export function timerOf(person: Person, hazard: string, subject = ""): Timer | undefined {
  for (const timer of person.timers) if (timer.hazard === hazard && timer.subject === subject) return timer;
  return undefined;
}

export const secondsLeft = (timer: Timer, at: number): number =>
  timer.dueAt === null ? timer.leftSeconds : timer.dueAt - at;

export function stopTimer(person: Person, hazard: string, subject = ""): Person {
  const timer = timerOf(person, hazard, subject);
  return timer ? { ...person, timers: person.timers.filter((each) => each !== timer) } : person;
}

export function putTimer(person: Person, timer: Timer): Person {
  const old = timerOf(person, timer.hazard, timer.subject);
  return {
    ...person,
    timers: old ? person.timers.map((each) => (each === old ? timer : each)) : [...person.timers, timer],
  };
}

export const startTimer = (person: Person, hazard: string, at: number, seconds: number, subject = ""): Person =>
  putTimer(person, { hazard, subject, lengthSeconds: seconds, dueAt: at + seconds, leftSeconds: 0 });

/** The same timer with `seconds` to go, held if it was held. */
export const wound = (timer: Timer, at: number, seconds: number): Timer =>
  timer.dueAt === null ? { ...timer, leftSeconds: seconds } : { ...timer, dueAt: at + seconds };

export function restartTimer(person: Person, hazard: string, at: number): Person {
  const timer = timerOf(person, hazard);
  return timer ? putTimer(person, wound(timer, at, timer.lengthSeconds)) : person;
}

/** Moves everything that the person waits for, as if those seconds had never passed. */
export const postpone = (person: Person, seconds: number): Person => ({
  ...person,
  timers: person.timers.map((timer) => (timer.dueAt === null ? timer : { ...timer, dueAt: timer.dueAt + seconds })),
  pending: person.pending && { ...person.pending, at: person.pending.at + seconds },
});

/** When the first of the person's running timers, or of those that pass `only`, is due. Infinity if none is. */
export function firstDueAt(person: Person, only: (timer: Timer) => boolean = () => true): number {
  if (person.pausedAt !== null) return Infinity;
  return Math.min(...person.timers.map((timer) => (only(timer) ? (timer.dueAt ?? Infinity) : Infinity)));
}

function hold(person: Person, hazard: Hazard, held: boolean, at: number): Person {
  for (const timer of person.timers) {
    if (timer.hazard !== hazard.id || held === (timer.dueAt === null)) continue;
    const left = secondsLeft(timer, at);
    person = putTimer(person, { ...timer, dueAt: held ? null : at + left, leftSeconds: held ? left : 0 });
  }
  return person;
}

function begin(person: Person, hazard: Hazard, lengthSeconds: number, step: Step): Person {
  const dueAt = step.at + (hazard.first?.(person, step) ?? lengthSeconds);
  const timed = putTimer(person, { hazard: hazard.id, subject: "", lengthSeconds, dueAt, leftSeconds: 0 });
  return hazard.begin?.(timed, step) ?? timed;
}

function end(person: Person, hazard: Hazard, timer: Timer, step: Step): Person {
  if (hazard.carriesOver && timer.dueAt === null) return person;
  const worthKeeping = hazard.carriesOver && secondsLeft(timer, step.at) !== timer.lengthSeconds;
  const stopped = worthKeeping ? hold(person, hazard, true, step.at) : stopTimer(person, hazard.id);
  return hazard.end?.(stopped, step) ?? stopped;
}

/** A new pace keeps the share of the interval that has run. */
function repace(timer: Timer, lengthSeconds: number, at: number): Timer {
  const left = Math.max(1, Math.round((secondsLeft(timer, at) * lengthSeconds) / timer.lengthSeconds));
  return { ...wound(timer, at, left), lengthSeconds };
}

function retimeHazard(person: Person, hazard: Hazard, step: Step): Person {
  if (hazard.notice) person = hazard.notice(person, step);
  if (hazard.every) {
    const length = hazard.every(person, step.options);
    const timer = timerOf(person, hazard.id);
    if (length === null) return timer ? end(person, hazard, timer, step) : person;
    if (!timer) person = begin(person, hazard, length, step);
    else if (timer.lengthSeconds !== length) person = putTimer(person, repace(timer, length, step.at));
  }
  const held = (hazard.perTurn === true && person.inCombat) || hazard.holds?.(person) === true;
  return hold(person, hazard, held, step.at);
}

/** Starts, holds and stops timers until they match the person as they now are. */
export function retime(person: Person, step: Step): Person {
  for (let again = person.pausedAt === null; again;) {
    again = false;
    for (const hazard of step.rules.hazards) {
      if (person.dead)
        return person.timers.length || person.pending ? { ...person, timers: [], pending: null } : person;
      const before = person;
      person = retimeHazard(person, hazard, step);
      // Only these three can change more than their own timer.
      if (person !== before && (hazard.begin ?? hazard.end ?? hazard.notice)) again = true;
    }
  }
  return person;
}
