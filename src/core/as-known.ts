import { seededDice } from "./dice.js";
import { openConditions } from "./hiding.js";
import type { Person } from "./person.js";
import { retime } from "./retime.js";
import type { Context } from "./rules.js";
import { stepAt } from "./timeline.js";
import { timerOf } from "./timers.js";

/**
 * The person as they would be with nothing hidden: in the dangers that they know of, and no others. Someone whose clocks
 * stand still may have some of a hidden hazard that has gone, and starts no new ones.
 */
export function asKnown(person: Person, at: number, { rules, options }: Pick<Context, "rules" | "options">): Person {
  const { pausedAt, hidden, timers } = person;
  if (!hidden.length && (pausedAt === null || !timers.length)) return person;
  const step = stepAt({ rules, options, dice: seededDice(0) }, pausedAt ?? at, [], { entryForgiven: true });
  const open = retime({ ...person, conditions: openConditions(person), pausedAt: null }, step);
  if (pausedAt === null) return open;
  return { ...open, pausedAt, timers: open.timers.filter(({ hazard, subject }) => timerOf(person, hazard, subject)) };
}
