// Equipment protects nobody. It is what a dialog starts with while it is at hand, such as a medkit or a tent.
import type { TextKey } from "../../core/texts.js";
import type { ItemRecord } from "../ports.js";
import { plainName } from "./gear.js";

export interface EquipmentKind<Id extends string = string> {
  /** Also names its switch on an item. */
  readonly id: Id;
  readonly label: TextKey;
  readonly names: readonly string[];
  /** A vessel's module can be one. */
  readonly fitsVessel?: boolean;
}

const WORDS_IN_NAME = 4;

/** Each run of whole words, so that "3 M-doses" and "Advanced med kit" are known, and "Stim dose" is not. */
function phrasesIn(name: string): string[] {
  const words = (name.replace(/\(.*?\)/g, " ").match(/[\p{L}\p{M}]+/gu) ?? []).map(plainName);
  return words.flatMap((_, from) =>
    words.slice(from, from + WORDS_IN_NAME).map((_word, more) => words.slice(from, from + more + 1).join("")),
  );
}

export function isNamedAs({ names }: EquipmentKind, name: string): boolean {
  const phrases = phrasesIn(name);
  return names.map(plainName).some((known) => phrases.includes(known) || phrases.includes(`${known}s`));
}

/** Our switch on an item beats its name. */
export const countsAs = (kind: EquipmentKind, { name, switches }: Pick<ItemRecord, "name" | "switches">): boolean =>
  Boolean(switches[kind.id] ?? isNamedAs(kind, name));

/** Equipped or not. */
export const isCarried = ({ equipPath }: Pick<ItemRecord, "equipPath">): boolean => equipPath !== undefined;
