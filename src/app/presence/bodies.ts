// The dead, and those who wait or are marked as dead or defeated, have no clock to count their drift. It is counted for
// them as it is for the living: by their turns in a combat, and otherwise by the time that is played.
import type { Person } from "../../core/person.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import { idleScenesOf } from "./running.js";
import { standingOf, turnOf } from "./standing.js";

/** They have been set drifting, and time does not stand still for them. */
export const isOnCourse = (snapshot: Snapshot, person: Person): boolean =>
  snapshot.rules.motion?.hasCourse(person) === true &&
  !setupOf(snapshot, person.uuid).exempt &&
  !idleScenesOf(snapshot, person.uuid).length;

export function isDriftingBody(snapshot: Snapshot, person: Person): boolean {
  if (!isOnCourse(snapshot, person)) return false;
  if (person.dead || person.pausedAt === null) return person.dead || person.sidelined;
  return ["markedDead", "waiting"].includes(standingOf(snapshot, actorAt(snapshot, person.uuid)));
}

/** The person after so many seconds. A combatant goes by their turns, unless time is being passed `forAll`. */
export function drifted(snapshot: Snapshot, person: Person, seconds: number, { forAll = false } = {}): Person {
  const { rules, options } = snapshot;
  const counts = seconds > 0 && isDriftingBody(snapshot, person) && (forAll || !turnOf(snapshot, person.uuid));
  return (counts && rules.motion?.coast(person, seconds / options.turnSeconds)) || person;
}
