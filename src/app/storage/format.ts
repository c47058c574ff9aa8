import * as v from "valibot";
import { Refusal, type Word } from "../../core/refusal.js";
import { finite } from "./schemas.js";

/** The version of everything that a world stores. */
export const FORMAT = 3;

/** One kind of stored record: its shape today, and the step from each older format to the next, where the shape changed. */
export interface RecordKind<Schema extends v.GenericSchema> {
  readonly schema: Schema;
  fromFormat1?(stored: unknown, name: Word): unknown;
  fromFormat2?(stored: unknown, name: Word): unknown;
}

/** Checks stored data. What fails is named in a refusal, and its owner leaves it as it is. */
export function check<S extends v.GenericSchema>(schema: S, stored: unknown, name: Word): v.InferOutput<S> {
  const result = v.safeParse(schema, stored);
  if (!result.success) throw new Refusal("damaged", { name, path: v.getDotPath(result.issues[0]) ?? "format" });
  return result.output;
}

export function decode<S extends v.GenericSchema>(kind: RecordKind<S>, stored: unknown, name: Word): v.InferOutput<S> {
  const { format } = check(v.object({ format: v.pipe(finite, v.minValue(1)) }), stored, name);
  if (format > FORMAT) throw new Refusal("newerFormat", { name, format });
  if (format <= 1 && kind.fromFormat1) stored = kind.fromFormat1(stored, name);
  if (format <= 2 && kind.fromFormat2) stored = kind.fromFormat2(stored, name);
  return check(kind.schema, stored, name);
}

/**
 * A flag is one JSON string. Foundry merges objects into what was there and an unlinked token's into its actor's;
 * a string is replaced whole.
 */
export const encodeFlag = (content: object): string => JSON.stringify({ format: FORMAT, ...content });

export function decodeFlag<S extends v.GenericSchema>(
  kind: RecordKind<S>,
  flag: unknown,
  name: Word,
): v.InferOutput<S> {
  const parsed = typeof flag === "string" ? check(v.pipe(v.string(), v.parseJson()), flag, name) : flag;
  return decode(kind, parsed, name);
}
