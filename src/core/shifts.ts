import type { Value } from "./fields.js";
import { retime } from "./retime.js";
import type { Step } from "./rules.js";
import type { World } from "./world.js";

/** A change of surroundings that is known beforehand, such as nightfall. */
export interface Shift {
  /** Seconds from the start of the span. Whatever is due at that very moment strikes first. */
  readonly after: number;
  /** By person, the conditions that change. Null ends one. */
  readonly people: Readonly<Record<string, Readonly<Record<string, Value | null>>>>;
}

export function shifted(world: World, changes: Shift["people"], step: Step): World {
  const people = world.people.map((person) => {
    const change = changes[person.uuid];
    if (!change) return person;
    const entries = Object.entries({ ...person.conditions, ...change }).filter(([, value]) => value !== null);
    return retime({ ...person, conditions: Object.fromEntries(entries) }, step);
  });
  return { ...world, people };
}

/** Only what bears on these people. */
export const shiftsFor = (shifts: readonly Shift[], uuids: readonly string[]): Shift[] =>
  shifts.flatMap(({ after, people }) => {
    const theirs = Object.entries(people).filter(([uuid]) => uuids.includes(uuid));
    return theirs.length ? { after, people: Object.fromEntries(theirs) } : [];
  });
