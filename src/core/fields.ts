import { LIMITS } from "./limits.js";
import { readQuantity, tidy, type Units } from "./quantity/amount.js";
import { Refusal, type Word, type Words } from "./refusal.js";
import { readSpan, type SpanContext } from "./quantity/span.js";
import { wordFor, type TextIn } from "./texts.js";

export type Value = boolean | number | string;
export type Values = Readonly<Record<string, Value>>;

export interface Named {
  /** Also names its label, `field.<id>`, and its options, `option.<id>.<option>`. */
  readonly id: TextIn<"field">;
  /** Stands in for that label. */
  readonly label?: Word;
  /** Used when nothing is given. Without it the field is required, unless it is `optional`. */
  readonly initial?: Value;
  readonly optional?: boolean;
  /** In an action that players may take too: they are not asked for it, and cannot give it. */
  readonly gmOnly?: boolean;
  /** Only a condition has this. It is zero for the value at which the condition is off. */
  severity?(value: Value): number;
}
export interface Range {
  readonly min: number;
  readonly max: number;
}
export interface NumberField extends Named, Range {
  readonly kind: "number";
  readonly whole?: boolean;
  readonly units?: Units;
  /** A typed "+10" or "-3" changes the present value. */
  readonly relative?: boolean;
}

/** One thing that a user can type or pick. Forms are drawn from these, and all input is read through them. */
export type Field =
  | NumberField
  | (Named & Range & { readonly kind: "span"; readonly suggestions?: readonly number[] })
  | (Named & { readonly kind: "choice"; readonly options: readonly string[] })
  | (Named & { readonly kind: "flag" | "text" | "person" });

export const wholeNumber = <Id extends TextIn<"field">>(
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

export const labelOf = (field: { readonly id: string; readonly label?: Word }): Word =>
  field.label ?? wordFor(`field.${field.id}`);

const show = (input: unknown) =>
  typeof input === "string" ? input : typeof input === "number" ? String(input) : (JSON.stringify(input) ?? "");

const aboutOf = (field: Field, input: unknown): Words => ({
  field: labelOf(field),
  id: field.id,
  value: show(input).slice(0, 40),
});

const bare = (name: string) => tidy(name).replace(/[ _-]/g, "");

/** Finds a name, or something by its id, whatever the letter case and spacing that it was typed with. */
export const named = <T extends string | { readonly id: string }>(list: readonly T[], id: string): T | undefined =>
  list.find((each) => bare(typeof each === "string" ? each : each.id) === bare(id));

const YES = ["true", "1", "on", "yes", "ja", "oui", "sí", "si", "sim"];
const NO = ["false", "0", "off", "no", "none", "nein", "aus", "nej", "av", "non", "não"];

/** What "off" means for a flag, a choice with "none" or a condition. Other fields cannot be off. */
export function offValue(field: Field): Value | undefined {
  if (field.kind === "flag") return false;
  if (field.kind === "choice")
    return field.options.find((option) => option === "none" || field.severity?.(option) === 0);
  return [0, 1].find((value) => field.severity?.(value) === 0);
}

function readOff(field: Field, word: string, about: Words): Value | undefined {
  const off = NO.includes(word) ? offValue(field) : undefined;
  if (off !== 1 || field.kind !== "number" || field.min > 0) return off;
  // Where 1 is normal, as for gravity, 0 is a value of its own, and "off" or "none" could mean either.
  if (word === "0") return 0;
  if (word === "false") return off;
  throw new Refusal("ambiguousOff", about);
}

function inRange(field: Field & Range, value: unknown, about: Words): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw new Refusal("notANumber", about);
  if (value < 0 && field.min >= 0) throw new Refusal("negative", about);
  if (value < field.min || value > field.max) {
    const bound = (limit: number): Word => (field.kind === "span" ? { seconds: limit } : limit);
    throw new Refusal("outOfRange", { ...about, min: bound(field.min), max: bound(field.max) });
  }
  if (field.kind === "number" && field.whole && !Number.isInteger(value)) throw new Refusal("notWhole", about);
  return value;
}

export function readField(field: Field, input: unknown, context: SpanContext = {}): Value {
  const about = aboutOf(field, input);
  if (typeof input === "string" && input.length > LIMITS.textLength) {
    throw new Refusal("tooLong", { ...about, limit: LIMITS.textLength });
  }
  const word = tidy(show(input));
  const off = field.kind === "choice" && named(field.options, word) ? undefined : readOff(field, word, about);
  if (off !== undefined) return off;
  switch (field.kind) {
    case "number":
      return inRange(field, typeof input === "string" ? readQuantity(input, field.units ?? {}, about) : input, about);
    case "span":
      return inRange(field, typeof input === "string" ? readSpan(input, about, context) : input, about);
    case "flag":
      if (!YES.includes(word)) throw new Refusal("notAFlag", about);
      return true;
    case "choice": {
      const option = named(field.options, word);
      if (option === undefined) throw new Refusal("notAnOption", { ...about, options: field.options.join(", ") });
      return option;
    }
    default:
      if (typeof input !== "string") throw new Refusal("notText", about);
      return input.trim();
  }
}

export const readNumber = (field: Field & Range, input: unknown, context?: SpanContext): number =>
  Number(readField(field, input, context));

const isChange = (field: Field, input: unknown): field is NumberField =>
  field.kind === "number" && field.relative === true && typeof input === "string" && /^[+-]/.test(tidy(input));

function readChange(field: NumberField, input: unknown, present: number): number {
  const about = aboutOf(field, input);
  const value = present + readNumber({ ...field, min: -Infinity, max: Infinity }, input);
  if (value < 0 && field.min >= 0) throw new Refusal("notThatMany", { ...about, present });
  return inRange(field, value, about);
}

export const isBlank = (input: unknown): boolean =>
  input === undefined || input === null || (typeof input === "string" && !input.trim());

function fieldNamed(fields: readonly Field[], id: string): Field {
  const field = named(fields, id);
  if (!field)
    throw new Refusal("unknownField", { id: id.slice(0, 40), known: fields.map((each) => each.id).join(", ") });
  return field;
}

/** Reads a whole form: unknown names are refused, and so are blanks that have no initial value. */
export function readFields(
  fields: readonly Field[],
  input: Readonly<Record<string, unknown>>,
  context?: SpanContext,
): Values {
  const initial = fields.flatMap((field) => (field.initial === undefined ? [] : [[field.id, field.initial] as const]));
  const values = { ...Object.fromEntries(initial), ...mergeFields(fields, {}, input, context) };
  const missing = fields.find((field) => !field.optional && values[field.id] === undefined);
  if (missing) throw new Refusal("required", { field: labelOf(missing), id: missing.id });
  return values;
}

/** Lays the named values over `values`; a blank removes one. */
export function mergeFields(
  fields: readonly Field[],
  values: Values,
  input: Readonly<Record<string, unknown>>,
  context?: SpanContext,
): Values {
  const merged = new Map(Object.entries(values));
  for (const [id, given] of Object.entries(input)) {
    const field = fieldNamed(fields, id);
    if (isBlank(given)) merged.delete(field.id);
    else if (isChange(field, given)) merged.set(field.id, readChange(field, given, Number(merged.get(field.id) ?? 0)));
    else merged.set(field.id, readField(field, given, context));
  }
  return Object.fromEntries(merged);
}

/** Several lines. */
export function readNoteText(input: unknown, id: Field["id"] = "notes"): string {
  const about = aboutOf({ id, kind: "text" }, input);
  if (typeof input !== "string") throw new Refusal("notText", about);
  if (input.length > LIMITS.notesLength) throw new Refusal("tooLong", { ...about, limit: LIMITS.notesLength });
  return input.trim();
}

/** A value as it stands in a sentence. That of a switch needs no word. */
export function valueWord(field: Field, value: Value | undefined): Word {
  if (value === undefined || typeof value === "boolean") return "";
  if (field.kind === "span") return { seconds: Number(value) };
  return field.kind === "choice" ? wordFor(`option.${field.id}.${value}`) : value;
}
