import type { Calendar } from "../core/calendar.js";
import type { Dice } from "../core/dice.js";
import type { Footprint } from "../core/distance.js";
import type { Injury, Modifier } from "../core/person.js";
import type { Refusal, Word } from "../core/refusal.js";
import type { Options, RuleSet } from "../core/rules.js";
import type { Library } from "./storage/library.js";
import type { Data } from "./storage/schemas.js";

/** A number on the host's sheet, as found: the application checks it. */
export interface HostValue {
  readonly path: string;
  readonly value: unknown;
  /** Someone who is transformed keeps it when they turn back. */
  readonly isKept?: boolean;
}

export interface ItemRecord {
  readonly id: string;
  readonly name: string;
  /** Equipped, or a talent. */
  readonly inUse: boolean;
  /** Where `inUse` is written, for an item that can be equipped and of which there is at least one. */
  readonly equipPath?: string;
  /** How many of it there are. Without this, one. */
  readonly quantity?: number;
  /** Its quantity on the sheet, if it has one, from which a supply can be counted. */
  readonly count?: { readonly path: string; readonly value: number };
  /** What each game's rules remember of it, by the game's id. */
  readonly notes?: Data;
  /** Armor's special features. */
  readonly features: readonly string[];
  readonly armor: number;
  /** Our switches on the item, by trait. They beat its name. */
  readonly switches: Data;
  readonly injury: Pick<Injury, "fatal" | "timeLimit" | "healTime" | "addedInPlay"> | null;
  readonly modifiers?: readonly Omit<Modifier, "item" | "name">[];
}

export interface Position {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
}

export interface TokenRecord {
  readonly uuid: string;
  readonly name: string;
  /** The UUID of its actor: the sidebar's if it is linked, and otherwise its own. */
  readonly actor: string;
  /** The sidebar's actor that an unlinked token is made from. */
  readonly pattern: string | null;
  readonly scene: string;
  readonly hidden: boolean;
  /** Its nameplate is shown to everyone, always or on hovering. */
  readonly showsName?: boolean;
  readonly position: Position;
  readonly elevationMetres: number;
  readonly footprint: Footprint;
  /** Our behaviours on the regions that it stands in. */
  readonly behaviours: readonly string[];
  /** Those on the regions that it is above or below. From Foundry 14, it is above one at whose top it is. */
  readonly stacked?: readonly string[];
}

/** One actor's place in a combat. One that has not started, or has been stepped back to before that, is in round 0. */
export interface TurnRecord {
  readonly actor: string;
  readonly combat: string;
  /** The scene of the combat and then that of the token, where they have one. */
  readonly scenes: readonly string[];
  readonly round: number;
  /** Where their turn in this round lies, seen from the tracker. */
  readonly stage: "ahead" | "current" | "behind";
  readonly defeated: boolean;
}

/** What can be told of an actor without building or reading it. */
export interface Listing {
  readonly uuid: string;
  readonly isSynthetic: boolean;
  /** A player character in the sidebar. */
  readonly isPlayer: boolean;
  /** A player owns it. Once players have characters assigned, what everyone owns by default does not count. */
  readonly isPlayed: boolean;
  /** Null for all but vehicles. */
  readonly occupants: readonly string[] | null;
  /** Our flags. Of an unlinked token, only those that it does not inherit. */
  readonly flags: Data;
}

/** A ship's numbers on the host's sheet, as found. */
export interface VesselFacts {
  readonly hull: unknown;
  readonly maxHull: unknown;
  readonly modules: readonly (Pick<ItemRecord, "name" | "switches"> & { readonly enabled: boolean })[];
}

export interface SheetRecord {
  readonly uuid: string;
  readonly name: string;
  readonly kind: "person" | "vehicle" | "vessel" | "other";
  /** The actor that they have been transformed into. It has their numbers, their icons and the items that they use. */
  readonly form?: string;
  /** It is an unlinked token that has been transformed in place. */
  readonly isInForm?: boolean;
  readonly vessel?: VesselFacts;
  /** The vessel that their crew position names. It is a job, and does not say where they are. */
  readonly postedTo?: string;
  readonly isPlayer: boolean;
  /** Everyone at the table may see what happens to it, unless its token is hidden. */
  readonly isPublic: boolean;
  /** It has tokens, and none of them is linked to it. */
  readonly hasOnlyUnlinkedTokens: boolean;
  /** The scenes on which it has a token. */
  readonly scenes: readonly string[];
  /** It has Foundry's dead status. */
  readonly markedDead: boolean;
  /** An unlinked token's own actor. */
  readonly isSynthetic: boolean;
  /** Players, by user id. */
  readonly owners: readonly string[];
  readonly isPlayed: Listing["isPlayed"];
  readonly hp: HostValue & { readonly max: unknown };
  /** The stats that the host's sheet has, by id. */
  readonly stats: Readonly<Record<string, HostValue>>;
  readonly system: unknown;
  /** Our flags. */
  readonly flags: Data;
  readonly items: readonly ItemRecord[];
  /** The badges on its token. */
  readonly badges: readonly string[];
}

/** An actor, with what the scenes and the tracker say of it. */
export interface ActorRecord extends SheetRecord {
  /** The sidebar's pattern for unlinked tokens, which is nowhere itself. */
  readonly isPattern: boolean;
  /** On the scenes that have been read. */
  readonly tokens: readonly TokenRecord[];
  /** In every combat, whether it counts or not. */
  readonly turns: readonly TurnRecord[];
}

export interface SceneRecord {
  readonly uuid: string;
  readonly name: string;
  readonly active: boolean;
  /** Our flag `place`. */
  readonly saved: unknown;
}

/** Our behaviour on a region. */
export interface RegionRecord {
  readonly uuid: string;
  readonly name: string;
  readonly scene: string;
  readonly enabled: boolean;
  readonly saved: unknown;
  /** The fields in which format 1 kept its conditions. */
  readonly fields: Data;
  readonly topMetres: number | null;
  readonly bottomMetres: number | null;
}

export interface SceneContents {
  readonly regions: readonly RegionRecord[];
  readonly tokens: readonly TokenRecord[];
}

/** Where a token would come to by a straight move. */
export interface Traced {
  readonly token: TokenRecord;
  /** Our behaviours on the regions that it would go through and leave again. */
  readonly crossed: readonly string[];
  /** A wall, or the edge of the map, stops it short. */
  readonly isBlocked: boolean;
}

/** A chat message. Its author can write anything on it. */
export interface MessageRecord {
  /** A user's id. */
  readonly author: string;
  /** Only a GM may see what it says. */
  readonly blind: boolean;
  /** Not every player is shown it. */
  readonly isWhispered?: boolean;
  /** The host's own roll, if it has one. */
  readonly roll: unknown;
}

export interface UserRecord {
  readonly id: string;
  readonly name: string;
  readonly isGM: boolean;
  readonly isOnline: boolean;
  /** What the host keeps for each user, such as a share of the Darkness Points, by id. */
  readonly stats: Readonly<Record<string, HostValue>>;
}

export interface Settings {
  /** With the GM's own hazards. */
  readonly rules: RuleSet;
  readonly library: Library;
  readonly options: Options;
  readonly leapSeconds: number;
  /** The world's status effects that a hazard can give. */
  readonly statuses: () => readonly { readonly id: string; readonly name: string }[];
  /** In the language of this window. */
  readonly say: (word: Word) => string;
  readonly calendar: Calendar;
}

/** What the application reads. Every call sees the documents as they are now. */
export interface Table {
  readonly worldId: string;
  /** The host has an item type for injuries. */
  readonly keepsInjuries: boolean;
  worldTime(): number;
  settings(): Settings;
  /** The player characters, the vehicles and whoever has a flag of ours. The same array until one of them changes. */
  directory(): readonly Listing[];
  /** Builds an unlinked token's actor, which is costly. */
  sheet(uuid: string): SheetRecord | undefined;
  /** The same array until a scene changes. */
  scenes(): readonly SceneRecord[];
  /** Those of every scene. Each is the same object until a region changes. */
  regions(): readonly RegionRecord[];
  /** The same object until something on that scene changes. */
  contents(scene: string): SceneContents;
  /** The active combat's first, and each combat's in the order of its turns. */
  combatants(): readonly TurnRecord[];
  /** `by` is in metres east, south and up. It moves nothing. */
  readonly trace: (token: TokenRecord, by: Readonly<Record<"x" | "y" | "z", number>>) => Traced;
  users(): readonly UserRecord[];
  message(uuid: string): MessageRecord | undefined;
  exists(uuid: string): boolean;
  valueAt(uuid: string, path: string): unknown;
  hasBadge(actor: string, badge: string): boolean;
  /** A document's stored data, whole. */
  sourceOf(uuid: string): Data;
  /** Where an injury's item keeps these two. */
  readonly injuryPaths: Readonly<Record<"fatal" | "healTime", string>>;
  /** The data of a new host item for an injury. */
  injuryItem(injury: Injury): Data;
  spanText(seconds: number): string;
  /** One of our world settings: `head`, `writer`, `library` or a ledger slot. Empty until first written. */
  saved(key: string): Data;
}

export interface Patch {
  readonly uuid: string;
  readonly values: Data;
}

/** Marks a write to the clock. Foundry hands it to every window along with the new time. */
export interface OurStep {
  readonly operation: string;
  /** The length of that operation's step. */
  readonly seconds: number;
}

/**
 * What the application writes. Each promise settles when the local documents show the change, or when the host or
 * another module has refused or altered it without a word.
 */
export interface Store {
  save(key: string, data: Data): Promise<void>;
  /** In as few requests as the documents allow. */
  update(patches: readonly Patch[]): Promise<void>;
  createItem(actor: string, data: Data): Promise<void>;
  remove(uuid: string): Promise<void>;
  setBadge(actor: string, badge: string, shown: boolean): Promise<void>;
  /** Walls stop a walk, and not a jump. */
  moveToken(uuid: string, to: Position, how: "walk" | "jump"): Promise<void>;
  advanceTime(seconds: number, mark: OurStep): Promise<void>;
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
  /** A note that outlasts a reload of this window, and that no other browser sees. */
  recall(): unknown;
  remember(note: Data): void;
}

export interface Ports {
  readonly table: Table;
  readonly store: Store;
  readonly wire: Wire;
  readonly dice: Dice;
  /** Tells this user of a fault that no request of theirs is waiting on. */
  warn(warning: Refusal): void;
  /** Records an error of ours, with its stack. */
  log(error: unknown): void;
}

export function positionOf(table: Table, token: string): Position {
  const at = (path: string) => Number(table.valueAt(token, path));
  return { x: at("x"), y: at("y"), elevation: at("elevation") };
}
