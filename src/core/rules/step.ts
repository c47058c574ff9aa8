import type { Dice, Roller } from "../dice.js";
import type { Footprint } from "../distance.js";
import type { Happening } from "../events.js";
import type { RuleSet } from "./rule-set.js";

export interface InjuryTable {
  /** 66 for tens and ones from two D6; otherwise the sides of one die. */
  readonly die: number;
  readonly rows: readonly {
    readonly from: number;
    readonly to: number;
    readonly name: string;
    readonly template: string | null;
  }[];
}

/** The table's choices. */
export interface Options {
  readonly turnSeconds: number;
  readonly naturalRecovery: boolean;
  /** Cold and radiation can deal a critical injury. */
  readonly hazardInjuries: boolean;
  readonly injuryTable: InjuryTable | null;
  /** As in a forecast, nobody will better a roll, so a rule need not leave it open. */
  readonly rollsStand?: boolean;
  /** The surroundings are hidden from players, so nothing that a rule leaves on a sheet may be named after them. */
  readonly secret?: boolean;
}

export interface Context {
  readonly rules: RuleSet;
  readonly options: Options;
  readonly dice: Dice;
  /** Tells the ids that are given out in this operation from those of any other. */
  readonly operation?: string;
  /** Nothing may be done to them, as to the exempt. */
  readonly isSpared?: (uuid: string) => boolean;
  /** They are in a vehicle. */
  readonly isSeated?: (uuid: string) => boolean;
  /** Of a person or a vehicle that has a token where it is. */
  readonly footprintOf?: (uuid: string) => Footprint | undefined;
}

/** One moment, as a rule sees it. */
export interface Step extends Context {
  readonly dice: Roller;
  readonly at: number;
  /** Just after an undo: people take on their surroundings without the effects of entering them. */
  readonly entryForgiven: boolean;
  report(who: { readonly uuid: string }, happening: Happening): void;
}
