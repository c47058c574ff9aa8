import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { findPerson, vehicleOf } from "../../core/world.js";
import type { ActorRecord, TurnRecord } from "../ports.js";
import { actorAt, setupOf, whereOf, type Snapshot } from "../world/snapshot.js";
import { inParty, isPartyMember, partyOf } from "./party.js";
import { heldOn, isRunning } from "./running.js";
import { chainOf } from "./whereabouts.js";

const IN_PLAY = ["party", "included", "combat", "aboard", "joined"] as const;

/** Why someone is in play, or is not. It names its sentence, `standing.<standing>`. */
export type Standing = (typeof IN_PLAY)[number] | "held" | "waiting" | "markedDead" | "exempt" | "pattern";

export const isInPlay = (standing: Standing): boolean => IN_PLAY.some((each) => each === standing);

/** A token alone does not make anyone a shipmate: whoever was set out on a deck plan is at home there. */
export function isAboardWithParty(snapshot: Snapshot, { uuid }: ActorRecord): boolean {
  if (vehicleOf(snapshot.world, uuid)?.occupants.some((each) => isPartyMember(snapshot, each))) return true;
  const { berth } = whereOf(snapshot, uuid);
  const isAboard = (each: string) => berth !== null && chainOf(snapshot, each).includes(berth);
  return isAboard(uuid) && partyOf(snapshot).some((member) => isAboard(member.uuid));
}

/**
 * Their place in a combat, on a scene that is running or that they are on. A combat in round 0 counts if it has been
 * stepped back to that. Of several, the first counts.
 */
export function turnOf(snapshot: Snapshot, uuid: string): TurnRecord | null {
  const hasBegun = ({ combat, round }: TurnRecord) =>
    round > 0 || setupOf(snapshot, uuid).turns.some((paid) => paid.combat === combat);
  const counts = (scene: string) => isRunning(snapshot, scene) || chainOf(snapshot, uuid).includes(scene);
  return snapshot.actors.get(uuid)?.turns.find((turn) => hasBegun(turn) && turn.scenes.every(counts)) ?? null;
}

export const isMarkedDead = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  actor.markedDead || turnOf(snapshot, actor.uuid)?.defeated === true;

/** What their standing is while their scene runs. */
export function standingWhenRunning(snapshot: Snapshot, actor: ActorRecord): Standing {
  const { exempt, included, joined } = setupOf(snapshot, actor.uuid);
  if (actor.isPattern) return "pattern";
  if (exempt) return "exempt";
  if (inParty(snapshot, actor)) return "party";
  if (isMarkedDead(snapshot, actor)) return "markedDead";
  if (included) return "included";
  if (turnOf(snapshot, actor.uuid)) return "combat";
  if (isAboardWithParty(snapshot, actor)) return "aboard";
  return joined ? "joined" : "waiting";
}

export function standingOf(snapshot: Snapshot, actor: ActorRecord): Standing {
  const standing = standingWhenRunning(snapshot, actor);
  const isHeld = isInPlay(standing) && heldOn(snapshot, actor) && !findPerson(snapshot.world, actor.uuid)?.dead;
  return isHeld ? "held" : standing;
}

export const peopleInPlay = (snapshot: Snapshot): Person[] =>
  snapshot.world.people.filter(({ uuid }) => isInPlay(standingOf(snapshot, actorAt(snapshot, uuid))));

/** By scene, the party members who are held there. */
export function heldParty(snapshot: Snapshot): Map<string, Person[]> {
  const held = new Map<string, Person[]>();
  for (const person of partyOf(snapshot)) {
    const actor = actorAt(snapshot, person.uuid);
    const scene = standingOf(snapshot, actor) === "held" && heldOn(snapshot, actor);
    if (scene) held.set(scene, [...(held.get(scene) ?? []), person]);
  }
  return held;
}

/** Why nothing at all can be done to them, if that is so. Whatever befell a pattern would show through on its tokens. */
export function untouchable(snapshot: Snapshot, uuid: string): Refusal | undefined {
  const { name = "", isPattern } = snapshot.actors.get(uuid) ?? {};
  if (isPattern) return new Refusal("pattern", { name });
  return setupOf(snapshot, uuid).exempt ? new Refusal("exempt", { name }) : undefined;
}
