import * as v from "valibot";
import type { Roll } from "../../core/events.js";
import { readField } from "../../core/fields.js";
import { LIMITS } from "../../core/limits.js";
import { Refusal, type Word } from "../../core/refusal.js";
import type { TextIn } from "../../core/texts.js";
import type { Table, UserRecord } from "../ports.js";
import type { Title } from "../storage/ledger.js";
import type { Draft } from "./draft.js";
import { actorAt, isOwner, type Snapshot } from "./snapshot.js";

export interface RollRef {
  readonly uuid: string;
  readonly id: string;
}

export interface Outcome {
  /** Heads the card and the entry in the ledger. A card's title is seen by all who see any of it: keep names out. */
  readonly title: Title;
  /** What it was done to, for History alone. Players may see a title. */
  readonly subject?: string;
  /** What the caller gets back. */
  readonly result?: unknown;

  /** It changes nothing that Undo could take back, and takes no place in History. */
  readonly quiet?: boolean;
  /** Dice that the command itself rolled, shown under the title. */
  readonly rolls?: readonly Roll[];
  /** The card tells the GM whom it has left out. */
  readonly namesWaiting?: boolean;

  /** What Continue would pass. */
  readonly leftSeconds?: number;
  /** Changed conditions began this long ago. */
  readonly sinceSeconds?: number;
  /** It goes on the card of the newest operation, and is undone with that. */
  readonly continues?: boolean;
  /** It answers the open rolls that it closes, and these too, as a defence answers a ram. */
  readonly answers?: readonly RollRef[];
}

/** A request may come from any player's console, so `run` is only given what has passed `schema`. */
export interface Handler<Schema extends v.GenericSchema = v.GenericSchema> {
  readonly schema: Schema;
  /** The actors and scenes that it needs, beyond those in play and those that the request names. */
  alsoReads?(table: Table, named: readonly string[]): readonly string[];
  run(draft: Draft, input: v.InferOutput<Schema>, sender: UserRecord): Outcome;
}

export function parseRequest<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (!result.success) throw new Refusal("badRequest", { id: v.getDotPath(result.issues[0]) ?? "type" });
  return result.output;
}

export function command<Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (draft: Draft, input: v.InferOutput<v.ObjectSchema<Entries, undefined>>, sender: UserRecord) => Outcome,
): Handler<v.ObjectSchema<Entries, undefined>> {
  return { schema: v.object(entries), run };
}

export const actorsWithData = (table: Table): string[] =>
  table.directory().flatMap(({ uuid, flags }) => (Object.keys(flags).length ? uuid : []));

export const targets = v.pipe(
  v.array(v.string()),
  v.minLength(1),
  v.maxLength(LIMITS.people),
  v.transform((uuids) => [...new Set(uuids)]),
);

export const titled = (key: TextIn<"title">, words: Record<string, Word> = {}): Title => ({ key, words });

export function requireGM(sender: UserRecord): void {
  if (!sender.isGM) throw new Refusal("gmOnly");
}

/** Says nothing of the actor, whom the sender may not be meant to know of. */
export function requireOwner(snapshot: Snapshot, uuid: string, sender: UserRecord): void {
  if (!isOwner(snapshot, sender, uuid)) throw new Refusal("notOwner");
  actorAt(snapshot, uuid);
}

export const readFlag = (id: TextIn<"field">, given: unknown): boolean =>
  readField({ id, kind: "flag" }, given) === true;
