import * as v from "valibot";
import { orRefusal, Refusal } from "../core/refusal.js";
import { parseRequest, requireGM, titled, type Handler } from "./commands/command.js";
import { COMMANDS } from "./commands/index.js";
import { runCommand } from "./commands/run.js";
import { Draft } from "./ledger/draft.js";
import { Journal } from "./ledger/journal.js";
import { closedChains, plan } from "./ledger/plan.js";
import { planUndo } from "./ledger/undo.js";
import type { Ports, UserRecord } from "./ports.js";
import { readBoard, type Board } from "./read/board.js";
import { readErrorsOf } from "./read/errors.js";
import { TICK_SECONDS } from "./read/questions.js";
import { readSnapshot } from "./read/read-snapshot.js";
import { namedIn } from "./read/scope.js";
import type { Snapshot } from "./read/snapshot.js";
import { readHead, REQUESTS_KEPT, unfinished, type Operation } from "./storage/ledger.js";
import type { Crossing } from "./sync/arrivals.js";
import { catchUp, resume } from "./sync/catch-up.js";
import { nextDueAt } from "./sync/clock.js";
import { clockStep, Witness } from "./sync/witness.js";
import { NotWriter, type Lease } from "./transport/lease.js";

const MOST_ROUNDS = 5;
const LATER_MS = 5_000;
/** With no input, a failure is looked at again this often, and then left. */
const LOOKS_LATER = 12;

export interface Request {
  readonly id: string;
  readonly command: unknown;
  /** Another window has answered it since it was queued here. */
  isAnswered(): boolean;
}

const HANDLERS: Readonly<Record<string, Handler>> = COMMANDS;
const header = v.object({
  type: v.picklist(["settle", "undo", ...Object.keys(COMMANDS)]),
  operation: v.optional(v.string()),
});

/** The clock steps and changes to the board that an operation makes itself are no news to the witness. */
const disturbs = ({ changes }: Operation) =>
  changes.some((change) =>
    change.kind === "move"
      ? change.how !== "made"
      : change.kind === "time" || (change.kind === "field" && !/(^|\.)(Actor|User)\./.test(change.uuid)),
  );

/** The queue: one thing at a time, each starting from a world with nothing unfinished and nothing due. */
export class Writer {
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #journal: Journal;
  /** Null in a player's window. */
  #witness: Witness | null = null;
  #tail: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #catchUpQueued = false;
  #lookingLater = false;
  #looksLeft = LOOKS_LATER;
  /** No tick before this world time needs a look at anyone. */
  #quietUntil = -Infinity;
  #warned = new Set<string>();

  constructor(ports: Ports, lease: Lease) {
    this.#ports = ports;
    this.#lease = lease;
    this.#journal = new Journal({ ...ports, warn: (trouble) => this.#warnOnce(trouble) }, lease);
  }

  /** The actors that are left out because they refuse our writes. */
  get refusing(): ReadonlyMap<string, Refusal> {
    return this.#journal.refusals.reasons;
  }

  /** The world clock moved. */
  tick(worldTime: number, seconds: number, options: { byTracker?: boolean } = {}): void {
    const step = clockStep(worldTime, seconds, options);
    const isIdle = this.#tasks === 0 && step.kind === "tick" && seconds >= 0 && worldTime < this.#quietUntil;
    if (isIdle && this.#witness?.isEmpty) return this.#witness.passOver(worldTime);
    this.#witness?.clockMoved(step, seconds);
    this.#catchUpSoon();
  }

  /** Something changed that may bear on who is exposed to what. */
  changed(crossing?: Crossing): void {
    this.#lease.notice();
    this.#follow();
    this.#witness?.look(crossing);
    this.#catchUpSoon();
  }

  /** A token moved, and nothing else changed. */
  tokenShifted(): void {
    this.#witness?.tokenShifted();
  }

  /** An operation was marked done, by this window or another. */
  ledgerMoved(): void {
    this.#follow();
  }

  run(request: Request, senderId: string): Promise<unknown> {
    return this.#enqueue(async () => {
      const { table, wire } = this.#ports;
      const { type, operation } = parseRequest(header, request.command);
      const sender = table.users().find((user) => user.id === senderId);
      if (!sender) throw new Refusal("notOwner");
      this.#looksLeft = LOOKS_LATER;
      if (type !== "settle") this.#journal.refusals.forgive();
      await this.#catchUp();
      const done = readHead(table).requests.find(({ id }) => id === request.id);
      if (done) return done.result;
      if (!this.#lease.held || request.isAnswered()) throw new NotWriter();
      const handler = HANDLERS[type];
      if (handler) return this.#execute(request, handler, sender);
      if (type !== "undo") return null;
      requireGM(sender);
      const made = await this.#journal.commit(answering(planUndo(table, wire.newId(), operation), request, null));
      this.#witness?.startFrom(made.head);
      await this.#catchUp();
      return null;
    });
  }

  /** Starts to witness, in a GM's window, and keeps up with other windows' operations. */
  #follow(): void {
    const { table, wire } = this.#ports;
    if (this.#journal.isBusy || !(this.#witness ?? table.users().some(({ id, isGM }) => id === wire.userId && isGM)))
      return;
    const head = orRefusal(() => readHead(table));
    if (head instanceof Refusal) return;
    if (this.#witness) this.#witness.follow(head);
    else this.#witness = new Witness(this.#ports, head);
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.#tasks++;
    const done = this.#tail.then(task).finally(() => this.#tasks--);
    this.#tail = done.catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "writeFailed") this.#lookAgainLater();
    });
    return done;
  }

  #catchUpSoon(): void {
    this.#quietUntil = -Infinity;
    if (this.#catchUpQueued || !this.#lease.eligible) return;
    this.#catchUpQueued = true;
    void this.#enqueue(() => {
      this.#catchUpQueued = false;
      return this.#catchUp();
    }).catch((error: unknown) => {
      if (error instanceof Refusal) this.#warnOnce(error);
      else if (!(error instanceof NotWriter)) this.#ports.log(error);
    });
  }

  /** Finishes what is unfinished and plays what is due. Nothing can slip in between its end and the caller's read. */
  async #catchUp(options: { follows?: boolean } = {}): Promise<void> {
    const { table } = this.#ports;
    this.#quietUntil = -Infinity;
    if (!this.#lease.held && !(await this.#journal.persist(() => this.#lease.claim()))) {
      // Nobody is told when the other window of one GM closes, so what it has begun is watched until it is done.
      if (this.#lease.eligible && unfinished(table)) this.#lookAgainLater();
      throw new NotWriter();
    }
    const left = unfinished(table);
    if (left) await this.#journal.finish(left);
    this.#follow();
    const witness = this.#witness;
    if (!witness) return;
    if (readHead(table).justUndone) await this.#resume(witness);
    // Under a fast calendar and a slow connection the world never holds still, and a command must not wait for ever.
    let rounds = 0;
    do await this.#catchUpOnce(witness, options);
    while (!witness.isEmpty && ++rounds < MOST_ROUNDS);
  }

  #read(named: readonly string[] = []): Snapshot {
    return readSnapshot(this.#ports.table, { reach: "map", named, excluded: this.#journal.refusals.excluded });
  }

  async #resume(witness: Witness): Promise<void> {
    const draft = new Draft(this.#read(), this.#ports.dice);
    resume(draft);
    const made = await this.#commit(
      plan(this.#ports.table, draft, { title: titled("hazards") }, this.#planning(false)),
    );
    if (made) witness.startFrom(made.head);
  }

  async #catchUpOnce(witness: Witness, { follows }: { follows?: boolean }): Promise<void> {
    const { table, dice } = this.#ports;
    const snapshot = this.#read();
    const board = readBoard(table);
    const testimony = witness.take();
    const attempt = (askAnyway: boolean) => {
      const draft = new Draft(snapshot, dice);
      catchUp(draft, table.worldId, testimony, { askAnyway });
      return draft;
    };
    let draft = orRefusal(() => attempt(false));
    // A span too eventful to run is put to the GM, who can ignore it.
    if (draft instanceof Refusal && draft.code === "tooManyEvents") draft = attempt(true);
    if (draft instanceof Refusal) throw draft;

    const seconds = draft.world.at - draft.from;
    const outcome =
      seconds > snapshot.options.turnSeconds
        ? { title: titled("passed", { time: { seconds } }), namesWaiting: seconds > TICK_SECONDS }
        : { title: titled("hazards"), answered: closedChains(draft) };
    const planning = { ...this.#planning(false), follows: follows && seconds === 0 };
    this.#confirm(draft.snapshot, board, await this.#commit(plan(table, draft, outcome, planning)));
    const errors = [...readErrorsOf(draft.snapshot).values()];
    for (const error of errors) this.#warnOnce(error);
    const lasting = [...errors, ...this.refusing.values(), new Refusal("iconRefused"), new Refusal("cardRefused")];
    this.#warned = new Set(lasting.map(({ message }) => message).filter((message) => this.#warned.has(message)));
  }

  async #execute(request: Request, handler: Handler, sender: UserRecord): Promise<unknown> {
    const { table, dice } = this.#ports;
    const draft = new Draft(this.#read(namedIn(request.command)), dice);
    const board = readBoard(table);
    const testimony = this.#witness?.take();
    if (testimony?.log.length) catchUp(draft, table.worldId, testimony, {});
    const outcome = runCommand(draft, handler, request.command, sender);
    const result = outcome.result ?? null;
    const operation = plan(table, draft, outcome, this.#planning(true));
    const made = await this.#commit(operation && answering(operation, request, result));
    this.#confirm(draft.snapshot, board, made);
    // Whatever awaits a token where it was moved to is part of the move.
    if (draft.moves.size) await this.#catchUp({ follows: true });
    return result;
  }

  #planning(asked: boolean) {
    return { id: this.#ports.wire.newId(), asked, worthSending: this.#journal.refusals.worthSending };
  }

  #commit(operation: Operation | null): Promise<Operation | null> {
    return operation ? this.#journal.commit(operation) : Promise.resolve(null);
  }

  #confirm({ head, world, worldTime, clock }: Snapshot, board: Board, made: Operation | null): void {
    if (made && disturbs(made)) this.#witness?.startFrom(made.head);
    else this.#witness?.confirm((made?.head ?? head).count, worldTime, board);
    this.#quietUntil = this.#catchUpQueued ? -Infinity : nextDueAt(world) - clock.offset;
  }

  #lookAgainLater(): void {
    if (this.#lookingLater || this.#looksLeft-- <= 0) return;
    this.#lookingLater = true;
    void this.#ports.wire.wait(LATER_MS).then(() => {
      this.#lookingLater = false;
      this.#catchUpSoon();
    });
  }

  #warnOnce(trouble: Refusal): void {
    if (!this.#warned.has(trouble.message)) this.#ports.warn(trouble);
    this.#warned.add(trouble.message);
  }
}

function answering(operation: Operation, { id }: Request, result: unknown): Operation {
  const requests = [...operation.head.requests, { id, result }].slice(-REQUESTS_KEPT);
  return { ...operation, head: { ...operation.head, requests } };
}
