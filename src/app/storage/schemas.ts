import * as v from "valibot";
import { unchecked, type TextKey } from "../../core/texts.js";

export const finite = v.pipe(v.number(), v.finite());
export const values = v.record(v.string(), v.union([v.boolean(), finite, v.string()]));
/** The name of a text, as stored or sent. An add-on has texts of its own, so any name will do. */
export const textName = <Name extends string>() => v.pipe(v.string(), v.transform(unchecked<Name>));
export const word = v.union([
  v.string(),
  finite,
  v.object({ key: textName<TextKey>() }),
  v.object({ seconds: finite }),
]);
export const words = v.record(v.string(), word);
export const data = v.record(v.string(), v.unknown());

export type Data = Readonly<Record<string, unknown>>;

/** By supply. One that is left out is not counted. */
export const amounts = v.record(v.string(), finite);
