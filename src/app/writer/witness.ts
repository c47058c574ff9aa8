import * as v from "valibot";
import type { ClockStep } from "../clock/steps.js";
import type { Crossing } from "../exposure/admit.js";
import { WRITER } from "../ledger/lease.js";
import type { Ports } from "../ports.js";
import { joiningCombats, type Play } from "../presence/tokens.js";
import { same } from "../same.js";
import type { Head } from "../storage/ledger.js";
import { finite } from "../storage/schemas.js";
import { readBoard, withCastOf, withScenes, type Board } from "../world/board.js";

export interface Sighting {
  readonly kind: "board";
  readonly board: Board;
  readonly crossing?: Crossing;
  readonly plays?: readonly Play[];
}

/** Something that a user did to a token. It is `walked` only by a player. */
export interface TokenDeed extends Omit<Play, "from"> {
  readonly token: string;
  readonly how: "walked" | "created" | "deleted";
}

/** What is known of a change besides the documents that it leaves. */
export interface Happened {
  readonly crossing?: Crossing;
  readonly deeds?: readonly TokenDeed[];
}

/** A teleport, or cut and paste, makes one token and deletes another within this time. */
const PAIRING_MS = 3_000;

const sidebarActorOf = ({ actor }: TokenDeed) => actor.slice(actor.lastIndexOf("Actor."));

/** What a window saw happen since the writer last caught up, in order. */
export interface Testimony {
  /** The world time and the board that the writer had caught up with. */
  readonly worldTime: number;
  readonly board: Board;
  /** Its times count only the time that passed. */
  readonly log: readonly (ClockStep | Sighting)[];
  /** How far the clock has moved besides, with no time passing: by our own steps, and those that crossed them. */
  readonly slip: number;
}

/** A window that is not the writer keeps only the newest. */
const MOST_LOGGED = 200;

const note = v.object({ world: v.string(), count: finite, worldTime: finite });

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.scenes === b.scenes &&
  [...a.contents].every(([scene, contents]) => (b.contents.get(scene) ?? contents) === contents) &&
  same(a.combatants, b.combatants);

const isOnRunningScene = ({ running, contents }: Board, token: string) =>
  running.some((scene) => contents.get(scene)?.tokens.some(({ uuid }) => uuid === token));

/**
 * Foundry does not wait for us. While the writer is busy, or has yet to get its lease, tokens move and the clock runs,
 * and the order of the two decides who is hurt. Every GM's window keeps that order, since any may become the writer.
 */
export class Witness {
  readonly #ports: Ports;
  /** The ledger's count that the testimony starts from. */
  #count: number;
  #worldTime: number;
  #board: Board;
  #log: (ClockStep | Sighting)[] = [];
  /** So many entries are being worked on, and must stay as they are. */
  #taken = 0;
  #slip = 0;
  #takenSlip = 0;
  /** The tokens that were created or deleted a moment ago. */
  #recent: readonly TokenDeed[] = [];

  constructor(ports: Ports, head: Head) {
    const { table, wire } = ports;
    const last = wire.recall();
    // Another GM who has been the writer since may have counted time without a write.
    const wasWriter = table.saved(WRITER).user === wire.userId;
    const isKnown = v.is(note, last) && last.world === table.worldId && last.count === head.count;
    this.#ports = ports;
    this.#count = head.count;
    this.#worldTime = isKnown ? last.worldTime : head.shared.clock.worldTime;
    this.#board = readBoard(table);
    this.#log.push({ kind: isKnown && wasWriter ? "unseen" : "unrecorded", worldTime: table.worldTime() });
  }

  get isEmpty(): boolean {
    return this.#log.length === 0 && this.#slip === 0;
  }

  /** The board that the writer has caught up with. */
  get board(): Board {
    return this.#board;
  }

  /** For a step that needs no look at anyone. */
  passOver(worldTime: number): void {
    this.#worldTime = worldTime;
    this.#remember();
  }

  /** The clock has moved, and so many of those seconds were no time that passed. */
  clockSlipped(seconds: number): void {
    this.#slip += seconds;
  }

  clockMoved(shown: ClockStep): void {
    this.#add({ ...shown, worldTime: shown.worldTime - this.#slip });
  }

  /** Documents have changed. A move on a scene that is not running crosses nothing. */
  look({ crossing: move, deeds = [] }: Happened = {}): void {
    const now = this.#readBoard();
    const earlier = this.#log.findLast((entry) => entry.kind === "board")?.board ?? this.#board;
    const plays = [...joiningCombats(earlier, now), ...this.#playsIn(deeds)];
    const board = withScenes(
      this.#ports.table,
      now,
      plays.map(({ scene }) => scene),
    );
    const crossing = move && isOnRunningScene(board, move.token) ? move : undefined;
    const last = this.#log.length > this.#taken ? this.#log.at(-1) : undefined;
    const isKnown =
      !crossing && !plays.length && last?.kind === "board" && !last.crossing && isSameBoard(last.board, board);
    if (!isKnown) this.#add({ kind: "board", board, crossing, plays });
  }

  #playsIn(deeds: readonly TokenDeed[]): Play[] {
    const fresh = deeds.filter(({ how }) => how !== "walked");
    if (!fresh.length) return [...deeds];
    const recent = (this.#recent = [...this.#recent, ...fresh]);
    void this.#ports.wire
      .wait(PAIRING_MS)
      .then(() => (this.#recent = this.#recent.filter((each) => !fresh.includes(each))));
    const gone = new Map(recent.filter(({ how }) => how === "deleted").map((each) => [sidebarActorOf(each), each]));
    const replacing = recent.flatMap((made) => {
      const old = made.how === "created" ? gone.get(sidebarActorOf(made)) : undefined;
      const isNews = old && old.token !== made.token && (fresh.includes(made) || fresh.includes(old));
      return isNews ? { ...made, from: old.scene } : [];
    });
    return [...deeds.filter(({ how }) => how === "walked"), ...replacing];
  }

  /** A token has moved, and stands in the same regions as before. */
  tokenShifted(): void {
    if (this.isEmpty) this.#board = this.#readBoard();
    else this.look();
  }

  /** Call `confirm` once it has been acted on. Until then it is handed out again. */
  take(): Testimony {
    this.#taken = this.#log.length;
    this.#takenSlip = this.#slip;
    return { worldTime: this.#worldTime, board: this.#board, log: [...this.#log], slip: this.#slip };
  }

  /** `stepped` is how far the operation has moved the clock. What happened while it was written counts as coming after it. */
  confirm(count: number, worldTime: number, board: Board, stepped = 0): void {
    const shift = this.#takenSlip + stepped;
    this.#log = this.#log
      .slice(this.#taken)
      .map((entry) => (entry.kind === "board" ? entry : { ...entry, worldTime: entry.worldTime + shift }));
    this.#slip -= shift;
    this.#taken = 0;
    this.#takenSlip = 0;
    this.#count = count;
    this.#worldTime = worldTime;
    this.#board = board;
    this.#remember();
  }

  /** An operation has changed places, and has `moved` these tokens. It did so before all that has been seen since. */
  placesChanged(moved: readonly string[]): void {
    const now = this.#readBoard();
    this.#board = withCastOf(this.#board, now, moved);
    this.#log = this.#log.map((entry) =>
      entry.kind === "board" ? { ...entry, board: withCastOf(entry.board, now, moved) } : entry,
    );
  }

  /** After an operation that this window did not see through. `owed` is how far crossing steps have left the clock off. */
  startFrom(head: Head, owed: number): void {
    const { worldTime } = head.shared.clock;
    const board = this.#readBoard();
    this.take();
    this.confirm(head.count, worldTime, board);
    this.#slip = -owed;
    const seconds = this.#ports.table.worldTime() + owed - worldTime;
    if (seconds !== 0) this.#log.push({ kind: "board", board }, { kind: "outside", worldTime: worldTime + seconds });
  }

  isAt({ count }: Head): boolean {
    return count === this.#count;
  }

  /** With the scenes that the writer last had a reason to read. */
  #readBoard(): Board {
    const { table } = this.#ports;
    return withScenes(table, readBoard(table), [...this.#board.contents.keys()]);
  }

  #add(entry: ClockStep | Sighting): void {
    this.#log.push(entry);
    const oldest = this.#log.length > MOST_LOGGED && !this.#taken ? this.#log.shift() : undefined;
    if (oldest?.kind === "board") this.#board = oldest.board;
    else if (oldest) this.#worldTime = oldest.worldTime;
  }

  #remember(): void {
    const { table, wire } = this.#ports;
    wire.remember({ world: table.worldId, count: this.#count, worldTime: this.#worldTime });
  }
}
