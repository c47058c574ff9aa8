import { byId } from "./names.js";
import type { Person, Timer } from "./person.js";
import type { Hazard, RuleSet, Step } from "./rules.js";
import { putTimer, secondsLeft, stopTimer, timerOf, withTimeLeft } from "./timers.js";

/** Holds or frees each of the hazard's timers: as told, or else as the hazard would have it. */
function hold(person: Person, hazard: Hazard, at: number, held?: boolean): Person {
  for (const timer of person.timers) {
    if (timer.hazard !== hazard.id) continue;
    held ??= (hazard.perTurn === true && person.inCombat) || hazard.holds?.(person) === true;
    if (held === (timer.dueAt === null)) continue;
    const left = secondsLeft(timer, at);
    person = putTimer(person, { ...timer, dueAt: held ? null : at + left, leftSeconds: held ? left : 0 });
  }
  return person;
}

function begin(person: Person, hazard: Hazard, lengthSeconds: number, step: Step): Person {
  const dueAt = step.at + (hazard.first?.(person, step) ?? lengthSeconds);
  const timer = { hazard: hazard.id, subject: "", lengthSeconds, dueAt, leftSeconds: 0 };
  const timed = putTimer(person, timer);
  const begun = hazard.begin?.(timed, step) ?? timed;
  if (!("strike" in hazard) || step.entryForgiven || (hazard.perTurn && person.inCombat) || !hazard.onEntering?.(begun))
    return begun;
  return hazard.strike(putTimer(begun, { ...timer, prepaid: true }), step, "");
}

function end(person: Person, hazard: Hazard, timer: Timer, step: Step): Person {
  if (hazard.carriesOver && timer.dueAt === null) return person;
  const worthKeeping = hazard.carriesOver && secondsLeft(timer, step.at) < timer.lengthSeconds;
  const stopped = worthKeeping ? hold(person, hazard, step.at, true) : stopTimer(person, hazard.id);
  return hazard.end?.(stopped, step) ?? stopped;
}

/** A new pace keeps the share of the interval that has run. A rewind can leave more than a whole one to go. */
function repace(timer: Timer, lengthSeconds: number, at: number): Timer {
  const share = Math.min(1, secondsLeft(timer, at) / timer.lengthSeconds);
  const left = Math.max(1, Math.round(share * lengthSeconds));
  return { ...withTimeLeft(timer, at, left), lengthSeconds };
}

const sitsOut = (person: Person, hazard: Hazard) =>
  person.sidelined && !hazard.mortal && !hazard.unlisted && !(hazard.perTurn && person.inCombat);

function retimeHazard(person: Person, hazard: Hazard, step: Step): Person {
  if (sitsOut(person, hazard)) return hold(person, hazard, step.at, true);
  if (hazard.notice) person = hazard.notice(person, step);
  if (hazard.every) {
    const length = hazard.every(person, step.options);
    const timer = timerOf(person, hazard.id);
    if (length === null) return timer ? end(person, hazard, timer, step) : person;
    if (!timer) person = begin(person, hazard, length, step);
    else if (timer.lengthSeconds !== length) person = putTimer(person, repace(timer, length, step.at));
  }
  return hold(person, hazard, step.at);
}

const changesMoreThanItsTimer = (hazard: Hazard) =>
  ["begin", "end", "notice", "onEntering"].some((part) => hazard[part as keyof Hazard] !== undefined);

/** Starts, holds and stops timers until they match the person as they now are. */
export function retime(person: Person, step: Step, hazards = step.rules.hazards): Person {
  for (let again = person.pausedAt === null; again;) {
    again = false;
    for (const hazard of hazards) {
      if (person.dead)
        return person.timers.length || person.rolls.length ? { ...person, timers: [], rolls: [] } : person;
      const before = person;
      person = retimeHazard(person, hazard, step);
      if (person !== before && changesMoreThanItsTimer(hazard)) again = true;
    }
  }
  return person;
}

/** The hazards that `retime` need look at while a person's conditions stay as they are. */
export interface Relevant {
  readonly always: readonly Hazard[];
  /** Where nothing but their hit points has changed. */
  readonly afterWound: readonly Hazard[];
}

export function relevantHazards(rules: RuleSet, { conditions }: Person): Relevant {
  const always = rules.hazards.filter(({ during }) => during?.some((id) => byId(conditions, id)) ?? true);
  return { always, afterWound: always.filter(({ ignoresHp }) => !ignoresHp) };
}
