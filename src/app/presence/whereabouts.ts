import { vehicleOf } from "../../core/world.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { isRunning, PARTY } from "../world/places.js";
import { setupOf, type Snapshot } from "../world/snapshot.js";
import { inParty, isAboardWithParty, runningTokens } from "./standing.js";
import { boardedVessel, decksOf, tetheredTo, vesselOfPlace } from "./berth.js";
import type { Vessel } from "../world/vessel.js";

export type Spot = Pick<TokenRecord, "behaviours" | "elevationMetres">;

export interface Whereabouts {
  /** A scene, a vessel, the party's place, or null for an actor who is nowhere. */
  readonly place: string | null;
  /** The tokens that stand for them there. */
  readonly tokens: readonly TokenRecord[];
  /** Where in that place they are. */
  readonly spots: readonly Spot[];
  /** Names the rule that decided it, `whereabouts.<reason>`. */
  readonly reason:
    "chosen" | "vehicle" | "aboard" | "spacewalk" | "token" | "gotOut" | "included" | "noToken" | "notRunning";
}

export const ANYWHERE: readonly Spot[] = [{ behaviours: [], elevationMetres: 0 }];

function at(place: string | null, reason: Whereabouts["reason"], standIn?: ActorRecord): Whereabouts {
  const tokens = standIn?.tokens.filter((token) => token.scene === place) ?? [];
  return { place, reason, tokens, spots: tokens.length ? tokens : ANYWHERE };
}

/** The active scene if it has a token of theirs, and otherwise another that is running. */
function runningScene(
  snapshot: Snapshot,
  actor: ActorRecord,
  counts: (scene: string) => boolean = () => true,
): string | undefined {
  const scenes = runningTokens(snapshot, actor)
    .map(({ scene }) => scene)
    .filter(counts);
  return scenes.find((scene) => snapshot.places.get(scene)?.isActiveScene) ?? scenes[0];
}

const isDeckOf = (snapshot: Snapshot, scene: string, vessel: string | undefined) =>
  vessel !== undefined && vesselOfPlace(snapshot, scene)?.uuid === vessel;

/** Play is on one of its deck plans: that is running, or the GM has said that someone is there. */
const isSeenFromInside = (snapshot: Snapshot, vessel: Vessel) =>
  decksOf(snapshot, vessel).some(
    (deck) => isRunning(deck) || [...snapshot.setups.values()].some(({ chosenPlace }) => chosenPlace === deck.uuid),
  );

function vesselWhereabouts(snapshot: Snapshot, vessel: Vessel): Whereabouts {
  const { uuid, chosenPlace, lastMap } = vessel;
  const actor = snapshot.actors.get(uuid);
  if (chosenPlace && snapshot.places.has(chosenPlace)) return at(chosenPlace, "chosen", actor);
  const scene = actor && runningScene(snapshot, actor, (each) => !isDeckOf(snapshot, each, uuid));
  if (scene) return at(scene, "token", actor);
  const asLast = at(lastMap, "token", actor);
  return asLast.tokens.length > 0 && isSeenFromInside(snapshot, vessel) ? asLast : at(PARTY, "noToken");
}

/** On the deck plan if they have a token there, and otherwise somewhere inside. */
function within(snapshot: Snapshot, actor: ActorRecord, { uuid }: Vessel, reason: Whereabouts["reason"]): Whereabouts {
  return at(runningScene(snapshot, actor, (scene) => isDeckOf(snapshot, scene, uuid)) ?? uuid, reason, actor);
}

/** A person is in one place only, however many tokens they have. */
export function whereabouts(snapshot: Snapshot, actor: ActorRecord): Whereabouts {
  const itself = snapshot.vessels.get(actor.uuid);
  if (itself) return vesselWhereabouts(snapshot, itself);
  const { chosenPlace, leftAt, included, joinedScene, berth } = setupOf(snapshot, actor.uuid);
  const chosenVessel = snapshot.vessels.get(chosenPlace ?? "");
  if (chosenVessel) return within(snapshot, actor, chosenVessel, "chosen");
  const vehicle = snapshot.actors.get(vehicleOf(snapshot.world, actor.uuid)?.uuid ?? "");
  if (chosenPlace && snapshot.places.has(chosenPlace))
    return at(chosenPlace, "chosen", vehicle?.tokens.some(({ scene }) => scene === chosenPlace) ? vehicle : actor);

  const carriedTo = vehicle && runningScene(snapshot, vehicle);
  if (carriedTo) return at(carriedTo, "vehicle", vehicle);
  const boarded = boardedVessel(snapshot, actor.uuid);
  if (boarded) return within(snapshot, actor, boarded, "aboard");
  const scene = runningScene(snapshot, actor, (each) => !isDeckOf(snapshot, each, berth?.vessel));
  const tether = tetheredTo(snapshot, actor.uuid);
  if (tether) {
    const beside = vesselWhereabouts(snapshot, tether);
    if (scene === beside.place) return at(scene, "spacewalk", actor);
    if (!snapshot.places.get(scene ?? "")?.isActiveScene) return { ...beside, reason: "spacewalk" };
  }
  if (leftAt && isRunning(snapshot.places.get(leftAt.scene)) && !actor.scenes.includes(leftAt.scene))
    return { ...at(leftAt.scene, "gotOut"), spots: [leftAt] };
  if (scene) return at(scene, "token", actor);
  // A map that is not running still counts for whoever got off there, for as long as it does for their vessel.
  const vessel = snapshot.vessels.get(berth?.vessel ?? "");
  if (vessel && leftAt?.scene === vesselWhereabouts(snapshot, vessel).place) {
    const ashore = at(leftAt.scene, "gotOut", actor);
    return ashore.tokens.length ? ashore : { ...ashore, spots: [leftAt] };
  }

  const reason = vessel ? "gotOut" : actor.scenes.length ? "notRunning" : "noToken";
  if (inParty(snapshot, actor) || isAboardWithParty(snapshot, actor)) return at(PARTY, reason);
  const home = actor.scenes.length === 1 ? actor.scenes[0] : actor.scenes.find((each) => each === joinedScene);
  return included && home ? at(home, "included", actor) : at(null, reason);
}
