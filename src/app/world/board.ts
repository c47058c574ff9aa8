import type { SceneContents, SceneRecord, Table, TurnRecord } from "../ports.js";
import { same } from "../same.js";
import { keepsRunning } from "./places.js";

/** The scenes, tokens and tracker at one moment. Taking one reads no actor. */
export interface Board {
  readonly scenes: readonly SceneRecord[];
  /** By scene: those that are running, and any other that there is a reason to read. */
  readonly contents: ReadonlyMap<string, SceneContents>;
  /** Of every started combat, whether its scene is running or not. */
  readonly combatants: readonly TurnRecord[];
}

const running = new WeakMap<readonly SceneRecord[], string[]>();

/** The active scene first. */
export function runningScenes(scenes: readonly SceneRecord[]): readonly string[] {
  const uuids =
    running.get(scenes) ??
    scenes
      .filter((scene) => scene.active || keepsRunning(scene))
      .toSorted((a, b) => Number(b.active) - Number(a.active))
      .map(({ uuid }) => uuid);
  running.set(scenes, uuids);
  return uuids;
}

/** Whether a combatant's combat and token are each on a running scene, or on none. */
export const isOnRunningScene = ({ scenes }: Board, turn: TurnRecord): boolean =>
  turn.scenes.every((scene) => runningScenes(scenes).includes(scene));

export function readBoard(table: Table): Board {
  const scenes = table.scenes();
  const uuids = runningScenes(scenes);
  return {
    scenes,
    contents: new Map(uuids.map((uuid) => [uuid, table.contents(uuid)])),
    combatants: table.combatants(),
  };
}

/** The places as they are `now`, with the tracker and all tokens but those `moved` as they stood `then`. */
export function withCastOf(then: Board, now: Board, moved: readonly string[] = []): Board {
  const contents = [...now.contents].map(([scene, present]) => {
    const earlier = then.contents.get(scene) ?? present;
    if (earlier === present) return [scene, present] as const;
    const tokens = earlier.tokens.map((token) =>
      moved.includes(token.uuid) ? (present.tokens.find(({ uuid }) => uuid === token.uuid) ?? token) : token,
    );
    return [scene, same(tokens, present.tokens) ? present : { ...present, tokens }] as const;
  });
  const hasSameScenes = same(runningScenes(then.scenes), runningScenes(now.scenes));
  return { ...now, contents: new Map(contents), combatants: hasSameScenes ? then.combatants : now.combatants };
}

/** A scene that is not running is read only where it is asked for, or the GM has put someone there. */
export function withScenes(table: Table, board: Board, wanted: readonly (string | null)[]): Board {
  const more = [...new Set(wanted)].filter(
    (uuid): uuid is string =>
      uuid !== null && !board.contents.has(uuid) && board.scenes.some((each) => each.uuid === uuid),
  );
  return {
    ...board,
    contents: new Map([...board.contents, ...more.map((uuid) => [uuid, table.contents(uuid)] as const)]),
  };
}
