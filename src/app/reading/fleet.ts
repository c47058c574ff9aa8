import { orRefusal, Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, Table } from "../ports.js";
import type { Where } from "../storage/where.js";
import { withScenes, type Board } from "../world/board.js";
import { readPlace } from "../world/places.js";
import { readVessel, type Vessel } from "../world/vessel.js";
import { readWhere } from "../world/where.js";

interface Fleet {
  /** With the scenes that the ships are on. */
  board: Board;
  readonly sheets: SheetRecord[];
  readonly vessels: Map<string, Vessel>;
  readonly wheres: Map<string, Where>;
  readonly stocks: Stock[];
  readonly readErrors: Map<string, Refusal>;
}

/** The sheets of a ship's unlinked tokens on the first of these scenes that has any. */
function copiesOf(table: Table, { contents }: Board, uuid: string, scenes: readonly string[]): SheetRecord[] {
  const copiesOn = (scene: string) =>
    (contents.get(scene)?.tokens ?? []).flatMap(({ actor, pattern }) => (pattern === uuid && table.sheet(actor)) || []);
  return scenes.map(copiesOn).find((copies) => copies.length > 0) ?? [];
}

/** The ships among `sheets`, those that an unlinked token among them stands for, and those whose deck plan is read. */
export function readFleet(
  table: Table,
  rules: RuleSet,
  board: Board,
  sheets: readonly SheetRecord[],
  excluded?: (sheet: SheetRecord) => Refusal | undefined,
): Fleet {
  const fleet: Fleet = { board, sheets: [], vessels: new Map(), wheres: new Map(), stocks: [], readErrors: new Map() };
  const wanted = new Set(sheets.flatMap(({ vessel, uuid }) => (vessel ? uuid.slice(uuid.lastIndexOf("Actor.")) : [])));
  const wantDecks = () => {
    for (const scene of board.scenes) {
      const { inside } = readPlace(rules, scene);
      if (inside && fleet.board.contents.has(scene.uuid)) wanted.add(inside);
    }
  };
  wantDecks();
  for (const uuid of wanted) {
    const sheet = table.sheet(uuid);
    if (sheet?.kind !== "vessel") continue;
    fleet.sheets.push(sheet);
    const error =
      excluded?.(sheet) ??
      orRefusal(() => {
        const where = readWhere(rules, sheet, sheet.name);
        // It may stand in the hangar of another.
        fleet.board = withScenes(table, fleet.board, where.in);
        wantDecks();
        const { vessel, stock } = readVessel(
          sheet,
          copiesOf(table, fleet.board, uuid, [...where.in, ...board.running]),
        );
        fleet.vessels.set(uuid, vessel);
        fleet.wheres.set(uuid, where);
        fleet.stocks.push(stock);
      });
    if (error instanceof Refusal) fleet.readErrors.set(uuid, error);
  }
  return fleet;
}
