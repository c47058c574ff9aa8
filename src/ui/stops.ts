import type { Card } from "../app/cards/card.js";
import type { Snapshot } from "../app/read/snapshot.js";
import { hasTurnHazard } from "../core/timeline.js";
import { findPerson } from "../core/world.js";

const STATES = ["broken", "unconscious", "dead"];

/** Whether the reason why Pass time stopped is still there to be dealt with. */
export function stillHolds(
  { world, rules }: Snapshot,
  { uuid, reason }: Omit<NonNullable<Card["stop"]>, "leftSeconds">,
): boolean {
  const person = findPerson(world, uuid);
  if (!person) return false;
  if (reason === "decision") return person.rolls.length > 0;
  if (STATES.includes(reason)) return rules.state(person) === reason;
  if (reason === "danger") return hasTurnHazard(rules, person);
  return person.timers.some((timer) =>
    rules.hazards.some(({ id, harmful }) => harmful && id === timer.hazard && timer.dueAt !== null),
  );
}
