// Where the surface of the water is, for a game in which people sink.
import type { Motion, Swimming } from "../../core/rules.js";
import type { TokenRecord } from "../ports.js";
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

type Standing = Pick<TokenRecord, "behaviours" | "stacked">;

/**
 * The water that someone is in, together with all that it touches above and below them. Its surface is the highest of
 * theirs, which is at 0 for any that has no top.
 */
export function waterAt(
  snapshot: Snapshot,
  motion: Motion,
  place: string,
  { behaviours, stacked = [] }: Standing,
): Water | undefined {
  const found = (uuids: readonly string[]) =>
    uuids
      .flatMap((uuid) => snapshot.places.get(uuid) ?? [])
      .map((each) => ownerOf(snapshot, each))
      .filter(({ enabled }) => enabled);
  const watersOf = (places: readonly Place[]): Water[] =>
    places
      .map((each) => ({
        least: motion.leastBelow(conditionsNow(snapshot, each)),
        top: each.topMetres ?? 0,
        bottom: each.bottomMetres ?? -Infinity,
      }))
      .filter(({ least }) => least > 0);
  const regions = found(behaviours);
  const ofRegions = watersOf(regions);
  const ofPlace = regions.some(({ safe }) => safe) ? [] : watersOf(found([place]));
  const joined = new Set([...ofRegions, ...ofPlace]);
  if (!joined.size) return undefined;
  const others = watersOf(found(stacked));
  for (const one of joined)
    for (const other of others) if (other.bottom <= one.top && one.bottom <= other.top) joined.add(other);
  return {
    least: Math.max(...(ofRegions.length ? ofRegions : ofPlace).map(({ least }) => least)),
    top: Math.max(...[...joined].map(({ top }) => top)),
    bottom: Math.min(...[...joined].map(({ bottom }) => bottom)),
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
    (spot) => spot.elevationMetres > (waterAt(snapshot, motion, place, spot)?.top ?? 0) - ROUNDING_METRES,
  );
  return { place, isAtSurface, height: Math.min(...spots.map(({ elevationMetres }) => elevationMetres)) };
}
