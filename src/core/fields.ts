import { LIMITS } from "./limits.js";
import { readQuantity, readSpan, type Units } from "./quantity.js";
import { Refusal, type Word, type Words } from "./refusal.js";

export type Value = boolean | number | string;
export type Values = Readonly<Record<string, Value>>;

export interface Named {
  /** Also names its label, `field.<id>`, and its options, `option.<id>.<option>`. */
  readonly id: string;
  /** Used when nothing is given. Without it the field is required, unless it is `optional`. */
  readonly initial?: Value;
  readonly optional?: boolean;
  /** In an action that players may take too: they are not asked for it, and cannot give it. */
  readonly gmOnly?: boolean;
}
export interface Range {
  readonly min: number;
  readonly max: number;
}
export type NumberField = Named & Range & { readonly kind: "number"; readonly whole?: boolean; readonly units?: Units };

/** One thing that a user can type or pick. Forms are drawn from these, and all input is read through them. */
export type Field =
  | NumberField
  | (Named & Range & { readonly kind: "span"; readonly suggestions?: readonly number[] })
  | (Named & { readonly kind: "choice"; readonly options: readonly string[] })
  | (Named & { readonly kind: "flag" | "text" | "person" });

export const wholeNumber = <Id extends string>(
  id: Id,
  min: number,
  max: number,
  initial?: number,
): NumberField & { readonly id: Id } => ({
  id,
  kind: "number",
  whole: true,
  min,
  max,
  initial,
});

export const labelOf = (field: { readonly id: string }): Word => ({ key: `field.${field.id}` });

const show = (input: unknown) =>
  typeof input === "string" ? input : typeof input === "number" ? String(input) : (JSON.stringify(input) ?? "");

function readNumeric(field: Field & Range, input: unknown, about: Words): number {
  const fromText = (text: string) =>
    field.kind === "number" ? readQuantity(text, field.units ?? {}, about) : readSpan(text, about);
  const value = typeof input === "string" ? fromText(input) : input;
  if (typeof value !== "number" || !Number.isFinite(value)) throw new Refusal("notANumber", about);
  if (value < 0 && field.min >= 0) throw new Refusal("negative", about);
  if (value < field.min || value > field.max) {
    const bound = (limit: number): Word => (field.kind === "span" ? { seconds: limit } : limit);
    throw new Refusal("outOfRange", { ...about, min: bound(field.min), max: bound(field.max) });
  }
  if (field.kind === "number" && field.whole && !Number.isInteger(value)) throw new Refusal("notWhole", about);
  return value;
}

export function readField(field: Field, input: unknown): Value {
  const about = { field: labelOf(field), id: field.id, value: show(input).slice(0, 40) };
  if (typeof input === "string" && input.length > LIMITS.textLength) {
    throw new Refusal("tooLong", { ...about, limit: LIMITS.textLength });
  }
  const word = show(input).replace(/\s+/g, "").toLowerCase();
  switch (field.kind) {
    case "number":
    case "span":
      return readNumeric(field, input, about);
    case "flag":
      if (word !== "true" && word !== "false") throw new Refusal("notAFlag", about);
      return word === "true";
    case "choice": {
      const option = field.options.find((each) => each.toLowerCase() === word);
      if (option === undefined) throw new Refusal("notAnOption", { ...about, options: field.options.join(", ") });
      return option;
    }
    default:
      if (typeof input !== "string") throw new Refusal("notText", about);
      return input.trim();
  }
}

export const readNumber = (field: Field & Range, input: unknown): number => Number(readField(field, input));

export const isBlank = (input: unknown): boolean =>
  input === undefined || input === null || (typeof input === "string" && !input.trim());

function fieldNamed(fields: readonly Field[], id: string): Field {
  const field = fields.find((each) => each.id.toLowerCase() === id.trim().toLowerCase());
  if (!field)
    throw new Refusal("unknownField", { id: id.slice(0, 40), known: fields.map((each) => each.id).join(", ") });
  return field;
}

/** Reads a whole form: unknown names are refused, and so are blanks that have no initial value. */
export function readFields(fields: readonly Field[], input: Readonly<Record<string, unknown>>): Values {
  const initial = fields.flatMap((field) => (field.initial === undefined ? [] : [[field.id, field.initial] as const]));
  const values = { ...Object.fromEntries(initial), ...mergeFields(fields, {}, input) };
  const missing = fields.find((field) => !field.optional && values[field.id] === undefined);
  if (missing) throw new Refusal("required", { field: labelOf(missing), id: missing.id });
  return values;
}

/** Lays the named values over `values`; a blank removes one. */
export function mergeFields(
  fields: readonly Field[],
  values: Values,
  input: Readonly<Record<string, unknown>>,
): Values {
  const merged = new Map(Object.entries(values));
  for (const [id, given] of Object.entries(input)) {
    const field = fieldNamed(fields, id);
    if (isBlank(given)) merged.delete(field.id);
    else merged.set(field.id, readField(field, given));
  }
  return Object.fromEntries(merged);
}
