import * as v from "valibot";
import { decodeFlag, encodeFlag } from "./format.js";
import { finite } from "./schemas.js";

const spotSchema = v.object({ behaviours: v.pipe(v.array(v.string()), v.readonly()), elevationMetres: finite });

export const whereSchema = v.object({
  /** What it is in. After that comes what that was in when last seen, and so on outwards, in case one is deleted. */
  in: v.pipe(v.array(v.string()), v.readonly()),
  /** Where on a scene it stands, for want of a token there. */
  spot: v.nullable(spotSchema),
  /** The ship that it was last put aboard, or has last left. */
  berth: v.nullable(v.string()),
  /** For a vehicle or a ship: one of the party has been in it. */
  boarded: v.boolean(),
});

/** The regions that something stands in, and its height. */
export type Spot = v.InferOutput<typeof spotSchema>;

/** The flag `where` of a person, a vehicle or a ship. It is the same under every game. */
export type Where = Readonly<v.InferOutput<typeof whereSchema>>;

/** For something that is still where it started. */
export const UNMOVED: Where = { in: [], spot: null, berth: null, boarded: false };

const HULL = ".Hull";

/** Stands in for a UUID: the outside of a ship, which goes where the ship goes. */
export const hullOf = (ship: string): string => ship + HULL;

export const isHull = (holder: string): boolean => holder.endsWith(HULL);

/** The document that has to exist for something to be in this holder. */
export const documentOf = (holder: string): string => (isHull(holder) ? holder.slice(0, -HULL.length) : holder);

/** `of` is the actor that it was written for. A copy of an actor, or an unlinked token, starts with another's. */
const WHERE = { schema: v.object({ ...whereSchema.entries, of: v.string() }) };

export const decodeWhere = (flag: unknown, name: string) => decodeFlag(WHERE, flag, name);

export const encodeWhere = (where: Where, of: string): string => encodeFlag({ of, ...v.parse(whereSchema, where) });
