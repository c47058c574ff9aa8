// A token's movement as version 13 reports it (SOURCES.md, 10).
import { randomID } from "../../common/objects.js";
import { stopAtWall } from "./geometry.js";

const RECTANGLE = 4;
export const START = { x: 0, y: 0, elevation: 0, width: 1, height: 1, shape: RECTANGLE };
const FIELDS = Object.keys(START);

export const positionOf = (source) => Object.fromEntries(FIELDS.map((key) => [key, source[key] ?? START[key]]));

export const differ = (a, b) => FIELDS.some((key) => a[key] !== b[key]);

/** What a waypoint leaves out is as it was at the one before. */
export function completePath(origin, waypoints) {
  let last = origin;
  return waypoints.map((waypoint) => {
    last = positionOf({ ...last, ...waypoint });
    return { ...last, action: waypoint.action ?? "walk" };
  });
}

/** In the scene's units, by Foundry's default rule that a diagonal step is one step. A `displace` is not measured. */
function distanceOf({ grid }, from, to) {
  const flat = (Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size) * grid.distance;
  return to.action === "displace" ? 0 : Math.max(flat, Math.abs(to.elevation - from.elevation));
}

const sectionOf = (waypoints) => ({ waypoints, distance: waypoints.reduce((sum, { cost }) => sum + cost, 0) });

/** Follows the waypoints as far as the walls allow. Nothing stops a `displace`. */
export function planMovement(scene, origin, { waypoints, method = "api", constrainOptions = {} }, history) {
  const passed = [];
  let constrained = false;
  for (const waypoint of completePath(origin, waypoints)) {
    const from = passed.at(-1) ?? origin;
    const free = waypoint.action === "displace" || constrainOptions.ignoreWalls;
    const stop = free ? null : stopAtWall(scene, from, waypoint);
    const to = stop ?? waypoint;
    if (differ(from, to)) passed.push({ ...to, cost: distanceOf(scene, from, to) });
    constrained = Boolean(stop);
    if (constrained) break;
  }
  return {
    id: randomID(),
    chain: [],
    origin,
    destination: positionOf(passed.at(-1) ?? origin),
    passed: sectionOf(passed),
    pending: sectionOf([]),
    history: { distance: sectionOf(history).distance },
    constrained,
    method,
    constrainOptions,
  };
}
