import * as v from "valibot";
import { isBlank } from "../../core/fields.js";
import { decodeFlag } from "./format.js";
import * as format1 from "./format-1.js";
import { values } from "./schemas.js";
import { schedulesByGame } from "./schedule.js";

/** By game, so that each game's ids are its own and changing the setting loses nothing. */
export const conditionsByGame = v.record(v.string(), values);

const PLACE = {
  schema: v.object({
    conditions: conditionsByGame,
    schedules: schedulesByGame,
    keepRunning: v.boolean(),
    inside: v.optional(v.nullable(v.string()), null),
  }),
  fromFormat1: format1.place,
};

/** The flag `place` of a scene or of a region's behaviour. */
export type SavedPlace = v.InferOutput<typeof PLACE.schema>;

export const BLANK_PLACE: SavedPlace = { conditions: {}, keepRunning: false, inside: null };

export const decodePlace = (flag: unknown, name: string): SavedPlace =>
  isBlank(flag) ? BLANK_PLACE : decodeFlag(PLACE, flag, name);
