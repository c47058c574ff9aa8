// Where a token's centre is against regions and walls (SOURCES.md, 4 and 10). A region's shapes are rectangles.
import { isV14 } from "../generation.js";

export const REGION_MOVEMENT_SEGMENTS = { EXIT: -1, MOVE: 0, ENTER: 1 };
const { EXIT, MOVE, ENTER } = REGION_MOVEMENT_SEGMENTS;
export const WALL_DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 };
export const WALL_MOVEMENT_TYPES = { NONE: 0, NORMAL: 20 };
/** How far to each side of a region's edge a crossing is taken to begin and end, as a part of the whole leg. */
const HAIR = 1e-6;

const centreOf = ({ grid }, { x, y, width = 1, height = 1, elevation }) => ({
  x: x + (width * grid.size) / 2,
  y: y + (height * grid.size) / 2,
  elevation,
});

export function isInside(region, position) {
  const { x, y, elevation } = centreOf(region.parent, position);
  const { bottom, top, topInclusive = !isV14 } = region.elevation;
  const level = elevation >= bottom && (elevation < top || (topInclusive && elevation === top));
  return (
    level && region.shapes.some((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
  );
}

function between(from, to, part) {
  const along = (axis) => from[axis] + (to[axis] - from[axis]) * part;
  return { ...to, x: along("x"), y: along("y"), elevation: along("elevation") };
}

/** The points just before and just after each place where a leg passes an edge of the region. */
function crossings(region, from, to) {
  const start = centreOf(region.parent, from);
  const end = centreOf(region.parent, to);
  const edges = {
    x: region.shapes.flatMap((box) => [box.x, box.x + box.width]),
    y: region.shapes.flatMap((box) => [box.y, box.y + box.height]),
    elevation: [region.elevation.bottom, region.elevation.top],
  };
  const parts = Object.entries(edges).flatMap(([axis, lines]) =>
    lines.map((line) => (line - start[axis]) / (end[axis] - start[axis])),
  );
  return [...new Set(parts)]
    .filter((part) => part >= 0 && part <= 1)
    .sort((a, b) => a - b)
    .map((part) => [between(from, to, Math.max(0, part - HAIR)), between(from, to, Math.min(1, part + HAIR))])
    .filter(([before, after]) => isInside(region, before) !== isInside(region, after))
    .flat();
}

const samePlace = (a, b) => a.x === b.x && a.y === b.y && a.elevation === b.elevation;

/** The parts of one leg that enter the region, run inside it or leave it. A teleport has only its two ends. */
export function segmentsOfLeg(region, start, end) {
  const teleport = end.action === "displace";
  const points = [start, ...(teleport ? [] : crossings(region, start, end)), end];
  return points.slice(1).flatMap((to, index) => {
    const from = points[index];
    const wasIn = isInside(region, from);
    const isIn = isInside(region, to);
    if (samePlace(from, to) || (!wasIn && !isIn)) return [];
    return [{ type: wasIn ? (isIn ? MOVE : EXIT) : ENTER, from, to, teleport }];
  });
}

/** Where two segments meet, with how far along each that is, from 0 to 1. Null if they do not. */
export function lineSegmentIntersection(a, b, c, d) {
  const from = (start, end) => ({ x: end.x - start.x, y: end.y - start.y });
  const cross = (one, other) => one.x * other.y - one.y * other.x;
  const [first, second, gap] = [from(a, b), from(c, d), from(a, c)];
  const [t0, t1] = [second, first].map((line) => cross(gap, line) / cross(first, second));
  const isOnBoth = [t0, t1].every((part) => part >= 0 && part <= 1);
  return isOnBoth ? { x: a.x + t0 * first.x, y: a.y + t0 * first.y, t0, t1 } : null;
}

/** How far along a leg it meets a wall, from 0 to 1, or Infinity. */
const meeting = (start, end, [x0, y0, x1, y1]) =>
  lineSegmentIntersection(start, end, { x: x0, y: y0 }, { x: x1, y: y1 })?.t0 || Infinity;

/** The last whole square of a leg before a wall, or null if no wall is in the way. */
export function stopAtWall(scene, from, to) {
  const start = centreOf(scene, from);
  const end = centreOf(scene, to);
  const walls = scene.walls.filter((wall) => wall.move && !(wall.door && wall.ds === WALL_DOOR_STATES.OPEN));
  const first = Math.min(...walls.map((wall) => meeting(start, end, wall.c)));
  if (first === Infinity) return null;
  const squares = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / scene.grid.size;
  const stop = between(from, to, (Math.ceil(first * squares) - 1) / squares);
  return { ...stop, x: Math.round(stop.x), y: Math.round(stop.y) };
}
