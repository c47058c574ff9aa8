import { stepFor } from "./hiding.js";
import { LIMITS } from "./limits.js";
import { LAPSE } from "./open-rolls.js";
import type { Person, Timer } from "./person.js";
import { hazardsById, type Hazard, type RuleSet, type Step } from "./rules.js";
import { held, putTimer, resumed, secondsLeft, stopTimer, timerOf, withTimeLeft } from "./timers.js";

function holdTimers(person: Person, hazard: Hazard, at: number): Person {
  for (const timer of person.timers) {
    if (timer.hazard === hazard.id && timer.dueAt !== null) person = putTimer(person, held(timer, at));
  }
  return person;
}

const waits = (person: Person, hazard: Hazard) =>
  (hazard.perTurn === true && person.inCombat) || hazard.holds?.(person) === true;

function holdOrResume(person: Person, hazard: Hazard, at: number): Person {
  const { id } = hazard;
  for (const timer of person.timers) {
    if (timer.hazard !== id) continue;
    const holds = waits(person, hazard);
    if (holds !== (timer.dueAt === null)) person = putTimer(person, holds ? held(timer, at) : resumed(timer, at));
  }
  return person;
}

function begin(person: Person, hazard: Hazard, lengthSeconds: number, step: Step): Person {
  const dueAt = step.at + (hazard.first?.(person, step) ?? lengthSeconds);
  const timer = { hazard: hazard.id, subject: "", lengthSeconds, dueAt, leftSeconds: 0 };
  const timed = putTimer(person, timer);
  const begun = hazard.begin?.(timed, step) ?? timed;
  const hasTurns = hazard.perTurn && person.inCombat;
  if (step.entryForgiven || (hasTurns && !hazard.evenInCombat) || !hazard.onEntering?.(begun)) return begun;
  return hazard.strike(hasTurns ? begun : putTimer(begun, { ...timer, prepaid: true }), step, "");
}

function end(person: Person, hazard: Hazard, timer: Timer, step: Step): Person {
  if (hazard.carriesOver && timer.dueAt === null) return person;
  const worthKeeping = hazard.carriesOver && secondsLeft(timer, step.at) < timer.lengthSeconds;
  const stopped = worthKeeping ? holdTimers(person, hazard, step.at) : stopTimer(person, hazard.id);
  return hazard.end?.(stopped, step) ?? stopped;
}

/** A new pace keeps the share of the interval that has run. A rewind can leave more than a whole one to go. */
function repace(timer: Timer, lengthSeconds: number, at: number): Timer {
  const share = Math.min(1, secondsLeft(timer, at) / timer.lengthSeconds);
  const left = Math.max(1, Math.round(share * lengthSeconds));
  return { ...timer, ...withTimeLeft(timer, at, left), lengthSeconds };
}

/** For someone who is sidelined, only death clocks, their turn's harm in a combat, and rolls already made go on. */
export const sitsOut = (person: Person, hazard: Hazard): boolean =>
  person.sidelined && !hazard.mortal && !(hazard.perTurn && person.inCombat) && hazard.id !== LAPSE;

function retimeHazard(person: Person, hazard: Hazard, step: Step): Person {
  if (sitsOut(person, hazard)) return holdTimers(person, hazard, step.at);
  if (hazard.notice) person = hazard.notice(person, step);
  if (hazard.every) {
    const length = hazard.every(person, step.options);
    const timer = timerOf(person, hazard.id);
    if (length === null) return timer ? end(person, hazard, timer, step) : person;
    if (!timer) person = begin(person, hazard, length, step);
    else if (timer.lengthSeconds !== length) person = putTimer(person, repace(timer, length, step.at));
  }
  return holdOrResume(person, hazard, step.at);
}

/** The timers of an add-on that is switched off keep the time that they had left until it is back. */
export function holdUnknown(person: Person, rules: RuleSet, at: number): Person {
  const known = hazardsById(rules);
  for (const timer of person.timers) {
    if (timer.dueAt === null || known.has(timer.hazard)) continue;
    person = putTimer(person, held(timer, Math.min(at, timer.dueAt)));
  }
  return person;
}

const withoutClocks = (person: Person) =>
  person.timers.length > 0 || person.rolls.length > 0 ? { ...person, timers: [], rolls: [] } : person;

/** Starts, holds and stops timers until they match the person as they now are. */
export function retime(person: Person, step: Step): Person {
  if (person.pausedAt !== null) return person;
  person = holdUnknown(person, step.rules, step.at);
  let restless: Set<string> | undefined;
  for (let pass = 0; pass < LIMITS.passesToRest; pass++) {
    // By now, the hazards that do come to rest have done so.
    if (pass === LIMITS.passesToRest / 2) restless = new Set();
    const start = person;
    for (const hazard of step.rules.hazards) {
      if (person.dead) break;
      const before = person;
      person = retimeHazard(person, hazard, stepFor(step, person, hazard));
      if (person !== before) restless?.add(hazard.id);
    }
    if (person.dead) return withoutClocks(person);
    if (person === start) return person;
  }
  const names = [...(restless ?? [])].join(", ");
  throw new Error(`These hazards keep changing ${person.name} and do not come to rest: ${names}.`);
}
