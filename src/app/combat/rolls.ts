// Open rolls. A contest, such as a ram and its defence, is open rolls of two people that wait for each other.
import * as v from "valibot";
import { accept, acceptAll, decisionOf, withoutRoll } from "../../core/open-rolls.js";
import type { OpenRoll, Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet, Step } from "../../core/rules.js";
import { findPerson, personIn, withPerson } from "../../core/world.js";
import { isInPlay, standingWhenRunning } from "../presence/standing.js";
import { areTogether } from "../presence/whereabouts.js";
import type { Head } from "../storage/ledger.js";
import { command, requireOwner, titled } from "../world/command.js";
import type { Draft } from "../world/draft.js";
import { actorAt, personAt } from "../world/snapshot.js";
import { namedIn } from "../world/uuids.js";

const isOpposed = (rules: RuleSet, roll: OpenRoll) => decisionOf(rules, roll)?.opposed === true;

export const isInContest = (rules: RuleSet, person: Person): boolean =>
  person.rolls.some((roll) => isOpposed(rules, roll));

/** They have left play, or the other side is somewhere else. Someone who is held goes on when their scene does. */
function hasAbandoned({ snapshot, before }: Draft, { uuid, rolls }: Person): boolean {
  const earlier = findPerson(before.world, uuid);
  if (!earlier || !isInContest(snapshot.rules, earlier)) return false;
  const sides = namedIn(rolls.filter((roll) => isOpposed(snapshot.rules, roll))).filter((each) =>
    snapshot.actors.has(each),
  );
  if (sides.some((other) => !areTogether(snapshot, uuid, other))) return true;
  return earlier.pausedAt === null && !isInPlay(standingWhenRunning(snapshot, actorAt(snapshot, uuid)));
}

/** Whoever leaves play takes no contest along, which would otherwise strike on the day that they come back. */
export function closeAbandonedContests(draft: Draft): void {
  const { rules } = draft.snapshot;
  const leavers = draft.world.people.filter((person) => isInContest(rules, person) && hasAbandoned(draft, person));
  for (const person of leavers) draft.world = withPerson(draft.world, { ...person, sidelined: true });
  for (const { uuid } of leavers)
    draft.world = acceptAll(draft.world, uuid, draft.step(), (roll) => isOpposed(rules, roll));
  for (const { uuid, sidelined } of leavers)
    draft.world = withPerson(draft.world, { ...personIn(draft.world, uuid), sidelined });
}

/** A roll that can no longer matter closes at once, so that nobody pays to better it. */
export function closeMootRolls(draft: Draft, step: Step): void {
  for (const { uuid } of draft.world.people.filter(({ rolls }) => rolls.length > 0)) {
    const isMoot = (roll: OpenRoll) =>
      decisionOf(step.rules, roll)?.matters?.(draft.world, personIn(draft.world, uuid), roll) === false;
    draft.world = acceptAll(draft.world, uuid, step, isMoot);
  }
}

/** Lets these open rolls stand. Those that have been closed meanwhile are passed over. */
export const acceptRolls = command(
  { rolls: v.array(v.object({ target: v.string(), roll: v.string() })) },
  (draft, { rolls }, sender) => {
    const { world } = draft;
    for (const { target, roll } of rolls) {
      requireOwner(draft.snapshot, target, sender);
      const person = personAt(draft.snapshot, target);
      if (!person.rolls.some(({ id }) => id === roll)) continue;
      draft.world = accept(draft.world, person, draft.step(), roll);
    }
    if (draft.world === world) throw new Refusal("rollClosed");
    return { title: titled("accepted"), answers: [] };
  },
);

export const spentKey = (uuid: string, roll: string): string => `${uuid} ${roll}`;

/** Without the rolls that are still stored as open, but have had their effect. */
export function withoutSpentRolls(person: Person, { spentRolls }: Head): Person {
  for (const { id } of person.rolls) {
    if (spentRolls.includes(spentKey(person.uuid, id))) person = withoutRoll(person, id);
  }
  return person;
}
