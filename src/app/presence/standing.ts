import { Refusal } from "../../core/refusal.js";
import { vehicleOf } from "../../core/world.js";
import type { ActorRecord, TokenRecord, TurnRecord } from "../ports.js";
import { isRunning } from "../world/places.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";
import { boardedVessel, tetheredTo, vesselOfPlace } from "./berth.js";
import type { Vessel } from "../world/vessel.js";

const IN_PLAY = ["party", "included", "combat", "aboard", "joined"] as const;

/** Why someone is in play, or is not. It names its sentence, `standing.<standing>`. */
export type Standing = (typeof IN_PLAY)[number] | "waiting" | "markedDead" | "exempt" | "pattern";

export const isInPlay = (standing: Standing): boolean => IN_PLAY.some((each) => each === standing);

export const runningTokens = (snapshot: Snapshot, actor: ActorRecord): TokenRecord[] =>
  actor.tokens.filter(({ scene }) => isRunning(snapshot.places.get(scene)));

/** The player characters that a player owns; or, where players own none, all of them. */
export const isPartyByDefault = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  actor.isPlayer &&
  (actor.owners.length > 0 || !snapshot.playersOwnAny) &&
  (!actor.isSynthetic || runningTokens(snapshot, actor).length > 0);

export const inParty = (snapshot: Snapshot, actor: ActorRecord): boolean =>
  !actor.isPattern && (setupOf(snapshot, actor.uuid).party ?? isPartyByDefault(snapshot, actor));

export function isPartyMember(snapshot: Snapshot, uuid: string): boolean {
  const actor = snapshot.actors.get(uuid);
  return actor !== undefined && inParty(snapshot, actor);
}

/** Someone of the party went aboard it, is on a spacewalk from it, or has a token on its running deck plan. */
const carriesParty = (snapshot: Snapshot, vessel: Vessel): boolean =>
  snapshot.world.people.some(({ uuid }) => {
    const actor = snapshot.actors.get(uuid);
    if (!actor || !inParty(snapshot, actor)) return false;
    const theirs = boardedVessel(snapshot, uuid) ?? tetheredTo(snapshot, uuid);
    return theirs
      ? theirs === vessel
      : runningTokens(snapshot, actor).some(({ scene }) => vesselOfPlace(snapshot, scene) === vessel);
  });

/** A token alone does not make anyone a shipmate: whoever was set out on a deck plan is at home there. */
export function isAboardWithParty(snapshot: Snapshot, { uuid }: ActorRecord): boolean {
  if (vehicleOf(snapshot.world, uuid)?.occupants.some((each) => isPartyMember(snapshot, each))) return true;
  const vessel = boardedVessel(snapshot, uuid) ?? tetheredTo(snapshot, uuid);
  return vessel !== undefined && setupOf(snapshot, uuid).berth?.state !== "idle" && carriesParty(snapshot, vessel);
}

/**
 * Their place in a combat. A combat on a scene that is not running counts only for someone who has stayed on that scene,
 * or about whom the GM is still being asked.
 */
export function turnOf(snapshot: Snapshot, uuid: string): TurnRecord | null {
  const actor = snapshot.actors.get(uuid);
  if (!actor) return null;
  const { stayed, chosenPlace, leftBehind } = setupOf(snapshot, uuid);
  const scene = stayed ? chosenPlace : runningTokens(snapshot, actor).length ? null : leftBehind;
  return actor.turn ?? actor.turnsElsewhere.find(({ scenes }) => scenes.every((each) => each === scene)) ?? null;
}

export const isMarkedDead = (actor: ActorRecord): boolean => actor.markedDead || actor.turn?.defeated === true;

export function standingOf(snapshot: Snapshot, actor: ActorRecord): Standing {
  const { exempt, included, joinedScene } = setupOf(snapshot, actor.uuid);
  if (actor.isPattern) return "pattern";
  if (exempt) return "exempt";
  if (inParty(snapshot, actor)) return "party";
  if (isMarkedDead(actor)) return "markedDead";
  if (included) return "included";
  if (actor.turn) return "combat";
  if (isAboardWithParty(snapshot, actor)) return "aboard";
  return joinedScene && isRunning(snapshot.places.get(joinedScene)) ? "joined" : "waiting";
}

/** Why nothing at all can be done to them, if that is so. Whatever befell a pattern would show through on its tokens. */
export function untouchable(snapshot: Snapshot, uuid: string): Refusal | undefined {
  const { name = "", isPattern } = snapshot.actors.get(uuid) ?? {};
  if (isPattern) return new Refusal("pattern", { name });
  return setupOf(snapshot, uuid).exempt ? new Refusal("exempt", { name }) : undefined;
}
