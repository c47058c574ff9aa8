import * as v from "valibot";
import type { TextIn } from "../../core/texts.js";
import { finite, textName, word, words } from "./schemas.js";

export const phraseSchema = v.object({ key: textName<TextIn<"change">>(), words: v.optional(words) });

/** What an operation changed about a place, a stock or some people: "Freighter: decompression". */
export const newsSchema = v.object({
  /** The first few of the `count` whom the same happened to. */
  names: v.array(word),
  count: finite,
  phrases: v.array(phraseSchema),
  /** The players who may be told. Null is all of them. */
  viewers: v.nullable(v.array(v.string())),
});

export type News = v.InferOutput<typeof newsSchema>;
export type Phrase = News["phrases"][number];
