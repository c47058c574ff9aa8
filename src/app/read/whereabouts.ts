import { vehicleOf } from "../../core/world.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { isRunning, PARTY } from "./places.js";
import { setupOf, type Snapshot } from "./snapshot.js";
import { inParty, isAboardWithParty, runningTokens } from "./standing.js";

export type Spot = Pick<TokenRecord, "behaviours" | "elevationMetres">;

export interface Whereabouts {
  /** A scene, the party's place, or null for an actor who is nowhere. */
  readonly place: string | null;
  /** The tokens that stand for them there. */
  readonly tokens: readonly TokenRecord[];
  /** Where in that place they are. */
  readonly spots: readonly Spot[];
  /** Names the rule that decided it, `whereabouts.<reason>`. */
  readonly reason: "chosen" | "vehicle" | "token" | "gotOut" | "included" | "noToken" | "notRunning";
}

const ANYWHERE: readonly Spot[] = [{ behaviours: [], elevationMetres: 0 }];

function at(place: string | null, reason: Whereabouts["reason"], standIn?: ActorRecord): Whereabouts {
  const tokens = standIn?.tokens.filter((token) => token.scene === place) ?? [];
  return { place, reason, tokens, spots: tokens.length ? tokens : ANYWHERE };
}

/** The active scene if it has a token of theirs, and otherwise another that is running. */
function runningScene(snapshot: Snapshot, actor: ActorRecord): string | undefined {
  const scenes = runningTokens(snapshot, actor).map(({ scene }) => scene);
  return scenes.find((scene) => snapshot.places.get(scene)?.isActiveScene) ?? scenes[0];
}

/** A person is in one place only, however many tokens they have. */
export function whereabouts(snapshot: Snapshot, actor: ActorRecord): Whereabouts {
  const { chosenPlace, leftAt, included, joinedScene } = setupOf(snapshot, actor.uuid);
  const vehicle = snapshot.actors.get(vehicleOf(snapshot.world, actor.uuid)?.uuid ?? "");
  if (chosenPlace && snapshot.places.has(chosenPlace))
    return at(chosenPlace, "chosen", vehicle?.tokens.some(({ scene }) => scene === chosenPlace) ? vehicle : actor);

  const carriedTo = vehicle && runningScene(snapshot, vehicle);
  if (carriedTo) return at(carriedTo, "vehicle", vehicle);
  if (leftAt && isRunning(snapshot.places.get(leftAt.scene)) && !actor.scenes.includes(leftAt.scene))
    return { ...at(leftAt.scene, "gotOut"), spots: [leftAt] };
  const scene = runningScene(snapshot, actor);
  if (scene) return at(scene, "token", actor);

  const reason = actor.scenes.length ? "notRunning" : "noToken";
  if (inParty(snapshot, actor) || isAboardWithParty(snapshot, actor)) return at(PARTY, reason);
  const home = actor.scenes.length === 1 ? actor.scenes[0] : actor.scenes.find((each) => each === joinedScene);
  return included && home ? at(home, "included", actor) : at(null, reason);
}
