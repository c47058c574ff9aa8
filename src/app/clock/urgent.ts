// Only the tracker and Pass time take a party member through sudden danger. Any other step stops where that begins.
import type { Person } from "../../core/person.js";
import { MINUTE } from "../../core/time.js";
import { isInSuddenDanger } from "../../core/timeline.js";
import { isPartyMember, partyOf } from "../presence/party.js";
import { standingOf } from "../presence/standing.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";

/** So close to death, someone is urgent. */
const LAST_SECONDS = 10 * MINUTE;

/** When a person becomes urgent, if they stay as they now are. Infinity if they will not. */
export function urgentAt(snapshot: Snapshot, person: Person, at: number): number {
  if (person.dead || person.pausedAt !== null || !isPartyMember(snapshot, person.uuid)) return Infinity;
  if (isInSuddenDanger(person, snapshot)) return at;
  return (snapshot.rules.diesAt(person, at, snapshot.options) ?? Infinity) - LAST_SECONDS;
}

export const urgentPeople = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter((person) => urgentAt(snapshot, person, snapshot.world.at) <= snapshot.world.at);

/** The exempt and the dead do not count. */
export function isWholePartyHeld(snapshot: Snapshot): boolean {
  const standings = partyOf(snapshot)
    .filter(({ dead }) => !dead)
    .map(({ uuid }) => standingOf(snapshot, actorAt(snapshot, uuid)));
  return standings.includes("held") && !standings.includes("party");
}
