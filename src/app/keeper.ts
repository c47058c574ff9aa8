import { orRefusal, Refusal } from "../core/refusal.js";
import { titled, type Handler } from "./commands/command.js";
import { runCommand } from "./commands/run.js";
import { persist } from "./ledger/attempts.js";
import { Draft } from "./ledger/draft.js";
import { Journal } from "./ledger/journal.js";
import { closedChains, plan } from "./ledger/plan.js";
import { Refusals } from "./ledger/refusals.js";
import { planUndo } from "./ledger/undo.js";
import type { Ports, UserRecord } from "./ports.js";
import { readErrorsOf } from "./read/errors.js";
import { TICK_SECONDS } from "./read/questions.js";
import { readSnapshot } from "./read/read-snapshot.js";
import { namedIn } from "./read/scope.js";
import type { Snapshot } from "./read/snapshot.js";
import { masked } from "./read/visibility.js";
import { readHead, REQUESTS_KEPT, unfinished, type Operation } from "./storage/ledger.js";
import { catchUp, resume } from "./sync/catch-up.js";
import { nextDueAt } from "./sync/clock.js";
import { Witness } from "./sync/witness.js";
import { NotWriter, type Lease } from "./transport/lease.js";
import { Warnings } from "./warnings.js";
import { calmUntil } from "./read/weather.js";

/** Under a fast calendar and a slow connection the world never holds still, and a command must not wait for ever. */
const MOST_ROUNDS = 5;

export interface Request {
  readonly id: string;
  readonly command: unknown;
  /** Another window has answered it since it was queued here. */
  isAnswered(): boolean;
}

/** Turns what has happened in the world, and what users ask for, into operations. It does one thing at a time. */
export class Keeper {
  readonly refusals = new Refusals();
  readonly warnings: Warnings;
  /** Null in a player's window. */
  witness: Witness | null = null;
  /** No tick before this world time needs a look at anyone. */
  quietUntil = -Infinity;
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #journal: Journal;

  constructor(ports: Ports, lease: Lease) {
    this.#ports = ports;
    this.#lease = lease;
    this.warnings = new Warnings(ports);
    this.#journal = new Journal({ ...ports, warn: (trouble) => this.warnings.tell(trouble) }, lease, this.refusals);
  }

  /** Starts to witness, in a GM's window, and keeps up with other windows' operations. */
  follow(): void {
    const { table, wire } = this.#ports;
    const isGM = this.witness !== null || table.users().some(({ id, isGM }) => id === wire.userId && isGM);
    if (this.#journal.isBusy || !isGM) return;
    const head = orRefusal(() => readHead(table));
    if (head instanceof Refusal) return;
    this.refusals.follow(head);
    this.witness ??= new Witness(this.#ports, head);
    this.witness.follow(head);
  }

  /** Finishes what is unfinished and plays what is due. Nothing can slip in between its end and the caller's read. */
  async catchUp(options: { follows?: boolean } = {}): Promise<void> {
    const { table } = this.#ports;
    this.quietUntil = -Infinity;
    if (!this.#lease.held && !(await persist(this.#ports, () => this.#lease.claim()))) throw new NotWriter();
    const left = unfinished(table);
    if (left) await this.#journal.finish(left);
    this.follow();
    const { witness } = this;
    if (!witness) return;
    if (readHead(table).justUndone) await this.#resume(witness);
    let rounds = 0;
    do await this.#catchUpOnce(witness, options);
    while (!witness.isEmpty && ++rounds < MOST_ROUNDS);
  }

  async execute(request: Request, handler: Handler, sender: UserRecord): Promise<unknown> {
    const { table, dice } = this.#ports;
    const draft = new Draft(this.#read([...namedIn(request.command), ...(handler.alsoReads?.(table) ?? [])]), dice);
    const testimony = this.witness?.take();
    if (testimony?.log.length) catchUp(draft, table.worldId, testimony, {});
    const outcome = runCommand(draft, handler, request.command, sender);
    const result = outcome.result ?? null;
    const operation = plan(table, draft, outcome, this.#planning({ asked: true }));
    const made = await this.#commit(operation && answering(operation, request, result));
    this.#confirm(draft, made);

    const isVoid = made && !made.head.requests.some(({ id }) => id === request.id);
    const refusal = isVoid && this.refusals.reasonAgainst(operation?.changes ?? []);
    if (refusal) {
      this.warnings.noteTold(refusal);
      throw masked(draft.before, sender, refusal);
    }
    // Whatever awaits a token where it was moved to is part of the move.
    if (draft.moves.size) await this.catchUp({ follows: true });
    return result;
  }

  /** `expected` is the operation that the button was drawn for. */
  async undo(request: Request, expected: string | undefined): Promise<null> {
    const { table, wire } = this.#ports;
    const made = await this.#journal.commit(answering(planUndo(table, wire.newId(), expected), request, null));
    this.witness?.startFrom(made.head);
    await this.catchUp();
    return null;
  }

  #read(named: readonly string[] = []): Snapshot {
    return readSnapshot(this.#ports.table, { reach: "map", named, excluded: this.refusals.excluded });
  }

  async #resume(witness: Witness): Promise<void> {
    const { table, dice } = this.#ports;
    const draft = new Draft(this.#read(), dice);
    resume(draft);
    const made = await this.#commit(plan(table, draft, { title: titled("hazards") }, this.#planning({ asked: false })));
    if (made) witness.startFrom(made.head);
  }

  async #catchUpOnce(witness: Witness, { follows }: { follows?: boolean }): Promise<void> {
    const { table, dice } = this.#ports;
    const snapshot = this.#read();
    const testimony = witness.take();
    const play = (options: { askAnyway?: boolean }) => {
      const draft = new Draft(snapshot, dice);
      catchUp(draft, table.worldId, testimony, options);
      return draft;
    };
    let draft = orRefusal(() => play({}));
    // A span too eventful to run is put to the GM, who can ignore it.
    if (draft instanceof Refusal && draft.code === "tooManyEvents") draft = play({ askAnyway: true });
    if (draft instanceof Refusal) throw draft;

    const seconds = draft.world.at - draft.from;
    const outcome =
      seconds > snapshot.options.turnSeconds
        ? { title: titled("passed", { time: { seconds } }), namesWaiting: seconds > TICK_SECONDS }
        : { title: titled("hazards"), answered: closedChains(draft) };
    const planning = this.#planning({ asked: false, follows: follows && seconds === 0 });
    this.#confirm(draft, await this.#commit(plan(table, draft, outcome, planning)));
    const troubles = [...readErrorsOf(draft.snapshot).values(), ...this.refusals.reasons.values()];
    for (const trouble of troubles) this.warnings.tell(trouble);
    this.warnings.keepOnly(troubles);
  }

  #planning(kind: { asked: boolean; follows?: boolean }) {
    return { ...kind, id: this.#ports.wire.newId(), worthSending: this.refusals.worthSending };
  }

  #commit(operation: Operation | null): Promise<Operation | null> {
    return operation ? this.#journal.commit(operation) : Promise.resolve(null);
  }

  #confirm({ before, snapshot }: Draft, made: Operation | null): void {
    const { head, world, worldTime, clock } = snapshot;
    if (made && disturbs(made)) this.witness?.startFrom(made.head);
    else this.witness?.confirm((made?.head ?? head).count, worldTime, before.board);
    this.quietUntil = Math.min(nextDueAt(world) - clock.offset, calmUntil(snapshot));
  }
}

/** The clock steps and changes to the board that an operation makes itself are no news to the witness. */
const disturbs = ({ changes }: Operation) =>
  changes.some((change) =>
    change.kind === "move"
      ? change.how !== "made"
      : change.kind === "time" || (change.kind === "field" && !/(^|\.)(Actor|User)\./.test(change.uuid)),
  );

function answering(operation: Operation, { id }: Request, result: unknown): Operation {
  const requests = [...operation.head.requests, { id, result }].slice(-REQUESTS_KEPT);
  return { ...operation, head: { ...operation.head, requests } };
}
