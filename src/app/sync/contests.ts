// A contest, such as a ram and its defence, is open rolls of two people that wait for each other.
import { acceptAll, decisionOf } from "../../core/open-rolls.js";
import type { OpenRoll, Person } from "../../core/person.js";
import type { RuleSet } from "../../core/rules.js";
import { findPerson, personIn, withPerson } from "../../core/world.js";
import type { Draft } from "../ledger/draft.js";
import { actorAt } from "../read/snapshot.js";
import { isInPlay, standingOf } from "../read/standing.js";

const isOpposed = (rules: RuleSet, roll: OpenRoll) => decisionOf(rules, roll)?.opposed === true;

export const isInContest = (rules: RuleSet, person: Person): boolean =>
  person.rolls.some((roll) => isOpposed(rules, roll));

/** Someone whose fight is on a scene that has stopped running has not left it: it goes on when the scene does. */
function hasAbandoned({ snapshot, before }: Draft, uuid: string): boolean {
  const earlier = findPerson(before.world, uuid);
  if (earlier?.pausedAt !== null || !isInContest(snapshot.rules, earlier)) return false;
  const actor = actorAt(snapshot, uuid);
  const standing = standingOf(snapshot, actor);
  return standing === "waiting" ? !actor.turnsElsewhere.length : !isInPlay(standing);
}

/** Whoever leaves play takes no contest along, which would otherwise strike on the day that they come back. */
export function closeAbandonedContests(draft: Draft): void {
  const { rules } = draft.snapshot;
  const leavers = draft.world.people.filter((person) => isInContest(rules, person) && hasAbandoned(draft, person.uuid));
  for (const person of leavers) draft.world = withPerson(draft.world, { ...person, sidelined: true });
  for (const { uuid } of leavers)
    draft.world = acceptAll(draft.world, uuid, draft.step(), (roll) => isOpposed(rules, roll));
  for (const { uuid, sidelined } of leavers)
    draft.world = withPerson(draft.world, { ...personIn(draft.world, uuid), sidelined });
}
