import type { ItemRecord, VesselFacts } from "../app/ports.js";
import type { Data } from "../app/storage/schemas.js";
import type { Injury } from "../core/person.js";

/** Where a game system keeps its own numbers. `Actor` and `Item` are Foundry's documents. */
export interface Host<Actor = unknown, Item = unknown> {
  /** The id of the game system. */
  readonly system: string;
  /** The id of the game that its worlds run, unless the GM chooses another. */
  readonly game?: string;
  /** By stat, with `hp` and `maxHp` among them. The GM's own mapping is laid over these. */
  paths(): Readonly<Record<string, string>>;
  /** Reads a stat, where the host has its own idea of a blank one. */
  readonly numberAt?: (actor: Actor, path: string) => unknown;
  /** The numbers that a hazard's save can add, which a GM then picks by name. */
  bonuses?(): readonly Readonly<Record<"id" | "name" | "label" | "path", string>>[];
  /** An actor with no hit points at their path is no person, whatever this says. */
  isPerson(actor: Actor): boolean;
  /** Where a transformation makes a second actor: the one that this was made from, and the form that this now has. */
  originalOf?(actor: Actor): Actor | undefined;
  formOf?(actor: Actor): Actor | undefined;
  /** Whether an unlinked token has been transformed in place, and so has hit points that it will leave behind. */
  isInForm?(actor: Actor): boolean;
  /** The paths of the stats that someone keeps when they leave a form, and that are written to both actors. */
  readonly keptPaths?: readonly string[];
  /** The statuses that it works out from a number, which a hazard cannot give. */
  readonly derivedStatuses?: readonly string[];
  /** Each actor must be written in an operation of its own. */
  readonly writesAlone?: boolean;
  isPlayer(actor: Actor): boolean;
  /** Everyone at the table may see what happens to it, unless its token is hidden. */
  isPublic(actor: Actor): boolean;
  /** Answers for an actor that is a ship, which is then a place. */
  vessel?(actor: Actor): VesselFacts | undefined;
  /** The UUID of the ship on which a person has a crew position. */
  postedTo?(actor: Actor): string | undefined;
  item(
    item: Item,
  ): Pick<ItemRecord, "inUse" | "equipPath" | "quantity" | "count" | "features" | "armor" | "injury" | "modifiers">;
  /** Whether an item of its kind can protect anyone. Without this, any can. */
  mayProtect?(item: Item): boolean;
  /** Whether it is a module of a ship. */
  isModule?(item: Item): boolean;
  /** The roll on one of its own chat messages, in the form that its game reads. */
  roll?(message: object): unknown;
  /** Present where injuries are items. */
  readonly injuries?: {
    readonly paths: Readonly<Record<"fatal" | "healTime", string>>;
    newItem(injury: Injury): Data;
  };
  /** By id, the paths of the numbers that it keeps for each user. */
  readonly userPaths?: Readonly<Record<string, string>>;
  /** The class of its own sheets, if `install` puts the panel into them. They then get no button in their header. */
  readonly sheetClass?: string;
  /** The class that fits our parts to those sheets. */
  readonly themeClass?: string;
  /** Called once, before `setup`, in a world that runs this system. */
  install?(): void;
}
