import type { Line } from "../app/cards/card.js";
import type { Command } from "../app/commands/index.js";
import type { GameLogic } from "../app/commands/game.js";
import type { EquipmentKind } from "../app/world/gear.js";
import type { Snapshot } from "../app/world/snapshot.js";
import type { Roll } from "../core/events.js";
import type { Values } from "../core/fields.js";
import type { OpenRoll, Person } from "../core/person.js";
import type { Vehicle } from "../core/vehicle.js";

/** One part of a person's panel, as markup. It draws nothing where it does not apply. */
export type PanelSection = (snapshot: Snapshot, person: Person) => string;

/** For `templates/action.hbs`. It either sends a command, or calls what `onOpen` has registered under a name. */
export type Button = { readonly label: string; /** It opens a form first. */ readonly asks?: boolean } & (
  { readonly send: Command } | { readonly open: string; readonly call: unknown }
);

/** The part of a card that is about one person or vehicle. */
export interface CardSubject {
  readonly uuid: string;
  readonly lines: readonly Pick<Line, "kind" | "words">[];
  /** No newer card in History is about them. */
  readonly isNewest: boolean;
}

/** Something that waits for the GM's word. */
export interface GameQuestion {
  readonly text: string;
  readonly buttons: readonly Button[];
}

/** The press of an action's button. */
export interface ActionCall {
  readonly targets: readonly string[];
  readonly action: string;
  readonly subject?: string;
  /** What its form starts with. */
  readonly values?: Values;
}

export interface ConsoleTab {
  /** Also names its label, `console.tab.<id>`. */
  readonly id: string;
  draw(snapshot: Snapshot): string;
}

/** How an open roll is shown. */
export interface OpenRollView {
  readonly name: string;
  /** What it comes to if it stands. */
  readonly outcome: string;
  readonly roll: Roll | null;
  /** Markup: the buttons for someone who may answer it, or a word for the others. */
  readonly controls: string;
}

/** What a game adds to a vehicle's sheet, and to the panel of those aboard. */
export interface VehicleViews {
  /** Short facts, beside its hit points. */
  facts(snapshot: Snapshot, vehicle: Vehicle): readonly string[];
  /** Markup for whoever may drive it. */
  driving(snapshot: Snapshot, vehicle: Vehicle): string;
  /** For the seat of someone whom this user owns. */
  seat(snapshot: Snapshot, person: Person): { readonly about: string; readonly buttons: readonly Button[] };
}

/** Something that the greeting asks a new world's GM to set up. */
export interface SetUpStep {
  readonly label: string;
  readonly text: string;
  readonly done: boolean;
  readonly buttons?: readonly Button[];
}

/** A game, whole. Nothing else in the module knows one game from another. */
export interface Game extends GameLogic {
  /** Worlds on a system with no game of its own run the first game that says this. */
  readonly suitsAnySystem?: boolean;
  readonly panel?: readonly PanelSection[];
  readonly consoleTabs?: readonly ConsoleTab[];

  cardButtons?(snapshot: Snapshot, subject: CardSubject): readonly Button[];
  /** Listed at the top of the console. */
  questions?(snapshot: Snapshot): readonly GameQuestion[];
  /** Without this, an open roll shows its dice and can only be accepted. */
  openRoll?(snapshot: Snapshot, person: Person, roll: OpenRoll): OpenRollView;
  /** What the form of one of its actions starts with, beyond its own `prefill`, and takes when an `other` person is chosen. */
  formValues?(snapshot: Snapshot, uuid: string, action: string, other?: string): Values;
  /** By action, a dialog of its own in place of the one that is drawn from the action's fields. */
  readonly dialogs?: Readonly<Record<string, (call: ActionCall) => Promise<unknown>>>;
  /** The kinds of equipment that an item's sheet offers as switches, beside the traits of the rules. */
  readonly equipment?: readonly EquipmentKind[];
  readonly vehicles?: VehicleViews;
  /** What a player can do about something that threatens their character just now. */
  gaugeButtons?(snapshot: Snapshot, uuid: string): readonly Button[];
  /** The small print on a player's gauge for a hazard, in place of the hazard's name. */
  gaugeNote?(person: Person, hazard: string): string | undefined;
  setUp?(snapshot: Snapshot): readonly SetUpStep[];
  /** Calls that it adds to the macro API. */
  readonly api?: Readonly<Record<string, (...args: never[]) => unknown>>;
  /** Called once, before `setup`, whichever game the world runs. */
  install?(): void;
}
