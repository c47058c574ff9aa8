// Gives the compiler the English texts, so that a text that is missing does not compile.
import type english from "../lang/en.json";

type English = (typeof english)["HH"];

declare module "./core/texts.js" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Texts extends English {}
}
