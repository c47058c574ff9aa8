import { readNumber, type NumberField } from "../../core/fields.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import { dataAt, read } from "../../foundry/documents.js";

export function valueOn(actor: object, field: NumberField, path: string): number | Refusal {
  const value = read(actor, path);
  if (typeof value !== "number" && typeof value !== "string") return new Refusal("noNumberThere");
  return orRefusal(() => readNumber(field, value));
}

/** Free-form sheets keep many of their numbers as text, such as "12" or "65 kg". */
const looksNumeric = (value: unknown) =>
  typeof value === "number" || (typeof value === "string" && /^\s*-?\d[\d.,]*\s*\p{L}*\s*$/u.test(value));

/** Every path at which the host keeps a number for this actor. */
export function numberPaths(actor: Actor.Implementation | undefined): string[] {
  const values = foundry.utils.flattenObject(dataAt(actor?.toObject() ?? {}, "system"));
  return Object.entries(values).flatMap(([path, value]) => (looksNumeric(value) ? `system.${path}` : []));
}

/**
 * Paths are copied from roll formulas and macros, so "@health.value" and "actor.system.health.value" are one. A short
 * name such as "@con" stands for "system.attributes.con.value", where that is the only one of `known` that it fits.
 */
export function fullPath(typed: unknown, known: readonly string[]): string {
  const short = typeof typed === "string" ? typed.trim().replace(/^(@|actor\.)/, "") : "";
  if (!short || short.startsWith("flags.")) return short;
  if (short.startsWith("system.")) return known.includes(`${short}.value`) ? `${short}.value` : short;
  const endings = [`.${short}`, `.${short}.value`].map((ending) => ending.toLowerCase());
  const [only, ...others] = known.filter((path) => endings.some((ending) => path.toLowerCase().endsWith(ending)));
  return only && others.length === 0 ? only : `system.${short}`;
}
