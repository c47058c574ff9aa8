// Reads the parts that the GM's own hazards and supplies share.
import * as v from "valibot";
import { isBlank, labelOf, named, readField, type Field } from "../fields.js";
import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import { DAY } from "../time.js";

export const OWN_LIMITS = {
  hazards: 50,
  supplies: 20,
  presets: 100,
  nameLength: 60,
  idLength: 40,
  items: 20,
  fileKB: 5_000,
} as const;

export const EVERY: Field = { id: "every", kind: "span", min: 1, max: 365 * DAY };

export const about = (id: Field["id"], value: unknown = "") => ({
  field: labelOf({ id }),
  id,
  value: String(value).slice(0, 60),
});

export function required(id: Field["id"], input: unknown): unknown {
  if (isBlank(input)) throw new Refusal("required", about(id));
  return input;
}

export const isRecord = (input: unknown): input is Record<string, unknown> =>
  v.is(v.record(v.string(), v.unknown()), input) && !Array.isArray(input);

/** With its keys spelt as in `known`. Any other key is refused. */
export function readRecord(input: unknown, known: readonly string[], id = "definition"): Record<string, unknown> {
  if (!isRecord(input)) throw new Refusal("badRequest", { id });
  const entries = Object.entries(input).map(([key, value]) => {
    const spelt = named(known, key);
    if (!spelt) throw new Refusal("unknownField", { id: key.slice(0, LIMITS.textLength), known: known.join(", ") });
    return [spelt, value] as const;
  });
  return Object.fromEntries(entries);
}

/** One line, with letters composed alike however they were typed. */
export function readName(input: unknown, id: Field["id"] = "name"): string {
  const name = String(readField({ id, kind: "text" }, required(id, input)))
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ");
  if (name.length > OWN_LIMITS.nameLength) throw new Refusal("tooLong", { ...about(id), limit: OWN_LIMITS.nameLength });
  return name;
}

/** An id is a key of plain objects and a part of paths, so it has no dot, and is nothing that every object has. */
export function readId(id: string): string {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_-]*$/u.test(id) || id.length > OWN_LIMITS.idLength || id in {} || id === "prototype")
    throw new Refusal("notAnId", { ...about("id", id), limit: OWN_LIMITS.idLength });
  return id;
}

/** A list, or text with commas between. Only the first can hold a name that has a comma. */
export function readList(id: Field["id"], input: unknown): string[] {
  const list: unknown[] = typeof input === "string" ? input.split(/[,;\n、，]/) : [input].flat();
  const names = [...new Set(list.filter((each) => !isBlank(each)).map((each) => readName(each, id)))];
  if (names.length > OWN_LIMITS.items) throw new Refusal("tooManyListed", { ...about(id), limit: OWN_LIMITS.items });
  return names;
}
