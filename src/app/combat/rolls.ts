// A contest, such as a ram and its defence, is open rolls of two people that wait for each other.
import * as v from "valibot";
import { accept, acceptAll, decisionOf } from "../../core/open-rolls.js";
import type { OpenRoll, Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { findPerson, personIn, withPerson } from "../../core/world.js";
import { isInPlay, standingOf } from "../presence/standing.js";
import { command, requireOwner, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { actorAt, personAt } from "../world/snapshot.js";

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

/** Lets these open rolls stand. Those that have been closed meanwhile are passed over. */
export const acceptRolls = command(
  { rolls: v.array(v.object({ target: v.string(), roll: v.string() })) },
  (draft, { rolls }, sender) => {
    const answered: string[] = [];
    for (const { target, roll } of rolls) {
      requireOwner(draft.snapshot, target, sender);
      const person = personAt(draft.snapshot, target);
      if (!person.rolls.some(({ id }) => id === roll)) continue;
      draft.world = accept(draft.world, person, draft.step(), roll);
      answered.push(target);
    }
    if (!answered.length) throw new Refusal("rollClosed");
    return { title: titled("accepted"), answered };
  },
);
