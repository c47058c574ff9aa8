import * as v from "valibot";
import * as format2 from "./format-2.js";
import { isBlank } from "../../core/fields.js";
import { decodeFlag } from "./format.js";
import { amounts } from "./schemas.js";
import { whereSchema } from "./where.js";

export const vesselSchema = v.object({
  breached: v.boolean(),
  /** There is vacuum outside, whatever its place says. */
  inSpace: v.boolean(),
  /** It had no hull points when the table was last told. */
  knownHoled: v.boolean(),
  supplies: amounts,
});

/** The flag `vessel` of a ship. Its conditions are in its flag `place`. */
export type SavedVessel = v.InferOutput<typeof vesselSchema>;

const VESSEL = {
  schema: v.object({ ...vesselSchema.entries, fromFormat2: v.optional(v.object({ where: whereSchema })) }),
  fromFormat2: format2.vessel,
};

const BLANK: SavedVessel = { breached: false, inSpace: false, knownHoled: false, supplies: {} };

export const decodeVessel = (flag: unknown, name: string): v.InferOutput<typeof VESSEL.schema> =>
  isBlank(flag) ? BLANK : decodeFlag(VESSEL, flag, name);
