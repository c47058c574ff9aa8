import * as v from "valibot";
import type { Definition } from "../../core/own/kit.js";
import type { SupplyDefinition } from "../../core/own/supplies.js";
import { Refusal } from "../../core/refusal.js";
import type { RuleSet } from "../../core/rules.js";
import { decode, FORMAT } from "./format.js";
import { placeTerms, planSchema } from "./place.js";
import { data, values, type Data } from "./schemas.js";

/** The world setting. It is no part of the ledger's head, which is copied into every operation. */
export const LIBRARY = "library";

export const LIBRARY_NAME = { key: "library.name" } as const;

const presetSchema = v.object({ name: v.string(), conditions: values, schedule: planSchema, ...placeTerms });

/** A place that the GM has saved. */
export type Preset = v.InferOutput<typeof presetSchema>;

/** As it is stored. Its hazards and supplies are read by its game's rules. */
export const shelfSchema = v.object({
  hazards: v.array(data),
  supplies: v.optional(v.array(data), []),
  presets: v.array(data),
});

/** By game. */
const shelvesSchema = v.record(v.string(), v.object({ ...shelfSchema.entries, presets: v.array(presetSchema) }));

export type Shelves = v.InferOutput<typeof shelvesSchema>;

const RECORD = { schema: v.object({ shelves: shelvesSchema }) };

export const decodeLibrary = (saved: Data): Shelves =>
  Object.keys(saved).length ? decode(RECORD, saved, LIBRARY_NAME).shelves : {};

export const encodeLibrary = (shelves: Shelves): Data => ({ format: FORMAT, shelves: v.parse(shelvesSchema, shelves) });

/** The GM's own hazards, supplies and presets, for one game. */
export interface Shelf {
  readonly hazards: readonly Definition[];
  readonly supplies: readonly SupplyDefinition[];
  readonly presets: readonly Preset[];
}

export interface Library extends Shelf {
  /** The rules of the game and of its add-ons alone. */
  readonly builtIn: RuleSet;
  /** The setting, with every game's shelf. Until this game's has been stored, it is what the game starts with. */
  readonly saved: Data;
  /** Why it could not be read. It is then empty, and nothing is written to it. */
  readonly error: Refusal | null;
}
