// Which actors are people, and which person an actor is. A host may make a second actor for someone who is transformed.
import { read, typeOf, VEHICLE_TYPE } from "./documents.js";
import { OWN_HIT_POINTS } from "./generic-host.js";
import { currentHost } from "./plugins.js";
import { statPaths } from "./settings.js";

type AnyActor = Actor.Implementation;

/** The actor that keeps this one's story: itself, unless it is a form that another has taken. */
export const originalOf = (actor: AnyActor): AnyActor => currentHost().originalOf?.(actor) ?? actor;

export const personUuid = (actor: AnyActor): string => originalOf(actor).uuid;

/** The same for the id of an actor in the sidebar. */
export function personId(id: string | null): string | null {
  const actor = game.actors.get(id ?? "");
  return actor ? originalOf(actor).id : id;
}

function hasHitPoints(actor: AnyActor): boolean {
  const { hp = "" } = statPaths();
  return hp.startsWith(OWN_HIT_POINTS) || read(actor, hp) !== undefined;
}

export const isPerson = (actor: AnyActor): boolean =>
  typeOf(actor) !== VEHICLE_TYPE && originalOf(actor) === actor && currentHost().isPerson(actor) && hasHitPoints(actor);
