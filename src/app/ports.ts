import type { Dice } from "../core/dice.js";
import type { Injury, Modifier } from "../core/person.js";
import type { Refusal } from "../core/refusal.js";
import type { Options, RuleSet } from "../core/rules.js";

export type Data = Readonly<Record<string, unknown>>;

/** A number on the host's sheet, as found: the application checks it. */
export interface HostValue {
  readonly path: string;
  readonly value: unknown;
}

export interface ItemRecord {
  readonly id: string;
  readonly name: string;
  /** Equipped, or a talent. */
  readonly inUse: boolean;
  /** Armor's special features. */
  readonly features: readonly string[];
  readonly armor: number;
  /** Our switches on the item, by trait. They beat its name. */
  readonly switches: Data;
  readonly injury: Pick<Injury, "fatal" | "timeLimit" | "healTime" | "addedInPlay"> | null;
  readonly modifiers?: readonly Omit<Modifier, "item" | "name">[];
}

export interface TokenRecord {
  readonly uuid: string;
  readonly scene: string;
  readonly hidden: boolean;
  readonly elevationMetres: number;
  /** Our behaviours on the regions that it stands in. */
  readonly behaviours: readonly string[];
}

export interface TurnRecord {
  readonly combat: string;
  readonly scene: string | null;
  /** The latest round in which this actor's turn has begun. */
  readonly round: number;
  readonly isCurrent: boolean;
  /** Their turn in the present round is still to come. */
  readonly isWaiting: boolean;
  /** Changes whenever the tracker moves. */
  readonly position: string;
}

export interface ActorRecord {
  readonly uuid: string;
  readonly name: string;
  readonly kind: "person" | "vehicle" | "other";
  readonly isPlayer: boolean;
  /** Everyone at the table may see what happens to it, unless its token is hidden. */
  readonly isPublic: boolean;
  /** The sidebar's pattern for unlinked tokens, which is nowhere itself. */
  readonly isTemplate: boolean;
  /** An unlinked token's own actor. */
  readonly isSynthetic: boolean;
  /** Players, by user id. */
  readonly owners: readonly string[];
  readonly hp: HostValue & { readonly max: unknown };
  /** The stats that the host's sheet has, by id. */
  readonly stats: Readonly<Record<string, HostValue>>;
  readonly system: unknown;
  /** Our flags. */
  readonly flags: Data;
  readonly items: readonly ItemRecord[];
  /** The badges on its token. */
  readonly badges: readonly string[];
  readonly tokens: readonly TokenRecord[];
  /** Null outside a started combat. */
  readonly turn: TurnRecord | null;
}

export type PlaceRecord = { readonly uuid: string; readonly name: string } & (
  | { readonly kind: "scene"; readonly active: boolean; readonly saved: unknown }
  | {
      readonly kind: "region";
      readonly scene: string;
      readonly enabled: boolean;
      /** The behaviour's fields, by condition. Blank where it says nothing. */
      readonly conditions: Data;
      readonly topMetres: number | null;
    }
);

export interface UserRecord {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
  readonly isOnline: boolean;
  /** Null where the host has no Darkness Points. */
  readonly darkness: HostValue | null;
}

export interface Settings {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly leapSeconds: number;
}

/** What the application reads. Every call sees the documents as they are now. */
export interface Table {
  readonly worldId: string;
  /** The host has an item type for injuries. */
  readonly keepsInjuries: boolean;
  worldTime(): number;
  settings(): Settings;
  actors(): readonly ActorRecord[];
  places(): readonly PlaceRecord[];
  users(): readonly UserRecord[];
  exists(uuid: string): boolean;
  valueAt(uuid: string, path: string): unknown;
  /** A document's stored data, whole. */
  sourceOf(uuid: string): Data;
  /** The data of a new host item for an injury. */
  injuryItem(injury: Injury): Data;
  spanText(seconds: number): string;
  /** One of our world settings: `head`, `writer` or a ledger slot. Empty until first written. */
  saved(key: string): Data;
}

export interface Patch {
  readonly uuid: string;
  readonly values: Data;
}

/** What the application writes. Each promise settles when the local documents show the change. */
export interface Store {
  save(key: string, data: Data): Promise<void>;
  /** In as few requests as the documents allow. */
  update(patches: readonly Patch[]): Promise<void>;
  createItem(actor: string, data: Data): Promise<void>;
  remove(uuid: string): Promise<void>;
  setBadge(actor: string, badge: string, shown: boolean): Promise<void>;
  advanceTime(seconds: number): Promise<void>;
  /** Creates the chat message with this id, or rewrites it. */
  putCard(id: string, card: string): Promise<void>;
}

/** This window, and its line to the others. */
export interface Wire {
  readonly userId: string;
  activeGM(): string | null;
  send(message: unknown): void;
  /** `sender` is the server's word for who sent it. */
  listen(handler: (message: unknown, sender: string) => void): void;
  wait(milliseconds: number): Promise<void>;
  /** Sixteen random letters and digits. */
  newId(): string;
}

export interface Ports {
  readonly table: Table;
  readonly store: Store;
  readonly wire: Wire;
  readonly dice: Dice;
  /** Tells this user of trouble that no request of theirs is waiting on. */
  warn(trouble: Refusal): void;
}
