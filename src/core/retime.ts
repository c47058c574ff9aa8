import type { Person, Timer } from "./person.js";
import type { Hazard, RuleSet, Step } from "./rules.js";
import { putTimer, secondsLeft, stopTimer, timerOf, wound } from "./timers.js";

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
  const worthKeeping = hazard.carriesOver && secondsLeft(timer, step.at) < timer.lengthSeconds;
  const stopped = worthKeeping ? hold(person, hazard, true, step.at) : stopTimer(person, hazard.id);
  return hazard.end?.(stopped, step) ?? stopped;
}

/** A new pace keeps the share of the interval that has run. A rewind can leave more than a whole one to go. */
function repace(timer: Timer, lengthSeconds: number, at: number): Timer {
  const share = Math.min(1, secondsLeft(timer, at) / timer.lengthSeconds);
  const left = Math.max(1, Math.round(share * lengthSeconds));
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
  if (!hazard.perTurn && !hazard.holds && !hazard.carriesOver) return person;
  const held = (hazard.perTurn === true && person.inCombat) || hazard.holds?.(person) === true;
  return hold(person, hazard, held, step.at);
}

/** Starts, holds and stops timers until they match the person as they now are. */
export function retime(person: Person, step: Step, hazards = step.rules.hazards): Person {
  for (let again = person.pausedAt === null; again;) {
    again = false;
    for (const hazard of hazards) {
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

/** The hazards that `retime` need look at for as long as the person's conditions stay as they are. */
export const liveHazards = (rules: RuleSet, { conditions }: Person): Hazard[] =>
  rules.hazards.filter(({ during }) => during?.some((id) => conditions[id]) ?? true);
