import { orRefusal, Refusal } from "../../core/refusal.js";
import { LONG_STEP_SECONDS, quietUntil } from "../clock/steps.js";
import { ClockWatch, type Telling } from "../clock/watch.js";
import { runCommand } from "../commands/run.js";
import { persist } from "../ledger/attempts.js";
import { WHERE_PATH } from "../ledger/diff.js";
import { Journal } from "../ledger/journal.js";
import { NotWriter, type Lease } from "../ledger/lease.js";
import { plan, type Planned } from "../ledger/plan.js";
import { Refusals } from "../ledger/refusals.js";
import { ClockStepper } from "../ledger/step-clock.js";
import { planUndo, type UndoRequest } from "../ledger/undo.js";
import type { Ports, UserRecord } from "../ports.js";
import { teleportsUndone } from "../presence/tokens.js";
import { readErrorsOf } from "../reading/errors.js";
import { readSnapshot } from "../reading/read-snapshot.js";
import { outdatedPlaces } from "../reading/stored-places.js";
import { ofKind, type ChangeOf } from "../storage/changes.js";
import { readHead, REQUESTS_KEPT, unfinished, type Operation } from "../storage/ledger.js";
import { masked } from "../visibility.js";
import { readBoard, type Board } from "../world/board.js";
import { titled, type Handler } from "../world/command.js";
import { Draft } from "../world/draft.js";
import type { Snapshot } from "../world/snapshot.js";
import { namedIn } from "../world/uuids.js";
import { refitAfterUndo, replay } from "./replay.js";
import { Warnings } from "./warnings.js";
import { Witness, type Happened, type Testimony } from "./witness.js";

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
  /** No short step before this world time needs a look at anyone. */
  quietUntil = -Infinity;
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #journal: Journal;
  readonly #watch: ClockWatch;
  readonly #clock: ClockStepper;
  /** The last operation made an item or moved a token. What that brings about is part of the same act. */
  #hasSequel = false;

  constructor(ports: Ports, lease: Lease) {
    this.#ports = ports;
    this.#lease = lease;
    this.warnings = new Warnings(ports);
    this.#watch = new ClockWatch(ports.wire);
    const warningOnce: Ports = { ...ports, warn: (warning) => this.warnings.tell(warning) };
    this.#clock = new ClockStepper(warningOnce, this.#watch);
    this.#journal = new Journal(warningOnce, lease, this.refusals, this.#clock);
  }

  /** Starts to witness, in a GM's window, and keeps up with other windows' operations. */
  follow(): void {
    const { table, wire } = this.#ports;
    const isGM = this.witness !== null || table.users().some(({ id, isGM }) => id === wire.userId && isGM);
    if (this.#journal.isBusy || !isGM) return;
    const head = orRefusal(() => readHead(table));
    if (head instanceof Refusal) return;
    this.refusals.follow(head);
    if (!this.witness) this.#clock.beginWatching();
    this.witness ??= new Witness(this.#ports, head);
    if (!this.witness.isAt(head)) this.witness.startFrom(head, this.#watch.toCome);
  }

  /** Documents have changed. */
  look(happened?: Happened): void {
    this.#journal.look();
    this.follow();
    this.witness?.look(happened);
  }

  /** The clock has moved by `seconds`. Returns how much of that is time that passed. */
  timePassed(worldTime: number, seconds: number, telling: Telling): number {
    if (!this.witness) return seconds;
    const passed = this.#watch.hear(worldTime, seconds, telling);
    this.witness.clockSlipped(seconds - passed);
    return passed;
  }

  /** Finishes what is unfinished and plays what is due. Nothing can slip in between its end and the caller's read. */
  async catchUp(): Promise<void> {
    const { table } = this.#ports;
    this.quietUntil = -Infinity;
    if (!this.#lease.held && !(await persist(this.#ports, () => this.#lease.claim()))) throw new NotWriter();
    const left = unfinished(table);
    if (left) await this.#journal.finish(left);
    this.follow();
    const { witness } = this;
    if (!witness) return;
    await this.#putClockRight();
    if (readHead(table).justUndone) await this.#refit(witness);
    let rounds = 0;
    do {
      await this.#putClockRight();
      await this.#playWitnessed(witness);
    } while ((!witness.isEmpty || this.#hasSequel) && ++rounds < MOST_ROUNDS);
    await this.#putClockRight();
  }

  async execute(request: Request, handler: Handler, sender: UserRecord): Promise<unknown> {
    const { table, dice } = this.#ports;
    const testimony = this.witness?.take();
    const named = namedIn(request.command);
    const draft = new Draft(this.#read(testimony, [...named, ...(handler.alsoReads?.(table, named) ?? [])]), dice);
    if (testimony && (testimony.log.length || testimony.slip)) replay(draft, table.worldId, testimony, {});
    const outcome = runCommand(draft, handler, request.command, sender);
    const result = outcome.result ?? null;
    const planned = plan(table, draft, outcome, this.#planning({ asked: true }));
    const made = await this.#commit(
      planned && { ...planned, operation: answering(planned.operation, request, result) },
    );
    this.#confirm(draft, made);
    await this.#putClockRight();

    const isVoid = made && !made.head.requests.some(({ id }) => id === request.id);
    const refusal = isVoid && this.refusals.reasonAgainst(planned?.operation.changes ?? []);
    if (refusal) {
      this.warnings.noteTold(refusal);
      throw masked(draft.before, sender, refusal);
    }
    if (this.#hasSequel) await this.catchUp();
    return result;
  }

  async undo(request: Request, entries: UndoRequest): Promise<null> {
    const { table, wire } = this.#ports;
    const operation = answering(planUndo(table, wire.newId(), entries), request, null);
    const board = readBoard(table);
    this.witness?.take();
    this.#witnessed(await this.#journal.commit({ operation }), board);
    await this.catchUp();
    return null;
  }

  /** With those whose tokens were played, wherever they are. */
  #read(testimony?: Testimony, more: readonly string[] = []): Snapshot {
    const plays = (testimony?.log ?? []).flatMap((entry) => (entry.kind === "board" && entry.plays) || []);
    return readSnapshot(this.#ports.table, {
      reach: "map",
      named: [...more, ...plays.flatMap(({ actor, scene }) => [actor, scene]), ...outdatedPlaces(this.#ports.table)],
      replacing: plays.flatMap(({ actor, from }) => (from ? actor : [])),
      excluded: this.refusals.excluded,
    });
  }

  async #refit(witness: Witness): Promise<void> {
    const { table, dice } = this.#ports;
    const teleported = teleportsUndone(readHead(table)).flatMap(({ actor, to }) => [actor, to]);
    const draft = new Draft(this.#read(undefined, teleported), dice);
    refitAfterUndo(draft, witness.board);
    const outcome = { title: titled("hazards"), quiet: true };
    const made = await this.#commit(plan(table, draft, outcome, this.#planning({ asked: false })));
    if (made) this.#witnessed(made, draft.snapshot.board);
  }

  async #playWitnessed(witness: Witness): Promise<void> {
    const { table, dice } = this.#ports;
    const testimony = witness.take();
    const snapshot = this.#read(testimony);
    const play = (options: { setAside?: boolean }) => {
      const draft = new Draft(snapshot, dice);
      replay(draft, table.worldId, testimony, options);
      return draft;
    };
    let draft = orRefusal(() => play({}));
    // A span too eventful to run is left uncounted, and the GM can dismiss it.
    if (draft instanceof Refusal && draft.code === "tooManyEvents") draft = play({ setAside: true });
    if (draft instanceof Refusal) throw draft;
    const seconds = draft.world.at - draft.from;
    const outcome =
      seconds > snapshot.options.turnSeconds
        ? { title: titled("passed", { time: { seconds } }), namesWaiting: seconds >= LONG_STEP_SECONDS }
        : { title: titled("hazards") };
    const planning = this.#planning({ asked: false, follows: this.#hasSequel && !draft.isOutsideStep });
    this.#confirm(draft, await this.#commit(plan(table, draft, outcome, planning)));
    const warnings = [...readErrorsOf(draft.snapshot).values(), ...this.refusals.reasons.values()];
    for (const warning of warnings) this.warnings.tell(warning);
    this.warnings.keepOnly(warnings);
  }

  #planning(kind: { asked: boolean; follows?: boolean }) {
    return { ...kind, id: this.#ports.wire.newId(), worthSending: this.refusals.worthSending };
  }

  async #commit(planned: Planned | null): Promise<Operation | null> {
    this.#hasSequel = false;
    const made = planned && (await this.#journal.commit(planned));

    this.#hasSequel = made !== null && hasSequel(made);
    return made;
  }

  async #putClockRight(): Promise<void> {
    if (this.#watch.owed !== 0) await this.#lease.write((guard) => this.#clock.putRight(guard));
  }

  /** What an operation does to the clock and the board is no news to the witness. What others did meanwhile is. */
  #witnessed({ id, changes, head }: Operation, board: Board): void {
    const { witness } = this;
    if (!witness || witness.isAt(head)) return;
    const [step] = ofKind(changes, "time");
    // A step that was not seen as ours has been noted as time that passed.
    if (step && this.#watch.step?.operation !== id) return witness.startFrom(head, this.#watch.toCome);
    witness.confirm(head.count, head.shared.clock.worldTime, board, step ? step.after - step.before : 0);
    const moved = ofKind(changes, "move").flatMap(({ uuid, how }) => (how === "made" ? [] : uuid));
    if (moved.length || ofKind(changes, "field").some(isToPlace)) witness.placesChanged(moved);
  }

  #confirm({ before, snapshot }: Draft, made: Operation | null): void {
    const { head, worldTime } = snapshot;
    if (made) this.#witnessed(made, before.board);
    else this.witness?.confirm(head.count, worldTime, before.board);
    this.quietUntil = quietUntil(snapshot);
  }
}

/** Moving a ship can make another scene run. */
const isToPlace = ({ uuid, path }: ChangeOf<"field">) => path === WHERE_PATH || !/(^|\.)(Actor|User)\./.test(uuid);

/** The host fills in a new item, and a token that we move meets what is there. Both are only seen at the next reading. */
const hasSequel = ({ changes }: Operation) =>
  ofKind(changes, "item").some(({ after }) => after) || ofKind(changes, "move").some(({ how }) => how !== "made");

function answering(operation: Operation, { id }: Request, result: unknown): Operation {
  const requests = [...operation.head.requests, { id, result }].slice(-REQUESTS_KEPT);
  return { ...operation, head: { ...operation.head, requests } };
}
