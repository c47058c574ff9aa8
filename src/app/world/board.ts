import type { RuleSet } from "../../core/rules.js";
import type { SceneContents, SceneRecord, Table, TurnRecord } from "../ports.js";
import { same } from "../same.js";
import { readPlace, runsByItself, type Place } from "./places.js";
import { peekWhere } from "./where.js";

/** The scenes, tokens and tracker at one moment. Taking one reads no actor. */
export interface Board {
  readonly scenes: readonly SceneRecord[];
  /** The scenes that were running when it was read, the active one first. */
  readonly running: readonly string[];
  /** By scene: those that are running, and any other that there is a reason to read. */
  readonly contents: ReadonlyMap<string, SceneContents>;
  /** Of every combat, whether its scene is running or not. */
  readonly combatants: readonly TurnRecord[];
}

const known = new WeakMap<readonly SceneRecord[], Place[]>();

/** The active scene, and then those that the GM keeps running. */
function shownScenes(rules: RuleSet, scenes: readonly SceneRecord[]): Place[] {
  const places =
    known.get(scenes) ??
    scenes
      .map((scene) => readPlace(rules, scene))
      .filter(runsByItself)
      .toSorted((a, b) => Number(b.isActiveScene) - Number(a.isActiveScene));
  known.set(scenes, places);
  return places;
}

export function readBoard(table: Table): Board {
  const { rules } = table.settings();
  const scenes = table.scenes();
  const shown = shownScenes(rules, scenes);
  const aroundDecks = shown.flatMap(({ inside }) => (inside ? peekWhere(rules, table.sheet(inside)).in : []));
  const uuids = [
    ...shown.map(({ uuid }) => uuid),
    ...aroundDecks.filter((each) => scenes.some(({ uuid }) => uuid === each)),
  ];
  const running = [...new Set(uuids)];
  return {
    scenes,
    running,
    contents: new Map(running.map((uuid) => [uuid, table.contents(uuid)])),
    combatants: table.combatants(),
  };
}

/** The places as they are `now`, with the active scene, the tracker and all tokens but those `moved` as they were `then`. */
export function withCastOf(then: Board, now: Board, moved: readonly string[] = []): Board {
  const contents = [...now.contents].map(([scene, present]) => {
    const earlier = then.contents.get(scene) ?? present;
    if (earlier === present) return [scene, present] as const;
    const tokens = earlier.tokens.map((token) =>
      moved.includes(token.uuid) ? (present.tokens.find(({ uuid }) => uuid === token.uuid) ?? token) : token,
    );
    return [scene, same(tokens, present.tokens) ? present : { ...present, tokens }] as const;
  });
  const [was, is] = [then, now].map((board) => board.scenes.find(({ active }) => active)?.uuid);
  const scenes = was === is ? now.scenes : now.scenes.map((scene) => ({ ...scene, active: scene.uuid === was }));
  return { ...now, scenes, contents: new Map(contents), combatants: then.combatants };
}

/** A scene that is not running is read only where it is asked for, or someone who is read is there. */
export function withScenes(table: Table, board: Board, wanted: readonly string[]): Board {
  const more = [...new Set(wanted)].filter(
    (uuid) => !board.contents.has(uuid) && board.scenes.some((each) => each.uuid === uuid),
  );
  return {
    ...board,
    contents: new Map([...board.contents, ...more.map((uuid) => [uuid, table.contents(uuid)] as const)]),
  };
}
