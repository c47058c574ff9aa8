import * as v from "valibot";
import type { Values } from "../../core/fields.js";
import type { Gear } from "../../core/gear.js";
import type { RuleSet, Trait } from "../../core/rules.js";
import type { TextKey } from "../../core/texts.js";
import { flagPath } from "../module-id.js";
import type { ItemRecord } from "../ports.js";
import { values } from "../storage/schemas.js";

/** "Exo Shell", "exoshell" and "Exo-shell (worn)" are one name. */
export const plainName = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/\(.*?\)/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();

const byName = new WeakMap<RuleSet, Map<string, Trait[]>>();

/** The traits that an item has by its name or its features, before our switches have their say. */
export function recognised(rules: RuleSet, item: Pick<ItemRecord, "name" | "features">): Trait[] {
  let known = byName.get(rules);
  if (!known) {
    byName.set(rules, (known = new Map<string, Trait[]>()));
    for (const trait of rules.traits) {
      for (const name of (trait.names ?? []).map(plainName)) known.set(name, [...(known.get(name) ?? []), trait]);
    }
  }
  return [item.name, ...item.features].flatMap((name) => known.get(plainName(name)) ?? []);
}

export const notesPath = (game: string): string => flagPath(`notes.${game}`);

const notesSchema = v.pipe(v.string(), v.parseJson(), values);

export function readNotes(stored: unknown): Values {
  const notes = stored ? v.safeParse(notesSchema, stored) : undefined;
  return notes?.success ? notes.output : {};
}

/** The items that grant a trait, or would if they were equipped. */
export function gearIn(rules: RuleSet, items: readonly ItemRecord[]): Gear[] {
  return items.flatMap((item) => {
    const { id, name, inUse, quantity } = item;
    const stowable = item.equipPath !== undefined;
    if (!inUse && !stowable) return [];
    const named = recognised(rules, item);
    const traits = rules.traits.filter((trait) => item.switches[trait.id] ?? named.includes(trait)).map(({ id }) => id);
    return traits.length
      ? { id, name, traits, inUse, stowable, quantity, notes: readNotes(item.notes?.[rules.id]) }
      : [];
  });
}

// Equipment protects nobody. It is what a dialog starts with while it is at hand, such as a medkit or a tent.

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
