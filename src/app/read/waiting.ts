import type { Person } from "../../core/person.js";
import { inForce } from "../../core/rules.js";
import { actorAt, type Snapshot } from "./snapshot.js";
import { isInPlay, runningTokens, standingOf } from "./standing.js";
import { boardedVessel } from "./berth.js";
import { placed } from "./exposure.js";

export const peopleInPlay = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter(({ uuid }) => isInPlay(standingOf(snapshot, actorAt(snapshot, uuid))));

/** Those on a running scene or aboard a vessel whom a hazard would hurt, were they in play. */
export const waitingInHazard = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter((person) => {
    const actor = actorAt(snapshot, person.uuid);
    const isAround = runningTokens(snapshot, actor).length > 0 || boardedVessel(snapshot, person.uuid);
    if (person.dead || !isAround || standingOf(snapshot, actor) !== "waiting") return false;
    // The conditions that they were read with are from before the change in hand.
    const here = placed(snapshot, person);
    return inForce(snapshot.rules, here.conditions).some((condition) => !condition.shield?.(here));
  });
