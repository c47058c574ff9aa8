import type { Word, Words } from "./refusal.js";
import type { TextIn } from "./texts.js";

export interface Roll {
  /** Names its label, `roll.<label>`. */
  readonly label?: TextIn<"roll">;
  /** The gear or talent that gave these dice. */
  readonly source?: Word;
  readonly sides: number;
  readonly faces: readonly number[];
  /** The dice count sixes, rather than add up. */
  readonly pool?: boolean;
}

export interface Happening {
  /** Names its sentence, `event.<kind>`. */
  readonly kind: TextIn<"event">;
  readonly words?: Words;
  readonly rolls?: readonly Roll[];
  /** The change in hit points: negative for damage. */
  readonly hp?: number;
  /** For something that recurs: the hazard under whose name a long card counts it. Others are always shown. */
  readonly routine?: TextIn<"hazard">;
  /** Those who did it or to whom it was done, by UUID. Their players learn of it even where all else is hidden. */
  readonly concerns?: readonly string[];
  /** It comes of a condition that is hidden from players. */
  readonly hidden?: boolean;
  /** It is for the GM and that person's players alone, even where its cause is hidden. */
  readonly confides?: boolean;
  /** The table has something to decide, so Pass time stops here. Its `kind` then also names `stop.<kind>`. */
  readonly stops?: boolean;
}

export interface Event extends Happening {
  readonly uuid: string;
  readonly at: number;
}

export const poolRoll = (faces: readonly number[], label?: Roll["label"]): Roll => ({
  label,
  sides: 6,
  faces,
  pool: true,
});
