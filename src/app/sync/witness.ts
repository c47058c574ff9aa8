import * as v from "valibot";
import type { Ports } from "../ports.js";
import { readBoard, runningScenes, withScenes, type Board } from "../read/board.js";
import { TICK_SECONDS } from "../read/questions.js";
import { same } from "../same.js";
import type { Head } from "../storage/ledger.js";
import { finite } from "../storage/schemas.js";
import type { Crossing } from "./arrivals.js";
import type { ClockStep } from "./clock.js";

export interface Sighting {
  readonly kind: "board";
  readonly board: Board;
  readonly crossing?: Crossing;
}

/** What a window saw happen since the writer last caught up, in order. */
export interface Testimony {
  /** The world time and the board that the writer had caught up with. */
  readonly worldTime: number;
  readonly board: Board;
  readonly log: readonly (ClockStep | Sighting)[];
}

/** A window that is not the writer keeps only the newest. */
const MOST_LOGGED = 200;

const note = v.object({ world: v.string(), count: finite, worldTime: finite });

export const isSameBoard = (a: Board, b: Board): boolean =>
  a.scenes === b.scenes &&
  [...a.contents].every(([scene, contents]) => (b.contents.get(scene) ?? contents) === contents) &&
  same(a.combatants, b.combatants);

const isOnRunningScene = ({ scenes, contents }: Board, token: string) =>
  runningScenes(scenes).some((scene) => contents.get(scene)?.tokens.some(({ uuid }) => uuid === token));

const stepOf = (seconds: number) => (seconds > TICK_SECONDS ? "skip" : "tick");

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

  constructor(ports: Ports, head: Head) {
    const { table, wire } = ports;
    const last = wire.recall();
    const isKnown = v.is(note, last) && last.world === table.worldId && last.count === head.count;
    this.#ports = ports;
    this.#count = head.count;
    this.#worldTime = isKnown ? last.worldTime : head.shared.clock.worldTime;
    this.#board = readBoard(table);
    this.#log.push({ kind: isKnown ? "unseen" : "unrecorded", worldTime: table.worldTime() });
  }

  get isEmpty(): boolean {
    return this.#log.length === 0;
  }

  /** For a tick that needs no look at anyone. */
  passOver(worldTime: number): void {
    this.#worldTime = worldTime;
    this.#remember();
  }

  clockMoved(step: ClockStep, seconds: number): void {
    const earlier = this.#log.at(-2);
    const last = this.#log.at(-1);
    const goesOn = step.kind === "tick" && seconds >= 0 && last?.kind === "tick" && earlier?.kind === "tick";
    if (goesOn && this.#log.length > this.#taken && earlier.worldTime <= last.worldTime) this.#log.pop();
    this.#add(step);
  }

  /** Documents have changed. A move on a scene that is not running crosses nothing. */
  look(move?: Crossing): void {
    const board = this.#readBoard();
    const crossing = move && isOnRunningScene(board, move.token) ? move : undefined;
    const last = this.#log.length > this.#taken ? this.#log.at(-1) : undefined;
    const isKnown = !crossing && last?.kind === "board" && !last.crossing && isSameBoard(last.board, board);
    if (!isKnown) this.#add({ kind: "board", board, crossing });
  }

  /** A token has moved, and stands in the same regions as before. */
  tokenShifted(): void {
    if (this.isEmpty) this.#board = this.#readBoard();
    else this.look();
  }

  /** Call `confirm` once it has been acted on. Until then it is handed out again. */
  take(): Testimony {
    this.#taken = this.#log.length;
    return { worldTime: this.#worldTime, board: this.#board, log: [...this.#log] };
  }

  confirm(count: number, worldTime: number, board: Board): void {
    this.#log = this.#log.slice(this.#taken);
    this.#taken = 0;
    this.#count = count;
    this.#worldTime = worldTime;
    this.#board = board;
    this.#remember();
  }

  /** After another window's operation, or one of ours that itself moved the clock or changed the board. */
  startFrom(head: Head): void {
    const { table } = this.#ports;
    const { worldTime } = head.shared.clock;
    const board = this.#readBoard();
    this.#taken = this.#log.length;
    this.confirm(head.count, worldTime, board);
    const seconds = table.worldTime() - worldTime;
    if (seconds !== 0)
      this.#log.push({ kind: "board", board }, { kind: stepOf(seconds), worldTime: table.worldTime() });
  }

  follow(head: Head): void {
    if (head.count !== this.#count) this.startFrom(head);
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

export const clockStep = (worldTime: number, seconds: number, { byTracker = false }): ClockStep => ({
  kind: byTracker ? "tick" : stepOf(seconds),
  worldTime,
});
