import type { Motion } from "../rules.js";
import { coast, comeToRest, isAdrift, owedMove, speedOf, withMoveMade } from "./drift.js";
import { depthOf, ownDepth } from "./persona.js";
import { exact, HEX_METRES } from "./scale.js";
import { arriveAt, floating, sinking } from "./sinking.js";

/** How drifting and sinking move a token. */
export const motion: Motion = {
  isMoving: (person) =>
    person.dead
      ? isAdrift(person)
      : person.pausedAt === null && !person.sidelined && (isAdrift(person) || sinking.of(person) !== null),
  hasCourse: (person) => speedOf(person).hexes > 0,
  coast,
  owed(person, { at }) {
    const { x, y } = owedMove(person, at);
    const own = ownDepth.of(person);
    const below = own && own.on === undefined ? depthOf(person) * HEX_METRES : undefined;
    return { x: x * HEX_METRES, y: y * HEX_METRES, below };
  },
  moved(person, { byWall, atBottom }, step) {
    const moved = withMoveMade(person);
    const stopped = byWall && isAdrift(moved) ? comeToRest(moved, "hitSolid", step) : moved;
    return atBottom === undefined ? stopped : arriveAt(stopped, exact(atBottom / HEX_METRES), step);
  },
  seated: (person, step) =>
    sinking.set(withMoveMade(isAdrift(person) ? comeToRest(person, "atRest", step) : person), null),
  leastBelow: ({ depth = 0 }) => Number(depth) * HEX_METRES,
  swimsIn(person, { depth }) {
    const own = ownDepth.of(person);
    return own !== null && Boolean(depth) && (own.hexes === 0 || own.around === depth);
  },
  floating,
};
