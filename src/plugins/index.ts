// `harsh-horizon/add-on`: the types of the two hooks, as docs/add-ons.md describes them.
import type { Line } from "../app/cards/card.js";
import type { command, requireGM, requireOwner, titled } from "../app/world/command.js";
import type { Title } from "../app/storage/ledger.js";
import type * as core from "../core/index.js";
import type { Game } from "./game.js";
import type { Host } from "./host.js";

export type { Command, GameCommands } from "../app/commands/index.js";
export type { Edit, EditGuard, Objection } from "../app/commands/game.js";
export type { Snapshot } from "../app/world/snapshot.js";
export type * from "./game.js";
export type * from "./host.js";

/** What one add-on is given to build with. */
export interface Toolkit<Actor = unknown, Item = unknown> {
  /** All of `harsh-horizon/core`. */
  readonly core: typeof core;
  /** For a game's own commands. */
  readonly commands: {
    readonly command: typeof command;
    readonly requireGM: typeof requireGM;
    readonly requireOwner: typeof requireOwner;
    readonly titled: typeof titled;
  };
  addRule(game: string, rule: core.Rule): void;
  addGame(game: Game): void;
  /** What it leaves out is as for a system that we know nothing of. */
  addHost(host: Pick<Host, "system"> & Partial<Host<Actor, Item>>): void;
}

/** The argument of the hook `harshHorizon.register`. If `add` throws, the module is named and none of it is added. */
export type Register<Actor = unknown, Item = unknown> = (
  moduleId: string,
  add: (toolkit: Toolkit<Actor, Item>) => void,
) => void;

export interface CommittedEvent extends Pick<Line, "kind" | "words" | "rolls" | "hp"> {
  /** The actor that it happened to, or null if this user may not know who that is. */
  readonly uuid: string | null;
}

/** The argument of the hook `harshHorizon.committed`. */
export interface Committed {
  readonly id: string;
  /** It took the last operation back. */
  readonly undo: boolean;
  /** Null where this user gets no card for it. */
  readonly title: Title | null;
  /** Those that this user may know. Of a long span, what stood out and the last of the routine. */
  readonly events: readonly CommittedEvent[];
}
