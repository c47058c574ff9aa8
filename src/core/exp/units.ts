import type { Person } from "../person.js";
import type { Options, PersonalHazard, Step } from "../rules.js";
import { secondsLeft, startTimer, timerOf } from "../timers.js";
import type { TextIn } from "../texts.js";

type UnitStrike = (person: Person, step: Step) => Person;

/** Strikes in every unit in which it applies: on the clock, or in combat at the start of the persona's turn. */
export const eachUnit = (
  id: TextIn<"hazard">,
  applies: (person: Person) => boolean,
  strike: UnitStrike,
): PersonalHazard => ({
  id,
  harmful: true,
  perTurn: true,
  every: (person: Person, options: Options) => (applies(person) ? options.turnSeconds : null),
  strike,
});

/** Runs for the units that `startUnits` gives it. In combat those are the persona's own turns. */
export const countdown = (id: TextIn<"hazard">, strike: UnitStrike): PersonalHazard => ({ id, perTurn: true, strike });

export const startUnits = (person: Person, id: string, units: number, step: Step): Person =>
  startTimer(person, id, step.at, units * step.options.turnSeconds);

/** Starts a countdown, unless it is running and would end sooner. */
export function hasten(person: Person, id: string, units: number, step: Step): Person {
  const timer = timerOf(person, id);
  const sooner = timer && secondsLeft(timer, step.at) <= units * step.options.turnSeconds;
  return sooner ? person : startUnits(person, id, units, step);
}

export const hasTimer = (person: Person, id: string): boolean => timerOf(person, id) !== undefined;

/** Seconds until a timer is due, or Infinity if there is none. */
export function timeLeft(person: Person, id: string, at: number): number {
  const timer = timerOf(person, id);
  return timer ? secondsLeft(timer, person.pausedAt ?? at) : Infinity;
}

/** Says that something happened, and changes nothing. */
export const announce =
  (kind: TextIn<"event">): UnitStrike =>
  (person, step) => {
    step.report(person, { kind });
    return person;
  };
