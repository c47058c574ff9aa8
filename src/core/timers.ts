import { withHpAndTimers, type Person, type Timer } from "./person.js";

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
  return withHpAndTimers(person, person.hp, timers);
}

export function putTimer(person: Person, timer: Timer): Person {
  const old = timerOf(person, timer.hazard, timer.subject);
  const timers = old ? person.timers.map((each) => (each === old ? timer : each)) : [...person.timers, timer];
  return withHpAndTimers(person, person.hp, timers);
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

export const held = (timer: Timer, at: number): Timer => ({
  ...timer,
  dueAt: null,
  leftSeconds: secondsLeft(timer, at),
});

export const resumed = (timer: Timer, at: number): Timer => ({
  ...timer,
  dueAt: at + secondsLeft(timer, at),
  leftSeconds: 0,
});

export function restartTimer(person: Person, hazard: string, at: number): Person {
  const timer = timerOf(person, hazard);
  return timer ? putTimer(person, withTimeLeft(timer, at, timer.lengthSeconds)) : person;
}

/** Moves everything that the person waits for, as if those seconds had never passed. */
export const postpone = (person: Person, seconds: number): Person => ({
  ...person,
  timers: person.timers.map((timer) => (timer.dueAt === null ? timer : { ...timer, dueAt: timer.dueAt + seconds })),
});

/** When the first of the person's running timers, or of those that pass `only`, is due. Infinity if none is. */
export function firstDueAt(person: Person, only: (timer: Timer) => boolean = () => true): number {
  if (person.pausedAt !== null) return Infinity;
  return Math.min(...person.timers.map((timer) => (only(timer) ? (timer.dueAt ?? Infinity) : Infinity)));
}
