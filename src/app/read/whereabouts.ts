import { vehicleOf } from "../../core/world.js";
import { PARTY } from "./places.js";
import type { ActorRecord, TokenRecord } from "../ports.js";
import { isCrew, setupOf, type Present } from "./snapshot.js";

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
function byTokens(present: Present, actor: ActorRecord, lastScene: string | null): Whereabouts | undefined {
  const scenes = [...new Set(actor.tokens.map((token) => token.scene))];
  const choices = [
    ["onlyToken", scenes.length === 1 ? scenes[0] : undefined],
    ["combat", actor.turn?.scene],
    ["activeScene", scenes.find((scene) => present.places.get(scene)?.isActiveScene)],
    ["lastScene", lastScene],
  ] as const;
  for (const [reason, scene] of choices) if (scene && scenes.includes(scene)) return onScene(actor, scene, reason);
  return undefined;
}

/** A person is in one place only, however many tokens they have. */
export function whereabouts(present: Present, actor: ActorRecord): Whereabouts {
  const { chosenPlace, lastScene } = setupOf(present, actor.uuid);
  if (chosenPlace && present.places.has(chosenPlace)) return onScene(actor, chosenPlace, "chosen");
  const vehicle = present.actors.get(vehicleOf(present.world, actor.uuid)?.uuid ?? "");
  const carried = vehicle && byTokens(present, vehicle, lastScene);
  if (carried) return { ...carried, reason: "vehicle" };
  const withParty = vehicle !== undefined || isCrew(present, actor);
  const reason = actor.tokens.length ? "severalScenes" : "noToken";
  return byTokens(present, actor, lastScene) ?? { place: withParty ? PARTY : null, tokens: [], reason };
}
