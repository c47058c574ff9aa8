// Where the surface of the water is, for a game in which people sink.
import type { Motion, Swimming } from "../../core/rules.js";
import type { Whereabouts } from "../presence/whereabouts.js";
import type { Place } from "../world/places.js";
import { conditionsNow, ownerOf, setupOf, type Snapshot } from "../world/snapshot.js";

/** Elevations that are converted from a scene's units differ by less than this. */
export const ROUNDING_METRES = 0.05;

/** In metres. */
interface Water {
  /** Nobody in it is less deep, but for a swimmer. */
  readonly least: number;
  readonly top: number;
  readonly bottom: number;
}

/** The waters of a place and of these of its regions are one, whose surface is the highest of theirs. A place's own is at 0. */
export function waterAt(
  snapshot: Snapshot,
  motion: Motion,
  place: string,
  regions: readonly string[],
): Water | undefined {
  const around = [place, ...regions]
    .flatMap((uuid) => snapshot.places.get(uuid) ?? [])
    .map((each) => ownerOf(snapshot, each));
  const leastIn = (each: Place) => (each.enabled ? motion.leastBelow(conditionsNow(snapshot, each)) : 0);
  const isShut = around.some(({ enabled, safe }) => enabled && safe);
  const waters = around.filter((each) => leastIn(each) > 0 && (each.kind === "region" || !isShut));
  if (!waters.length) return undefined;
  const ofRegions = waters.filter(({ kind }) => kind === "region");
  const tops = waters.flatMap(({ kind, topMetres }) => (kind === "region" ? (topMetres ?? []) : 0));
  const bottoms = ofRegions.flatMap(({ bottomMetres }) => bottomMetres ?? []);
  return {
    least: Math.max(...(ofRegions.length ? ofRegions : waters).map(leastIn)),
    top: tops.length ? Math.max(...tops) : 0,
    bottom: bottoms.length ? Math.min(...bottoms) : -Infinity,
  };
}

export const hasDepthByWord = (snapshot: Snapshot, motion: Motion, uuid: string): boolean =>
  motion.leastBelow(setupOf(snapshot, uuid).overrides) > 0;

/** Where someone who is in water stands to its surface. Nothing if their depth is the GM's word. */
export function swimmingAt(
  snapshot: Snapshot,
  motion: Motion,
  uuid: string,
  { place, spots }: Whereabouts,
): Swimming | undefined {
  if (hasDepthByWord(snapshot, motion, uuid)) return undefined;
  const isAtSurface = spots.every(
    ({ behaviours, elevationMetres }) =>
      elevationMetres > (waterAt(snapshot, motion, place, behaviours)?.top ?? 0) - ROUNDING_METRES,
  );
  return { place, isAtSurface, height: Math.min(...spots.map(({ elevationMetres }) => elevationMetres)) };
}
