import type { Person, Timer } from "./person.js";

export function timerOf(person: Person, hazard: string, subject = ""): Timer | undefined {
  for (const timer of person.timers) if (timer.hazard === hazard && timer.subject === subject) return timer;
  return undefined;
}

export const secondsLeft = (timer: Timer, at: number): number =>
  timer.dueAt === null ? timer.leftSeconds : timer.dueAt - at;

export function stopTimer(person: Person, hazard: string, subject = ""): Person {
  const timer = timerOf(person, hazard, subject);
  if (!timer) return person;
  const timers = person.timers.filter((each) => each !== timer);
  return { ...person, timers };
}

export function putTimer(person: Person, timer: Timer): Person {
  const old = timerOf(person, timer.hazard, timer.subject);
  const timers = person.timers.slice();
  timers[old ? timers.indexOf(old) : timers.length] = timer;
  return { ...person, timers };
}

export const startTimer = (person: Person, hazard: string, at: number, seconds: number, subject = ""): Person =>
  putTimer(person, { hazard, subject, lengthSeconds: seconds, dueAt: at + seconds, leftSeconds: 0 });

/** The same timer with `seconds` to go, held if it was held. */
export const withTimeLeft = ({ hazard, subject, lengthSeconds, dueAt }: Timer, at: number, seconds: number): Timer => ({
  hazard,
  subject,
  lengthSeconds,
  dueAt: dueAt === null ? null : at + seconds,
  leftSeconds: dueAt === null ? seconds : 0,
});

// Timers are written out, not spread, so that they all have one shape and are read faster.
export function held(timer: Timer, at: number): Timer {
  const { hazard, subject, lengthSeconds, prepaid } = timer;
  const still = { hazard, subject, lengthSeconds, dueAt: null, leftSeconds: secondsLeft(timer, at) };
  return prepaid ? { ...still, prepaid } : still;
}

export function resumed(timer: Timer, at: number): Timer {
  const { hazard, subject, lengthSeconds, prepaid } = timer;
  const running = { hazard, subject, lengthSeconds, dueAt: at + secondsLeft(timer, at), leftSeconds: 0 };
  return prepaid ? { ...running, prepaid } : running;
}

export function restartTimer(person: Person, hazard: string, at: number): Person {
  const timer = timerOf(person, hazard);
  return timer ? putTimer(person, withTimeLeft(timer, at, timer.lengthSeconds)) : person;
}

/** Moves everything that the person waits for, as if those seconds had never passed. */
export function postpone(person: Person, seconds: number): Person {
  const later = (timer: Timer): Timer => {
    if (timer.dueAt === null) return timer;
    const moved = withTimeLeft(timer, timer.dueAt, seconds);
    return timer.prepaid ? { ...moved, prepaid: true } : moved;
  };
  return { ...person, timers: person.timers.map(later) };
}

/** When the first of the person's running timers, or of those that pass `only`, is due. Infinity if none is. */
export function firstDueAt(person: Person, only: (timer: Timer) => boolean = () => true): number {
  if (person.pausedAt !== null) return Infinity;
  return Math.min(...person.timers.map((timer) => (only(timer) ? (timer.dueAt ?? Infinity) : Infinity)));
}
