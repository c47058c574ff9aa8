import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, Table } from "../ports.js";
import { runningScenes, withScenes, type Board } from "../world/board.js";
import { readPlace } from "../world/places.js";
import { readVessel, type Vessel } from "../world/vessel.js";

interface Fleet {
  /** With the scenes where the GM has put a vessel, or where it last was. */
  board: Board;
  readonly sheets: SheetRecord[];
  readonly vessels: Map<string, Vessel>;
  readonly stocks: Stock[];
  readonly readErrors: Map<string, Refusal>;
}

/** The sheets of a vessel's unlinked tokens: where the GM has put it, or else on running scenes, or else on its last map. */
function copiesOf(
  table: Table,
  board: Board,
  uuid: string,
  saved: Pick<Vessel, "chosenPlace" | "lastMap">,
): SheetRecord[] {
  const { chosenPlace, lastMap } = saved;
  const { scenes, contents } = withScenes(table, board, [chosenPlace, lastMap]);
  const copiesOn = (scene: string | null) =>
    (contents.get(scene ?? "")?.tokens ?? []).flatMap(
      ({ actor, pattern }) => (pattern === uuid && table.sheet(actor)) || [],
    );
  const found = [copiesOn(chosenPlace), runningScenes(scenes).flatMap(copiesOn), copiesOn(lastMap)];
  return found.find((copies) => copies.length > 0) ?? [];
}

const hasRunningCopy = ({ scenes, contents }: Board, uuid: string) =>
  runningScenes(scenes).some((scene) => contents.get(scene)?.tokens.some(({ pattern }) => pattern === uuid));

/** The vessels among `sheets`, and those with a deck plan that is being read or a token in play. No other is looked at. */
export function readFleet(
  table: Table,
  rules: RuleSet,
  board: Board,
  sheets: readonly SheetRecord[],
  excluded?: (sheet: SheetRecord) => Refusal | undefined,
): Fleet {
  const fleet: Fleet = { board, sheets: [], vessels: new Map(), stocks: [], readErrors: new Map() };
  const wanted = new Set(sheets.filter(({ kind }) => kind === "vessel").map(({ uuid }) => uuid));
  const wantDecks = () => {
    for (const scene of board.scenes) {
      const { inside } = readPlace(rules, scene);
      if (inside && (fleet.board.contents.has(scene.uuid) || hasRunningCopy(board, inside))) wanted.add(inside);
    }
  };
  wantDecks();
  for (const uuid of wanted) {
    const sheet = table.sheet(uuid);
    if (sheet?.kind !== "vessel") continue;
    fleet.sheets.push(sheet);
    const read =
      excluded?.(sheet) ?? orRefusal(() => readVessel(sheet, (saved) => copiesOf(table, board, uuid, saved)));
    if (read instanceof Refusal) {
      fleet.readErrors.set(uuid, read);
      continue;
    }
    fleet.vessels.set(uuid, read.vessel);
    fleet.stocks.push(read.stock);
    const { chosenPlace, lastMap } = read.vessel;
    if (!chosenPlace && !lastMap) continue;
    // It may stand in the hangar of another.
    fleet.board = withScenes(table, fleet.board, [chosenPlace, lastMap]);
    wantDecks();
  }
  return fleet;
}
