import type { Data, ItemRecord } from "../app/ports.js";
import type { Injury } from "../core/person.js";
import type { RULE_SETS } from "../core/rule-sets.js";

/** Where a game system keeps its own numbers. */
export interface Host {
  readonly rules: keyof typeof RULE_SETS;
  /** By stat, with `hp` and `maxHp` among them. The GM's own mapping is laid over these. */
  paths(): Readonly<Record<string, string>>;
  /** Reads a stat, where the host has its own idea of a blank one. */
  readonly numberAt?: (actor: Actor.Implementation, path: string) => unknown;
  isPerson(actor: Actor.Implementation): boolean;
  isPlayer(actor: Actor.Implementation): boolean;
  isPublic(actor: Actor.Implementation): boolean;
  item(item: Item.Implementation): Pick<ItemRecord, "inUse" | "features" | "armor" | "injury" | "modifiers">;
  /** Whether an item of its kind can protect anyone. Without this, any can. */
  mayProtect?(item: Item.Implementation): boolean;
  /** May add to an update of an item, on the client that makes it. */
  readonly beforeItemUpdate?: (item: Item.Implementation, changed: object) => void;
  /** Present where injuries are items. */
  injuryItem?(injury: Injury): Data;
  /** A user's share of the Darkness Points. */
  readonly darknessPath?: string;
}
