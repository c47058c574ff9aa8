/** A value in a sentence: plain text, a number, a language key, or a length of time. Translated on display. */
export type Word = string | number | { readonly key: string } | { readonly seconds: number };
export type Words = Readonly<Record<string, Word>>;

/** Something that the rules or the input do not allow. `code` names its sentence in the language file. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly words: Words = {},
  ) {
    super(`${code} ${JSON.stringify(words)}`);
  }
}
