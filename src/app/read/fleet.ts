import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, Table } from "../ports.js";
import { runningScenes, withScenes, type Board } from "./board.js";
import { readPlace } from "./places.js";
import { readVessel, type Vessel } from "./vessel.js";

interface Fleet {
  /** With the scenes where the GM has put a vessel. */
  board: Board;
  readonly sheets: SheetRecord[];
  readonly vessels: Map<string, Vessel>;
  readonly stocks: Stock[];
  readonly readErrors: Map<string, Refusal>;
}

/** The sheets of a vessel's unlinked tokens on the scene where the GM has put it, or else on running scenes. */
function copiesOf(table: Table, board: Board, uuid: string, chosenPlace: string | null): SheetRecord[] {
  const { scenes, contents } = withScenes(table, board, [chosenPlace]);
  const copiesOn = (scene: string) =>
    (contents.get(scene)?.tokens ?? []).flatMap(({ actor, pattern }) => (pattern === uuid && table.sheet(actor)) || []);
  const chosen = copiesOn(chosenPlace ?? "");
  return chosen.length ? chosen : runningScenes(scenes).flatMap(copiesOn);
}

/** The vessels among `sheets`, and those whose deck plan is being read. No other is looked at. */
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
      const inside = fleet.board.contents.has(scene.uuid) && readPlace(rules, scene).inside;
      if (inside) wanted.add(inside);
    }
  };
  wantDecks();
  for (const uuid of wanted) {
    const sheet = table.sheet(uuid);
    if (sheet?.kind !== "vessel") continue;
    fleet.sheets.push(sheet);
    const read =
      excluded?.(sheet) ?? orRefusal(() => readVessel(sheet, (place) => copiesOf(table, board, uuid, place)));
    if (read instanceof Refusal) {
      fleet.readErrors.set(uuid, read);
      continue;
    }
    fleet.vessels.set(uuid, read.vessel);
    fleet.stocks.push(read.stock);
    if (!read.vessel.chosenPlace) continue;
    // It may stand in the hangar of another.
    fleet.board = withScenes(table, fleet.board, [read.vessel.chosenPlace]);
    wantDecks();
  }
  return fleet;
}
