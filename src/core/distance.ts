/** Where a token stands, in metres. `x` and `y` are its centre, and `y` points down the map. */
export interface Footprint {
  readonly scene: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
}

export interface Distance {
  /** From centre to centre, and from edge to edge. */
  readonly metres: number;
  readonly gapMetres: number;
  /** In degrees, clockwise from the top of the map. */
  readonly bearing: number;
}

export const bearingOf = (x: number, y: number): number => Math.round((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;

/** Nothing unless both have a token on one scene. */
export function distanceBetween(from: Footprint | undefined, to: Footprint | undefined): Distance | undefined {
  if (!from || from.scene !== to?.scene) return undefined;
  const [x, y, z] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const gap = (centres: number, sizes: number) => Math.max(0, Math.abs(centres) - sizes / 2);
  return {
    metres: Math.hypot(x, y, z),
    gapMetres: Math.hypot(gap(x, from.width + to.width), gap(y, from.depth + to.depth), z),
    bearing: bearingOf(x, y),
  };
}
