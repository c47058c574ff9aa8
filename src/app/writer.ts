import * as v from "valibot";
import { applyExposure } from "./sync/apply-exposure.js";
import { parseRequest, requireGM, titled, type Handler } from "./commands/command.js";
import { COMMANDS } from "./commands/index.js";
import { ATTEMPTS, Commit, reasonOf, RETRY_MS } from "./ledger/commit.js";
import { Draft } from "./ledger/draft.js";
import { Refusal, orRefusal } from "../core/refusal.js";
import { freeSlot, readHead, REQUESTS_KEPT, unfinished, type Operation } from "./storage/ledger.js";
import { lapsedChains, plan } from "./ledger/plan.js";
import type { Ports, UserRecord } from "./ports.js";
import { readSnapshot, type Snapshot } from "./read/snapshot.js";
import { discreet } from "./read/visibility.js";
import { NotWriter, type Lease } from "./transport/lease.js";
import { nextDueAt, settle, type Witness } from "./sync/catch-up.js";
import { readErrorsOf } from "./read/errors.js";
import { planAbandon, planUndo } from "./ledger/undo.js";

const LATER_MS = 5_000;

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

const UNSEEN: Witness = { seenTime: null, changedTime: null, longestStep: 0, justUndone: false };

/** The queue: one thing at a time, each starting from a world with nothing unfinished and nothing due. */
export class Writer {
  readonly #ports: Ports;
  readonly #lease: Lease;
  #tail: Promise<unknown> = Promise.resolve();
  #tasks = 0;
  #settleQueued = false;
  #lookingLater = false;
  #witness = UNSEEN;
  /** The ledger's count when the witness was last right. Another window's operation makes it stale. */
  #count = -1;
  /** No tick before this world time needs a look at anyone. */
  #quietUntil = -Infinity;
  #warned = new Set<string>();

  constructor(ports: Ports, lease: Lease) {
    this.#ports = ports;
    this.#lease = lease;
  }

  /** The world clock moved. */
  tick(worldTime: number, seconds: number): void {
    if (this.#tasks === 0 && seconds >= 0 && worldTime < this.#quietUntil) {
      this.#witness = { ...this.#witness, seenTime: worldTime };
      return;
    }
    this.#witness = { ...this.#witness, longestStep: Math.max(this.#witness.longestStep, seconds) };
    this.#settleSoon();
  }

  /** Something changed that may bear on who is exposed to what. */
  changed(): void {
    this.#lease.notice();
    this.#witness = { ...this.#witness, changedTime: this.#witness.changedTime ?? this.#ports.table.worldTime() };
    this.#settleSoon();
  }

  run(request: Request, senderId: string): Promise<unknown> {
    return this.#enqueue(async () => {
      const { table } = this.#ports;
      const { type, operation } = parseRequest(header, request.command);
      const sender = table.users().find((user) => user.id === senderId);
      if (!sender) throw new Refusal("notOwner");
      try {
        await this.#catchUp();
      } catch (error) {
        const stuck = error instanceof Refusal && error.code === "writeFailed" && type === "undo" && unfinished(table);
        if (!stuck || stuck.abandoning) throw error;
        await this.#takeBack(request, sender, (id) => planAbandon(table, stuck, id));
        return null;
      }
      const done = readHead(table).requests.find(({ id }) => id === request.id);
      if (done) return done.result;
      if (!this.#lease.held || request.isAnswered()) throw new NotWriter();
      const handler = HANDLERS[type];
      if (handler) return this.#execute(request, handler, sender);
      if (type === "undo") await this.#takeBack(request, sender, (id) => planUndo(table, id, operation));
      return null;
    });
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    this.#tasks++;
    const done = this.#tail.then(task).finally(() => this.#tasks--);
    this.#tail = done.catch(() => undefined);
    return done;
  }

  #settleSoon(): void {
    this.#quietUntil = -Infinity;
    if (!this.#lease.eligible) this.#witness = UNSEEN;
    if (this.#settleQueued || !this.#lease.eligible) return;
    this.#settleQueued = true;
    void this.#enqueue(() => {
      this.#settleQueued = false;
      return this.#catchUp();
    }).catch((error: unknown) => {
      if (error instanceof Refusal) this.#warn([error]);
      else if (!(error instanceof NotWriter)) throw error;
    });
  }

  /** Finishes what is unfinished and settles what is due. Nothing can slip in between its end and the caller's read. */
  async #catchUp(): Promise<void> {
    const { table } = this.#ports;
    this.#quietUntil = -Infinity;
    if (!this.#lease.held && !(await this.#persist(() => this.#lease.claim()))) {
      this.#witness = UNSEEN;
      // Nobody is told when the other window of one GM closes, so what it has begun is watched until it is done.
      if (this.#lease.eligible && unfinished(table)) this.#lookAgainLater();
      throw new NotWriter();
    }
    const left = unfinished(table);
    if (left) await this.#finish(left, true);
    do await this.#settle();
    while (this.#witness.seenTime !== table.worldTime() && table.worldTime() >= this.#quietUntil);
  }

  async #settle(): Promise<void> {
    const { table, dice, wire } = this.#ports;
    const snapshot = readSnapshot(table);
    const witness = snapshot.head.count === this.#count ? this.#witness : { ...this.#witness, seenTime: null };
    this.#witness = UNSEEN;
    const attempt = (askAnyway: boolean) => {
      const draft = new Draft(snapshot, dice);
      settle(draft, table.worldId, witness, askAnyway);
      return draft;
    };
    let draft = orRefusal(() => attempt(false));
    // A span too eventful to run is put to the GM, who can ignore it.
    if (draft instanceof Refusal && draft.code === "tooManyEvents") draft = attempt(true);
    if (draft instanceof Refusal) throw draft;

    const seconds = draft.world.at - draft.from;
    const outcome =
      seconds > snapshot.options.turnSeconds
        ? { title: titled("passed", { time: { seconds } }) }
        : { title: titled("hazards"), answered: lapsedChains(draft) };
    const operation = plan(table, draft, wire.newId(), outcome, false);
    if (operation) await this.#commit(operation);
    this.#remember(draft.snapshot, operation);
    const readErrors = [...readErrorsOf(draft.snapshot).values()];
    this.#warn(readErrors);
    this.#warned = new Set(readErrors.map((trouble) => trouble.message));
  }

  async #execute(request: Request, handler: Handler, sender: UserRecord): Promise<unknown> {
    const { table, dice, wire } = this.#ports;
    const draft = new Draft(readSnapshot(table), dice);
    const outcome = discreet(handler)(draft, parseRequest(handler.schema, request.command), sender);
    applyExposure(draft, { sinceSeconds: outcome.sinceSeconds });
    draft.advance(draft.world.at);
    const result = outcome.result ?? null;
    const operation = plan(table, draft, wire.newId(), outcome, true);
    if (operation) await this.#commit(answering(operation, request, result));
    this.#remember(draft.snapshot, operation);
    return result;
  }

  async #takeBack(request: Request, sender: UserRecord, planned: (id: string) => Operation): Promise<void> {
    requireGM(sender);
    await this.#commit(answering(planned(this.#ports.wire.newId()), request, null));
    this.#witness = { ...UNSEEN, justUndone: true };
    await this.#settle();
  }

  #remember({ head, world, worldTime, clock }: Snapshot, operation: Operation | null): void {
    this.#count = (operation?.head ?? head).count;
    this.#witness = { ...this.#witness, seenTime: worldTime };
    this.#quietUntil = this.#settleQueued ? -Infinity : clock.leap ? Infinity : nextDueAt(world) - clock.offset;
  }

  async #commit(operation: Operation): Promise<void> {
    const slot = freeSlot(readHead(this.#ports.table));
    await this.#persist(() => this.#lease.write(() => this.#ports.store.save(slot, operation)));
    await this.#finish(operation, false);
  }

  #finish(operation: Operation, inherited: boolean): Promise<void> {
    const commit = new Commit(this.#ports, operation, inherited);
    return this.#persist(() => this.#lease.write((guard) => commit.finish(guard)));
  }

  #lookAgainLater(): void {
    if (this.#lookingLater) return;
    this.#lookingLater = true;
    void this.#ports.wire.wait(LATER_MS).then(() => {
      this.#lookingLater = false;
      this.#settleSoon();
    });
  }

  /** Tries a few times now, and leaves the rest for later: a saved operation is finished before anything else. */
  async #persist<T>(write: () => Promise<T>): Promise<T> {
    const { wire } = this.#ports;
    for (let attempt = 1; ; attempt++) {
      try {
        return await write();
      } catch (error) {
        if (error instanceof NotWriter) throw error;
        if (attempt < ATTEMPTS) await wire.wait(RETRY_MS * attempt);
        else {
          this.#lookAgainLater();
          throw new Refusal("writeFailed", { reason: reasonOf(error) });
        }
      }
    }
  }

  #warn(readErrors: readonly Refusal[]): void {
    for (const trouble of readErrors) {
      if (!this.#warned.has(trouble.message)) this.#ports.warn(trouble);
      this.#warned.add(trouble.message);
    }
  }
}

function answering(operation: Operation, { id }: Request, result: unknown): Operation {
  const requests = [...operation.head.requests, { id, result }].slice(-REQUESTS_KEPT);
  return { ...operation, head: { ...operation.head, requests } };
}
