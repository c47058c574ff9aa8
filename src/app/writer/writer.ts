import * as v from "valibot";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { LONG_STEP_SECONDS } from "../clock/steps.js";
import type { Telling } from "../clock/watch.js";
import type { GameLogic } from "../commands/game.js";
import { handlerFor } from "../commands/index.js";
import { NotWriter, type Lease } from "../ledger/lease.js";
import type { Ports } from "../ports.js";
import { readHead, unfinished } from "../storage/ledger.js";
import { parseRequest, requireGM } from "../world/command.js";
import { Keeper, type Request } from "./keeper.js";
import type { Happened } from "./witness.js";

const LATER_MS = 5_000;
/** With no input, a failure is looked at again this often, and then left. */
const LOOKS_LATER = 12;

const header = v.object({
  type: v.string(),
  operation: v.optional(v.string()),
  through: v.optional(v.string()),
});

/** The queue: one thing at a time, each starting from a world with nothing unfinished and nothing due. */
export class Writer {
  readonly #ports: Ports;
  readonly #game: () => GameLogic;
  readonly #lease: Lease;
  readonly #keeper: Keeper;
  #tail: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #catchUpQueued = false;
  #lookingLater = false;
  #looksLeft = LOOKS_LATER;

  constructor(ports: Ports, game: () => GameLogic, lease: Lease) {
    this.#ports = ports;
    this.#game = game;
    this.#lease = lease;
    this.#keeper = new Keeper(ports, lease);
  }

  /** The actors that are left out because they refuse our writes. */
  get refusing(): ReadonlyMap<string, Refusal> {
    return this.#keeper.refusals.reasons;
  }

  /** Resolves once nothing is queued in this window. */
  async idle(): Promise<void> {
    while (this.#tasks > 0) await this.#tail;
  }

  /** The world clock moved. */
  tick(worldTime: number, moved: number, telling: Telling = {}): void {
    const { witness, quietUntil } = this.#keeper;
    const seconds = this.#keeper.timePassed(worldTime, moved, telling);
    // The tracker's steps count even while others do not.
    const isShort = !telling.byTracker && seconds >= 0 && seconds < LONG_STEP_SECONDS;
    const isIdle = this.#tasks === 0 && isShort && seconds === moved && worldTime < quietUntil;
    if (isIdle && witness?.isEmpty) return witness.passOver(worldTime);
    if (seconds !== 0) witness?.clockMoved({ kind: telling.byTracker ? "tracker" : "outside", worldTime });
    this.#catchUpSoon();
  }

  /** Something changed that may bear on who is exposed to what. */
  changed(happened?: Happened): void {
    this.#lease.notice();
    this.#keeper.look(happened);
    this.#catchUpSoon();
  }

  /** A token moved, and nothing else changed. */
  tokenShifted(): void {
    this.#keeper.witness?.tokenShifted();
  }

  /** An operation was marked done, by this window or another. */
  ledgerMoved(): void {
    this.#keeper.follow();
  }

  run(request: Request, senderId: string): Promise<unknown> {
    return this.#enqueue(async () => {
      const { table } = this.#ports;
      const { type, ...entries } = parseRequest(header, request.command);
      const sender = table.users().find((user) => user.id === senderId);
      if (!sender) throw new Refusal("notOwner");
      const handler = type === "catchUp" || type === "undo" ? null : handlerFor(this.#game(), type);
      this.#looksLeft = LOOKS_LATER;
      if (handler) this.#keeper.refusals.forgive();
      await this.#keeper.catchUp();
      const done = readHead(table).requests.find(({ id }) => id === request.id);
      if (done) return done.result;
      if (!this.#lease.held || request.isAnswered()) throw new NotWriter();
      if (handler) return this.#keeper.execute(request, handler, sender);
      if (type !== "undo") return null;
      requireGM(sender);
      return this.#keeper.undo(request, entries);
    });
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.#tasks++;
    const done = this.#tail.then(task).finally(() => this.#tasks--);
    this.#tail = done.then(
      () => (this.#looksLeft = LOOKS_LATER),
      (error: unknown) => this.#leavesWork(error) && this.#lookAgainLater(),
    );
    return done;
  }

  /** Nobody is told when the other window of one GM closes, so what it has begun is watched until it is done. */
  #leavesWork(error: unknown): boolean {
    if (error instanceof NotWriter)
      return this.#lease.eligible && orRefusal(() => unfinished(this.#ports.table)) !== null;
    return error instanceof Refusal && error.code === "writeFailed";
  }

  #catchUpSoon(): void {
    this.#keeper.quietUntil = -Infinity;
    if (this.#catchUpQueued || !this.#lease.eligible) return;
    this.#catchUpQueued = true;
    void this.#enqueue(() => {
      this.#catchUpQueued = false;
      return this.#keeper.catchUp();
    }).catch((error: unknown) => {
      if (error instanceof Refusal) this.#keeper.warnings.tell(error);
      else if (!(error instanceof NotWriter)) this.#ports.log(error);
    });
  }

  #lookAgainLater(): void {
    if (this.#lookingLater || this.#looksLeft-- <= 0) return;
    this.#lookingLater = true;
    void this.#ports.wire.wait(LATER_MS).then(() => {
      this.#lookingLater = false;
      this.#catchUpSoon();
    });
  }
}
