// What a region's scene imposes on it.
import type { Value, Values } from "../../core/fields.js";
import { harmlessValue, inForce } from "../../core/rules.js";
import { ANYWHERE } from "../presence/whereabouts.js";
import type { Place } from "../world/places.js";
import { layersAround, type Snapshot } from "../world/snapshot.js";
import { statedAt } from "./exposure.js";

/** What a region lies in at this moment. Nothing for any other place. */
export function sceneNow(snapshot: Snapshot, { kind, scene, safe }: Place): Values {
  const stated = kind === "region" && !safe ? [...statedAt(snapshot, scene ?? "", ANYWHERE)] : [];
  return Object.fromEntries(stated.map(([id, { value }]) => [id, value]));
}

/** The same without its scene's schedule. A deck plan has only what its ship gives it. */
export function sceneAround(snapshot: Snapshot, place: Place): Values {
  const scene = place.kind === "region" && !place.safe ? snapshot.places.get(place.scene ?? "") : undefined;
  const around = scene?.inside ? sceneNow(snapshot, place) : (scene?.conditions ?? {});
  const replaced = snapshot.rules.conditions.filter(
    ({ ofSource, tunes }) => ofSource && tunes?.some((id) => id in place.conditions),
  );
  return Object.fromEntries(Object.entries(around).filter(([id]) => !replaced.some((each) => each.id === id)));
}

/** What switching a condition off writes: a region has to say so where its scene would impose it, at any hour. */
export function switchedOff(snapshot: Snapshot, place: Place, id: string): Value | null {
  const imposed = [sceneAround(snapshot, place), ...layersAround(snapshot, place)]
    .flatMap((layer) => inForce(snapshot.rules, layer))
    .find((condition) => condition.id === id);
  return imposed ? harmlessValue(imposed) : null;
}
