import * as v from "valibot";
import type { Data } from "../ports.js";
import { decode, FORMAT } from "./format.js";
import { planSchema } from "./place.js";
import { data, values } from "./schemas.js";

/** The world setting. It is no part of the ledger's head, which is copied into every operation. */
export const LIBRARY = "library";

export const LIBRARY_NAME = { key: "library.name" } as const;

const presetSchema = v.object({ name: v.string(), conditions: values, schedule: planSchema });

/** A place that the GM has saved. */
export type Preset = v.InferOutput<typeof presetSchema>;

/** By game. Its hazards are read by that game's rules. */
const shelvesSchema = v.record(v.string(), v.object({ hazards: v.array(data), presets: v.array(presetSchema) }));

export type Shelves = v.InferOutput<typeof shelvesSchema>;

const RECORD = { schema: v.object({ shelves: shelvesSchema }), fromFormat1: (stored: unknown) => stored };

export const decodeLibrary = (saved: Data): Shelves =>
  Object.keys(saved).length ? decode(RECORD, saved, LIBRARY_NAME).shelves : {};

export const encodeLibrary = (shelves: Shelves): Data => ({ format: FORMAT, shelves });
