import type { TextIn, TextKey } from "./texts.js";

/** A value in a sentence: plain text, a number, a language key, or a length of time. Translated on display. */
export type Word = string | number | { readonly key: TextKey } | { readonly seconds: number };
export type Words = Readonly<Record<string, Word>>;

/** Something that the rules or the input do not allow. `code` names its sentence in the language file. */
export class Refusal extends Error {
  constructor(
    readonly code: TextIn<"refusal">,
    readonly words: Words = {},
  ) {
    super(`${code} ${JSON.stringify(words)}`);
  }
}

/** Runs `read`, and hands back a refusal as a value. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
