import * as v from "valibot";
import type { Person } from "./person.js";

/** Something that a rule remembers about each person. It is saved with them, and checked when it is read back. */
export interface RuleState<T> {
  /** Its name in saved worlds. */
  readonly id: string;

  accepts(stored: unknown): boolean;
  of(person: Pick<Person, "state">): T;
  set(person: Person, value: T): Person;
}

const alike = (a: unknown, b: unknown) => a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

/** Declares a state. List it under `states` in its rule. The initial value is not stored. */
export function ruleState<T>(id: string, schema: v.GenericSchema<T>, initial: NoInfer<T>): RuleState<T> {
  // Most states are not stored for most people, and going through the few that are is quicker than a lookup that misses.
  const of = ({ state }: Pick<Person, "state">) => {
    for (const stored in state) if (stored === id) return state[stored] as T;
    return initial;
  };
  return {
    id,
    accepts: (stored) => v.is(schema, stored),
    of,
    set(person, value) {
      if (alike(of(person), value)) return person;
      const { [id]: _old, ...others } = person.state;
      return { ...person, state: alike(initial, value) ? others : { ...others, [id]: value } };
    },
  };
}

/** A number that starts at 0. */
export const counter = (id: string): RuleState<number> => ruleState(id, v.pipe(v.number(), v.finite()), 0);

/** Something that is so or not, and starts as not. */
export const marker = (id: string): RuleState<boolean> => ruleState(id, v.boolean(), false);
