import { seededDice } from "./dice.js";
import { openConditions } from "./hiding.js";
import type { Person } from "./person.js";
import { retime } from "./retime.js";
import type { Context } from "./rules.js";
import { stepAt } from "./timeline.js";
import { timerOf } from "./timers.js";

/** The person as they would be with nothing hidden: in the dangers that they know of. One who is held starts no clock. */
export function asKnown(person: Person, at: number, { rules, options }: Pick<Context, "rules" | "options">): Person {
  const { pausedAt, hidden } = person;
  if (!hidden.length) return person;
  const step = stepAt({ rules, options, dice: seededDice(0) }, pausedAt ?? at, [], { entryForgiven: true });
  const open = retime({ ...person, conditions: openConditions(person), pausedAt: null }, step);
  if (pausedAt === null) return open;
  return { ...open, pausedAt, timers: open.timers.filter(({ hazard, subject }) => timerOf(person, hazard, subject)) };
}
