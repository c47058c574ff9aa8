import * as v from "valibot";
import { Refusal } from "../../core/refusal.js";
import type { TextIn } from "../../core/texts.js";
import type { GameLogic } from "../commands/game.js";
import type { Command } from "../commands/index.js";
import { Lease, NotWriter } from "../ledger/lease.js";
import type { Ports } from "../ports.js";
import { REQUESTS_KEPT } from "../storage/ledger.js";
import { textName, words } from "../storage/schemas.js";
import { Writer } from "./writer.js";

const RESEND_MS = 2_000;
const SENDS = 15;

const id = v.pipe(v.string(), v.maxLength(32));
const requestSchema = v.object({ type: v.literal("request"), id, command: v.unknown() });
const replySchema = v.object({
  type: v.literal("reply"),
  id,
  result: v.optional(v.unknown()),
  refusal: v.optional(v.object({ code: textName<TextIn<"refusal">>(), words })),
});
type Sent = v.InferOutput<typeof requestSchema>;
type Reply = v.InferOutput<typeof replySchema>;

/** JSON would turn NaN into null, and null removes a condition. As text, it is refused by name. */
const asSent = (command: Command): unknown =>
  JSON.parse(
    JSON.stringify(command, (_key, value: unknown) =>
      (typeof value === "number" && !Number.isFinite(value)) || ["bigint", "function", "symbol"].includes(typeof value)
        ? String(value)
        : value,
    ),
  );

/** Carries commands from any window to the writer, and the answers back. One for each window. */
export class Relay {
  readonly writer: Writer;
  readonly #ports: Ports;
  readonly #lease: Lease;
  readonly #waiting = new Map<string, (reply: Reply) => void>();
  readonly #served = new Map<string, Promise<Reply | null>>();

  /** Requests that another window has answered. A refusal is in no ledger, so a later writer knows it only from here. */
  #overheard: readonly string[] = [];

  constructor(ports: Ports, game: () => GameLogic) {
    this.#ports = ports;
    this.#lease = new Lease(ports);
    this.writer = new Writer(ports, game, this.#lease);
    ports.wire.listen((message, sender) => {
      if (v.is(requestSchema, message))
        void this.#serve(message, sender).then((reply) => reply && ports.wire.send(reply));
      if (v.is(replySchema, message) && ports.table.users().some((user) => user.id === sender && user.isGM)) {
        this.#waiting.get(message.id)?.(v.parse(replySchema, message));
        this.#overheard = [...this.#overheard.slice(-REQUESTS_KEPT), message.id];
      }
    });
  }

  /** Resolves once the command is committed. It is sent again until answered; the writer runs it once. */
  async request(command: Command): Promise<unknown> {
    const { wire } = this.#ports;
    if (!wire.activeGM()) throw new Refusal("noGM");
    const request: Sent = { type: "request", id: wire.newId(), command: asSent(command) };
    const answer = new Promise<Reply>((resolve) => this.#waiting.set(request.id, resolve));
    try {
      for (let sent = 0; sent < SENDS && wire.activeGM(); sent++) {
        const shared = sent > 0 || !this.#lease.held;
        if (!this.#lease.held) wire.send(request);
        const own = await this.#serve(request, wire.userId);
        if (own && shared) wire.send(own);
        const reply = own ?? (await Promise.race([answer, wire.wait(RESEND_MS)]));
        if (reply?.refusal) throw new Refusal(reply.refusal.code, reply.refusal.words);
        if (reply) return reply.result;
      }
    } finally {
      this.#waiting.delete(request.id);
    }
    throw new Refusal("noAnswer");
  }

  /** Resolves to null in a window that is not the writer. */
  async #serve(request: Sent, sender: string): Promise<Reply | null> {
    if (!this.#lease.eligible) return null;
    const key = `${sender} ${request.id}`;
    const serving = this.#served.get(key) ?? this.#run(request, sender);
    this.#served.set(key, serving);
    for (const old of [...this.#served.keys()].slice(0, -REQUESTS_KEPT)) this.#served.delete(old);
    const reply = await serving;
    if (!reply) this.#served.delete(key);
    return reply;
  }

  async #run({ id, command }: Sent, sender: string): Promise<Reply | null> {
    try {
      return {
        type: "reply",
        id,
        result: await this.writer.run(
          { id: `${sender} ${id}`, command, isAnswered: () => this.#overheard.includes(id) },
          sender,
        ),
      };
    } catch (error) {
      if (error instanceof NotWriter) return null;
      if (!(error instanceof Refusal)) this.#ports.log(error);
      const { code, words } = error instanceof Refusal ? error : new Refusal("unexpected", { reason: String(error) });
      return { type: "reply", id, refusal: { code, words } };
    }
  }
}
