import type { Card, Section } from "../app/cards/card.js";
import { SCHEDULED } from "../app/schedules/play.js";
import type { Snapshot } from "../app/world/snapshot.js";
import { byId } from "../core/names.js";
import { emptied } from "../core/supplies.js";
import { isInSuddenDanger, type Stop } from "../core/timeline.js";
import { fuelLeft } from "../core/vehicles/journey.js";
import { findPerson, vehicleOf } from "../core/world.js";
import { begunText } from "./schedule/words.js";

const STATES = ["broken", "unconscious", "dead"];

/** Whether the reason why Pass time stopped is still there to be dealt with. */
export function stillHolds(snapshot: Snapshot, { uuid, reason }: Stop): boolean {
  const { world, rules } = snapshot;
  if (reason === SCHEDULED) return true;
  const person = findPerson(world, uuid);
  if (!person) return false;
  if (reason === "decision") return person.rolls.length > 0;
  if (STATES.includes(reason)) return rules.state(person) === reason;
  const supply = rules.supplies.find((each) => emptied(each) === reason);
  if (supply) return byId(person.conditions, supply.lack) === true;
  const vehicle = vehicleOf(world, uuid);
  if (reason === "fuelOut") return vehicle !== undefined && fuelLeft(vehicle, world.at) === 0;
  return isInSuddenDanger(person, snapshot);
}

/** It stopped for a test that may come again and again. Sudden danger always stops it. */
export function mayAcceptRest(snapshot: Snapshot, { uuid, reason }: Stop): boolean {
  const person = findPerson(snapshot.world, uuid);
  return reason === "decision" && person !== undefined && !isInSuddenDanger(person, snapshot);
}

/** Who or what Pass time stopped for, if the viewer has been shown it. */
export function stopperOf(card: Card, sections: readonly Section[]): string | undefined {
  if (card.stop?.reason === SCHEDULED) return card.scheduled && begunText(card);
  return sections.find(({ uuid }) => uuid === card.stop?.uuid)?.name;
}
