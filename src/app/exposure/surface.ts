// Where the surface of the water is, for a game in which people sink.
import type { Motion } from "../../core/rules.js";
import type { Whereabouts } from "../presence/whereabouts.js";
import { conditionsNow, ownerOf, setupOf, type Snapshot } from "../world/snapshot.js";

/** Elevations that are converted from a scene's units differ by less than this. */
export const ROUNDING_METRES = 0.05;

/** The innermost place with water among a place and these of its regions, with the `least` depth in it. */
export const waterAt = (snapshot: Snapshot, motion: Motion, place: string, regions: readonly string[]) =>
  [place, ...regions]
    .flatMap((uuid) => snapshot.places.get(uuid) ?? [])
    .map((each) => ownerOf(snapshot, each))
    .map((each) => ({ ...each, least: each.enabled ? motion.leastBelow(conditionsNow(snapshot, each)) : 0 }))
    .findLast(({ least }) => least > 0);

export const hasDepthByWord = (snapshot: Snapshot, motion: Motion, uuid: string): boolean =>
  motion.leastBelow(setupOf(snapshot, uuid).overrides) > 0;

/** Neither their token nor the GM's word puts them under the surface. */
export const isAtSurface = (snapshot: Snapshot, motion: Motion, uuid: string, { place, spots }: Whereabouts): boolean =>
  !hasDepthByWord(snapshot, motion, uuid) &&
  spots.every(({ behaviours, elevationMetres }) => {
    const { topMetres } = waterAt(snapshot, motion, place, behaviours) ?? {};
    return elevationMetres > (topMetres ?? 0) - ROUNDING_METRES;
  });
