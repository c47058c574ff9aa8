import type { Card, Section } from "../app/cards/card.js";
import { SCHEDULED } from "../app/schedules/play.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { hasTurnHazard, type Stop } from "../core/timeline.js";
import { findPerson } from "../core/world.js";
import { begunText } from "./schedule/words.js";

const STATES = ["broken", "unconscious", "dead"];

/** Whether the reason why Pass time stopped is still there to be dealt with. */
export function stillHolds({ world, rules }: Snapshot, { uuid, reason }: Stop): boolean {
  if (reason === SCHEDULED) return true;
  const person = findPerson(world, uuid);
  if (!person) return false;
  if (reason === "decision") return person.rolls.length > 0;
  if (STATES.includes(reason)) return rules.state(person) === reason;
  if (reason === "danger") return hasTurnHazard(rules, person);
  return person.timers.some((timer) =>
    rules.hazards.some(({ id, harmful }) => harmful && id === timer.hazard && timer.dueAt !== null),
  );
}

/** Who or what Pass time stopped for, if the viewer has been shown it. */
export function stopperOf(card: Card, sections: readonly Section[]): string | undefined {
  if (card.stop?.reason === SCHEDULED) return card.scheduled && begunText(card);
  return sections.find(({ uuid }) => uuid === card.stop?.uuid)?.name;
}
