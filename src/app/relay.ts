import * as v from "valibot";
import { Refusal } from "../core/refusal.js";
import type { Command } from "./commands/index.js";
import { words } from "./formats.js";
import { REQUESTS_KEPT } from "./ledger.js";
import type { Ports } from "./ports.js";
import { NotWriter, Seat } from "./seat.js";
import { Writer, type Request } from "./writer.js";

const RESEND_MS = 2_000;
const SENDS = 15;

const id = v.pipe(v.string(), v.maxLength(32));
const requestSchema = v.object({ type: v.literal("request"), id, command: v.unknown() });
const replySchema = v.object({
  type: v.literal("reply"),
  id,
  result: v.optional(v.unknown()),
  refusal: v.optional(v.object({ code: v.string(), words })),
});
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
  readonly #seat: Seat;
  readonly #waiting = new Map<string, (reply: Reply) => void>();
  readonly #served = new Map<string, Promise<Reply | null>>();

  constructor(ports: Ports) {
    this.#ports = ports;
    this.#seat = new Seat(ports);
    this.writer = new Writer(ports, this.#seat);
    ports.wire.listen((message, sender) => {
      if (v.is(requestSchema, message))
        void this.#serve(message, sender).then((reply) => reply && ports.wire.send(reply));
      if (v.is(replySchema, message) && ports.table.users().some((user) => user.id === sender && user.isGM)) {
        this.#waiting.get(message.id)?.(message);
      }
    });
  }

  /** Resolves once the command is committed. It is sent again until answered; the writer runs it once. */
  async request(command: Command): Promise<unknown> {
    const { wire } = this.#ports;
    if (!wire.activeGM()) throw new Refusal("noGM");
    const request = { type: "request", id: wire.newId(), command: asSent(command) };
    const answer = new Promise<Reply>((resolve) => this.#waiting.set(request.id, resolve));
    try {
      for (let sent = 0; sent < SENDS && wire.activeGM(); sent++) {
        if (!this.#seat.held) wire.send(request);
        const reply = (await this.#serve(request, wire.userId)) ?? (await Promise.race([answer, wire.wait(RESEND_MS)]));
        if (reply?.refusal) throw new Refusal(reply.refusal.code, reply.refusal.words);
        if (reply) return reply.result;
      }
    } finally {
      this.#waiting.delete(request.id);
    }
    throw new Refusal("noAnswer");
  }

  /** Resolves to null in a window that is not the writer. */
  async #serve(request: Request, sender: string): Promise<Reply | null> {
    if (!this.#seat.eligible) return null;
    const key = `${sender} ${request.id}`;
    const serving = this.#served.get(key) ?? this.#run(request, sender);
    this.#served.set(key, serving);
    for (const old of [...this.#served.keys()].slice(0, -REQUESTS_KEPT)) this.#served.delete(old);
    const reply = await serving;
    if (!reply) this.#served.delete(key);
    return reply;
  }

  async #run({ id, command }: Request, sender: string): Promise<Reply | null> {
    try {
      return { type: "reply", id, result: await this.writer.run({ id: `${sender} ${id}`, command }, sender) };
    } catch (error) {
      if (error instanceof NotWriter) return null;
      const { code, words } = error instanceof Refusal ? error : new Refusal("unexpected", { reason: String(error) });
      return { type: "reply", id, refusal: { code, words } };
    }
  }
}
