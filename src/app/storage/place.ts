import * as v from "valibot";
import * as format1 from "./format-1.js";
import * as format2 from "./format-2.js";
import { isBlank } from "../../core/fields.js";
import { withOwnNames } from "../event-names.js";
import { withAddedOrder } from "./added-order.js";
import { decodeFlag } from "./format.js";
import { data, finite, values } from "./schemas.js";

const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

const eventTerms = {
  name: v.string(),
  typedName: v.optional(v.string()),
  conditions: values,
  every: v.optional(v.pipe(finite, v.minValue(1))),
  byHand: v.optional(v.boolean()),
  hour: v.optional(finite),
  until: v.optional(finite),
  keepsTime: v.optional(v.boolean()),
  players: v.optional(v.picklist(["shown", "hidden"])),
};

const scheduleSchema = v.object({
  day: values,
  night: values,
  events: v.pipe(
    list(
      v.object({
        id: v.string(),
        at: finite,
        seconds: v.nullable(finite),
        delay: v.optional(finite),
        follows: v.optional(v.boolean()),
        ...eventTerms,
      }),
    ),
    v.transform((events) => withOwnNames(withAddedOrder(events))),
    v.readonly(),
  ),
  stoppedAt: v.optional(finite),
  isAbsolute: v.optional(v.boolean()),
});

/** What a place and a preset both say besides their conditions. */
export const placeTerms = {
  /** For a region: nothing of its scene gets in. */
  safe: v.optional(v.boolean()),
  /** The conditions that are hidden from players here. */
  hidden: v.optional(list(v.string())),
};

const underGameSchema = v.object({
  conditions: values,
  schedule: v.optional(scheduleSchema),
  ...placeTerms,
  /** The definitions of the GM's own hazards that it uses, for a world that lacks them. */
  hazards: v.optional(list(data)),
});

/** What a place is like under one game. */
export type UnderGame = v.InferOutput<typeof underGameSchema>;

/** All that the party's place has too. */
export const placeContents = {
  /** Each game's ids are its own, and changing the setting loses nothing. */
  games: v.record(v.string(), underGameSchema),
  notes: v.optional(v.string()),
};

const PLACE = {
  schema: v.object({
    ...placeContents,
    keepRunning: v.optional(v.boolean()),
    inside: v.optional(v.string()),
    /** The scene that those two are about. A copy of it starts with them too. */
    of: v.optional(v.string()),
  }),
  fromFormat1: format1.place,
  fromFormat2: format2.place,
};

/** The flag `place` of a scene, a ship or a region's behaviour. */
export type SavedPlace = v.InferOutput<typeof PLACE.schema>;

export const BLANK_PLACE: SavedPlace = { games: {} };

/** Checks it, and puts its parts in the order in which they are read. */
export const asSavedPlace = (place: SavedPlace): SavedPlace => v.parse(PLACE.schema, place);

export const decodePlace = (flag: unknown, name: string): SavedPlace =>
  isBlank(flag) ? BLANK_PLACE : decodeFlag(PLACE, flag, name);

/** A schedule as a preset keeps it: each event begins `in` so many seconds after it is applied. */
export const planSchema = v.object({
  day: values,
  night: values,
  events: v.array(v.object({ in: finite, for: v.nullable(finite), ...eventTerms })),
  /** The list is known to be in the order in which the events are to come. */
  inTurn: v.optional(v.boolean()),
});

export type Plan = v.InferOutput<typeof planSchema>;

export const NO_PLAN: Plan = { day: {}, night: {}, events: [] };
