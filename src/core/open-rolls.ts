import { stepFor, type Revealing } from "./hiding.js";
import type { OpenRoll, Person } from "./person.js";
import { Refusal } from "./refusal.js";
import type { Decision, Hazard, RuleSet, Step } from "./rules.js";
import { secondsLeft, startTimer, stopTimer, timerOf } from "./timers.js";
import { personIn, withPerson, type World } from "./world.js";

export const LAPSE = "lapse";

export const decisionOf = (rules: RuleSet, roll: OpenRoll): Decision | undefined =>
  rules.decisions.find((each) => each.id === roll.kind);

/** The hazard that left a roll open, or else its decision. */
export const sourceOfRoll = (rules: RuleSet, roll: OpenRoll): Revealing | undefined =>
  rules.hazards.find((hazard) => hazard.opened?.(roll)) ?? decisionOf(rules, roll);

export const hasOpenRoll = (person: Person, kind: string): boolean => person.rolls.some((roll) => roll.kind === kind);

/** An id that none of the person's open rolls has, and that no other operation gives out. */
export function newRollId(who: { readonly rolls?: readonly OpenRoll[] }, kind: string, step: Step): string {
  for (let number = 1; ; number++) {
    const id = `${step.operation ?? ""}${kind}${number}`;
    if (!who.rolls?.some((roll) => roll.id === id)) return id;
  }
}

/** The open roll with this id, or without one, the oldest. */
export function openRollOf(person: Person, id?: string): OpenRoll {
  const roll = person.rolls.find((each) => id === undefined || each.id === id);
  if (!roll) throw new Refusal("nothingPending", { name: person.name });
  return roll;
}

export const withRoll = (person: Person, roll: OpenRoll): Person => ({
  ...person,
  rolls: person.rolls.map((each) => (each.id === roll.id ? roll : each)),
});

/** Leaves a roll open, to be bettered or accepted. */
export const leaveOpen = (person: Person, roll: OpenRoll, step: Step): Person =>
  startTimer({ ...person, rolls: [...person.rolls, roll] }, LAPSE, step.at, step.options.turnSeconds, roll.id);

/** Closes a roll, with no effect. */
export const withoutRoll = (person: Person, id: string): Person =>
  stopTimer({ ...person, rolls: person.rolls.filter((each) => each.id !== id) }, LAPSE, id);

/** The roll stands as it is, and takes effect. */
export function accept(world: World, person: Person, step: Step, id?: string): World {
  const roll = openRollOf(person, id);
  const timer = timerOf(person, LAPSE, roll.id);
  const waitedSeconds = timer ? timer.lengthSeconds - secondsLeft(timer, step.at) : step.options.turnSeconds;
  const free = withoutRoll(person, roll.id);
  const closed = withPerson(world, free);
  const own = stepFor(step, person, sourceOfRoll(step.rules, roll));
  return decisionOf(step.rules, roll)?.resolve(closed, free, { ...roll, waitedSeconds }, own) ?? closed;
}

/** Accepts each of a person's open rolls that passes `which`, oldest first. */
export function acceptAll(world: World, uuid: string, step: Step, which = (_roll: OpenRoll) => true): World {
  for (const { id } of personIn(world, uuid).rolls.filter(which)) {
    // One roll's outcome can close another.
    const person = personIn(world, uuid);
    if (person.rolls.some((roll) => roll.id === id)) world = accept(world, person, step, id);
  }
  return world;
}

/** A roll that neither a player nor the tracker will close stands as rolled after one turn's time. */
export const lapse: Hazard = {
  id: LAPSE,
  unlisted: true,
  holds: (person) => person.attended || person.inCombat,
  spread: (world, person, step, id) => acceptAll(world, person.uuid, step, (roll) => roll.id === id),
};
