import { seededDice } from "./dice.js";
import { openConditions } from "./hiding.js";
import type { Person } from "./person.js";
import { retime } from "./retime.js";
import type { Context } from "./rules.js";
import { stepAt } from "./timeline.js";

/** The person as they would be with nothing hidden: in the dangers that they know of, and no others. */
export function asKnown(person: Person, at: number, { rules, options }: Pick<Context, "rules" | "options">): Person {
  if (!person.hidden.length) return person;
  const { pausedAt } = person;
  const step = stepAt({ rules, options, dice: seededDice(0) }, pausedAt ?? at, [], { entryForgiven: true });
  return { ...retime({ ...person, conditions: openConditions(person), pausedAt: null }, step), pausedAt };
}
