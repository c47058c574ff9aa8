import * as v from "valibot";
import { isBlank } from "../../core/fields.js";
import { decodeFlag } from "./format.js";
import { finite } from "./schemas.js";

export const vesselSchema = v.object({
  breached: v.boolean(),
  /** There is vacuum outside, whatever its place says. */
  inSpace: v.boolean(),
  /** The GM's word on where it is: a scene, or the party's place. */
  chosenPlace: v.nullable(v.string()),
  /** The scene on which its token was last in play, until play moves on. */
  lastMap: v.optional(v.nullable(v.string()), null),
  /** It had no hull points when the table was last told. */
  knownHoled: v.boolean(),
  water: v.nullable(finite),
  food: v.nullable(finite),
});

/** The flag `vessel` of a ship. Its conditions are in its flag `place`, and who is aboard is kept on each person. */
export type SavedVessel = v.InferOutput<typeof vesselSchema>;

const BLANK: SavedVessel = {
  breached: false,
  inSpace: false,
  chosenPlace: null,
  lastMap: null,
  knownHoled: false,
  water: null,
  food: null,
};

export const decodeVessel = (flag: unknown, name: string): SavedVessel =>
  isBlank(flag) ? BLANK : decodeFlag({ schema: vesselSchema, fromFormat1: (stored) => stored }, flag, name);
