import type { RuleSet } from "../../core/rules.js";
import type { ActorRecord, SheetRecord, TokenRecord, TurnRecord } from "../ports.js";
import type { Board } from "./board.js";
import { NO_CONTENTS, PARTY, readPlace, type Place } from "./places.js";

/** Who stands where. */
export interface Layout {
  readonly board: Board;
  /** The party's place, every scene, and the vessels and regions that have been read. */
  readonly places: ReadonlyMap<string, Place>;
  readonly actors: ReadonlyMap<string, ActorRecord>;
}

/** A host may leave a ship's tokens unlinked. They stand for the one ship all the same. */
const tokensOfVessel = ({ contents }: Board, uuid: string): TokenRecord[] =>
  [...contents.values()].flatMap(({ tokens }) =>
    tokens.filter(({ actor, pattern }) => (pattern ?? actor) === uuid).map((token) => ({ ...token, actor: uuid })),
  );

export function layOut(rules: RuleSet, party: Place, board: Board, sheets: Iterable<SheetRecord>): Layout {
  const places = new Map([[PARTY, party]]);
  for (const scene of board.scenes) places.set(scene.uuid, readPlace(rules, scene));

  const tokensOf = new Map<string, TokenRecord[]>();
  const patternsInPlay = new Set<string | null>();
  for (const [scene, { regions, tokens }] of board.contents) {
    for (const region of regions) places.set(region.uuid, readPlace(rules, region));
    for (const token of tokens) {
      tokensOf.set(token.actor, [...(tokensOf.get(token.actor) ?? []), token]);
      if (board.running.includes(scene)) patternsInPlay.add(token.pattern);
    }
  }

  const turnsOf = new Map<string, TurnRecord[]>();
  for (const turn of board.combatants) turnsOf.set(turn.actor, [...(turnsOf.get(turn.actor) ?? []), turn]);
  const actors = new Map<string, ActorRecord>();
  for (const sheet of sheets) {
    const { uuid } = sheet;
    const isVessel = sheet.kind === "vessel";
    if (isVessel) places.set(uuid, readPlace(rules, sheet));
    const tokens = isVessel ? tokensOfVessel(board, uuid) : (tokensOf.get(uuid) ?? []);
    // An unlinked token that was left on an old map does not take a player's character out of play.
    const isPlayed = sheet.isPlayer && sheet.isPlayed && !patternsInPlay.has(uuid);
    // Players know a stranger's vehicle by what its token says.
    const name = (sheet.kind === "vehicle" && !sheet.isPublic && !sheet.isSynthetic && tokens[0]?.name) || sheet.name;

    actors.set(uuid, {
      ...sheet,
      name,
      tokens,
      isPattern: sheet.hasOnlyUnlinkedTokens && !isPlayed && !isVessel,
      turns: turnsOf.get(uuid) ?? [],
    });
  }
  // A deck plan keeps a copy of what its ship is like, which counts only without the ship.
  for (const deck of places.values())
    if (deck.inside && places.has(deck.inside)) places.set(deck.uuid, { ...deck, ...NO_CONTENTS });
  return { board, places, actors };
}
