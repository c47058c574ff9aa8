import * as v from "valibot";
import type { Happening } from "../events.js";
import type { Field, Value, Values } from "../fields.js";
import type { StatId, TraitId } from "../names.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { Stat, Step } from "../rules.js";
import { ruleState } from "../state.js";
import { unchecked, wordFor, type TextIn } from "../texts.js";
import type { Harm } from "./harm.js";
import { ruleId } from "./ids.js";

/** A hazard of the GM's own. It is data, and `readDefinition` alone makes one. */
export interface Definition {
  /** Also the id of its condition. */
  readonly id: string;
  /** Empty for one that `simpleRule` has made, which goes by its texts. */
  readonly name: string;
  /** The name of one of our pictures, or the path of an image. */
  readonly icon: string;
  /** Seconds between strikes. */
  readonly every: number | "turn";
  readonly onEntering: boolean;
  /** D6, of which each six is a point. It has at most one of this and `damage`. */
  readonly pool?: number;
  readonly damage?: number | string;
  readonly grows: boolean;
  /** The id of one of the world's status effects. */
  readonly status?: string;
  /** The seconds for which its effect outlasts a strike. Without this, that ends with the exposure. */
  readonly lasts?: number;
  /** For the player whom it strikes. */
  readonly text?: string;
  readonly stopsHealing: boolean;
  /** The ids of traits. */
  readonly protectedBy: readonly string[];
  /** The names of items that protect. */
  readonly items: readonly string[];
  /** It is hidden from players wherever it is. */
  readonly hidden?: boolean;
  readonly notes?: string;
  /** The fields that its game adds. */
  readonly [field: string]: Value | readonly string[] | undefined;
}

/** One strike, with all that its game needs to know. It is flat, so that an open roll can keep it as its details. */
export type Strike = Values &
  Harm & {
    readonly hazardId: string;
    readonly hazardName: string;
    readonly perTurn: boolean;
    /** It has an effect, which the card announces unless that is only a text. */
    readonly affects?: boolean;
    readonly announces?: boolean;
    readonly lasts?: number;
    readonly text?: string;
  };

/** A setting that only one game has, such as a Crit Rating. */
export type KitField = Field & {
  /** Without this, it always has a bearing. */
  matters?(settings: Values): boolean;
  /** With this set, a hazard needs no damage. */
  readonly harms?: boolean;
  /** The form offers it only for a hazard that does damage. */
  readonly ofDamage?: boolean;
  /** The form offers it only where the sheet has this stat. */
  readonly stat?: StatId;
  /** It names a number on the sheet, which the form helps to pick. */
  readonly isPath?: boolean;
};

/** A clause of the sentence that reads a hazard back. */
export interface Clause {
  readonly key: TextIn<"readBack">;
  readonly words?: Readonly<Record<string, Word>>;
}

/** What a game brings to the GM's own hazards. */
export interface HazardKit {
  /** Each has an initial value, or is optional. */
  readonly fields: readonly KitField[];
  /** The traits that can be chosen to protect, beside a vehicle's shelter. */
  readonly protections: readonly TraitId[];
  /** Definitions with no name. That is the text `example.<id>`. */
  readonly examples: readonly (Partial<Definition> & { readonly id: TextIn<"example"> })[];
  /** Whom the form's odds are for, unless the GM picks someone. */
  readonly typical: Pick<Person, "hp" | "stats">;
  needs(settings: Values): readonly StatId[];
  /** A strike can be avoided. Without this, any can. */
  hasTest?(settings: Values): boolean;
  /** Its damage is never a pool of which the sixes count, as far as the form goes. */
  readonly sumsOnly?: boolean;
  /** Turns what a macro may give, beyond its fields, into those. */
  spell?(given: Readonly<Record<string, unknown>>): Readonly<Record<string, unknown>>;
  /** The numbers that a hazard with these settings reads from the sheet, beyond the game's stats. */
  reads?(settings: Values): readonly Stat[];
  /** Makes the test, if there is one, and unless that is passed, deals the harm and calls `afflict`. */
  strike(person: Person, strike: Strike, step: Step): Person;
  /** No further strike could change anything. */
  foregone?(person: Person, strike: Strike): boolean;
  describe(settings: Values, hasDamage: boolean): readonly Clause[];
}

/** The name is in the line's words, so that the card still reads once the hazard has been deleted. */
export const strikeLine = (kind: Happening["kind"], { hazardId, hazardName }: Strike): Happening => ({
  kind: kind === "ownHarm" && !hazardName ? unchecked<Happening["kind"]>(hazardId) : kind,
  words: { hazardName: hazardName || wordFor(`hazard.${hazardId}`) },
  // It names the surroundings, so it is kept from a player even where it follows from their prayer.
  concerns: [],
  routine: unchecked<TextIn<"hazard">>(ruleId(hazardId, hazardName)),
});

/** The hazard of the GM's own that keeps them from healing. */
export const healingStopper = ruleState(
  "healingStopper",
  v.nullable(v.object({ id: v.string(), name: v.string() })),
  null,
);

export const healingStoppedBy = (person: Person): Word | undefined => healingStopper.of(person)?.name;
