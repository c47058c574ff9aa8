import * as v from "valibot";
import type { Happening } from "../events.js";
import type { Field, Value, Values } from "../fields.js";
import type { StatId, TraitId } from "../names.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { Step } from "../rules.js";
import { ruleState } from "../state.js";
import { unchecked, wordFor, type TextIn } from "../texts.js";
import type { Harm } from "./harm.js";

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
  /** D6, of which each six is a point. It has either this or `damage`. */
  readonly pool?: number;
  readonly damage?: number | string;
  readonly grows: boolean;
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
  };

/** A setting that only one game has, such as a Crit Rating. */
export type KitField = Field & {
  /** Without this, it always has a bearing. */
  matters?(settings: Values): boolean;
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
  /** Makes the test, if there is one, and deals the harm. */
  strike(person: Person, strike: Strike, step: Step): Person;
  /** No further strike could change anything. */
  foregone?(person: Person, strike: Strike): boolean;
  describe(settings: Values): readonly Clause[];
}

/** The id of its hazard and its trait, which no rule's can clash with. */
export const ownId = (id: string): string => `own-${id}`;

/** One that has no name is a rule's, and keeps its own id. */
export const ruleId = (id: string, name: string): string => (name ? ownId(id) : id);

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
