// A vessel is one of the host's actors that is a place: a ship.
import { isBlank } from "../../core/fields.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, VesselFacts } from "../ports.js";
import { decodeVessel, type SavedVessel } from "../storage/vessel.js";

export interface Vessel extends Omit<SavedVessel, "water" | "food">, Pick<VesselFacts, "modules"> {
  readonly uuid: string;
  readonly name: string;
  /** Its hull points. */
  readonly hp: number;
  /** Its hull points are used up. A sheet that is not filled in has none to lose. */
  readonly holed: boolean;
}

/** Whether what is outside gets in. */
export const isOpen = ({ breached, holed }: Vessel): boolean => breached || holed;

export function readVessel({ uuid, name, flags, vessel }: SheetRecord): { vessel: Vessel; stock: Stock } {
  const { water, food, ...saved } = decodeVessel(flags.vessel, name);
  const { hull, maxHull, modules = [] } = vessel ?? {};
  const holed = !isBlank(hull) && Number(hull) <= 0 && Number(maxHull) > 0;
  return { vessel: { ...saved, uuid, name, hp: Number(hull) || 0, holed, modules }, stock: { uuid, water, food } };
}
