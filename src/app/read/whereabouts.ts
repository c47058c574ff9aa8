import { vehicleOf } from "../../core/world.js";
import { PARTY } from "./places.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { isCrew, setupOf, type Snapshot } from "./snapshot.js";

export interface Whereabouts {
  /** A scene, the party's place, or null for an actor who is nowhere. */
  readonly place: string | null;
  /** The tokens that stand for them there. */
  readonly tokens: readonly TokenRecord[];
  /** Names the rule that decided it, `whereabouts.<reason>`. */
  readonly reason:
    "chosen" | "vehicle" | "onlyToken" | "combat" | "activeScene" | "lastScene" | "noToken" | "severalScenes";
}

function onScene(actor: ActorRecord, place: string, reason: Whereabouts["reason"]): Whereabouts {
  return { place, reason, tokens: actor.tokens.filter((token) => token.scene === place) };
}

/** Of several scenes: the one with their combat, then the active one, then where they last were. */
function byTokens(snapshot: Snapshot, actor: ActorRecord, lastScene: string | null): Whereabouts | undefined {
  const scenes = [...new Set(actor.tokens.map((token) => token.scene))];
  const choices = [
    ["onlyToken", scenes.length === 1 ? scenes[0] : undefined],
    ["combat", actor.turn?.scene],
    ["activeScene", scenes.find((scene) => snapshot.places.get(scene)?.isActiveScene)],
    ["lastScene", lastScene],
  ] as const;
  for (const [reason, scene] of choices) if (scene && scenes.includes(scene)) return onScene(actor, scene, reason);
  return undefined;
}

/** A person is in one place only, however many tokens they have. */
export function whereabouts(snapshot: Snapshot, actor: ActorRecord): Whereabouts {
  const { chosenPlace, lastScene } = setupOf(snapshot, actor.uuid);
  if (chosenPlace && snapshot.places.has(chosenPlace)) return onScene(actor, chosenPlace, "chosen");
  const vehicle = snapshot.actors.get(vehicleOf(snapshot.world, actor.uuid)?.uuid ?? "");
  const carried = vehicle && byTokens(snapshot, vehicle, lastScene);
  if (carried) return { ...carried, reason: "vehicle" };
  const withParty = vehicle !== undefined || isCrew(snapshot, actor);
  const reason = actor.tokens.length ? "severalScenes" : "noToken";
  return byTokens(snapshot, actor, lastScene) ?? { place: withParty ? PARTY : null, tokens: [], reason };
}
