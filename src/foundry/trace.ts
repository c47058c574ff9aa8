// Where a token would come to by a straight move. It needs no canvas, for the writer may be looking at another scene.
import type { Table } from "../app/ports.js";
import { crossedBehaviours, metresPerPixel, metresPerUnit, tokenRecord } from "./tokens.js";

interface Point {
  readonly x: number;
  readonly y: number;
}

const isSolid = ({ move, door, ds }: WallDocument.Implementation) =>
  move !== CONST.WALL_MOVEMENT_TYPES.NONE && !(door && ds === CONST.WALL_DOOR_STATES.OPEN);

/** The share of the way that a token of this size can go before it touches a wall or the edge of the map. */
function freeShare(scene: Scene.Implementation, centre: Point, way: Point, half: Point): number {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const toEdge = (axis: keyof Point, start: number, size: number) =>
    way[axis]
      ? ((way[axis] > 0 ? start + size - half[axis] : start + half[axis]) - centre[axis]) / way[axis]
      : Infinity;
  const margin = Math.min(half.x, half.y) / (Math.hypot(way.x, way.y) || 1);
  const front = { x: centre.x + way.x * (1 + margin), y: centre.y + way.y * (1 + margin) };
  const toWalls = scene.walls.filter(isSolid).map(({ c: [x, y, toX, toY] }) => {
    const meeting = foundry.utils.lineSegmentIntersection(centre, front, { x, y }, { x: toX, y: toY });
    return meeting ? meeting.t0 * (1 + margin) - margin : Infinity;
  });
  return Math.max(0, Math.min(toEdge("x", sceneX, sceneWidth), toEdge("y", sceneY, sceneHeight), ...toWalls));
}

export const trace: Table["trace"] = (record, by) => {
  const token = fromUuidSync(record.uuid) as TokenDocument.Implementation | null;
  const scene = token?.parent;
  if (!scene) return { token: record, crossed: [], isBlocked: true };
  const { position: from, footprint } = record;
  const pixels = (x: number, y: number) => ({ x: x / metresPerPixel(scene), y: y / metresPerPixel(scene) });
  const way = pixels(by.x, by.y);
  const free = freeShare(
    scene,
    pixels(footprint.x, footprint.y),
    way,
    pixels(footprint.width / 2, footprint.depth / 2),
  );
  const share = Math.min(1, free);
  const to = {
    x: Math.round(from.x + way.x * share),
    y: Math.round(from.y + way.y * share),
    elevation: Number((from.elevation + by.z / metresPerUnit(scene)).toFixed(7)),
  };
  const regions = new Set(scene.regions.filter((region) => token.testInsideRegion(region, to)));
  return {
    token: tokenRecord(token, scene, to, regions),
    crossed: crossedBehaviours(token, [from, to], regions),
    isBlocked: free <= 1,
  };
};
