// A vessel is one of the host's actors that is a place: a ship.
import { isBlank } from "../../core/fields.js";
import type { Stock } from "../../core/world.js";
import type { SheetRecord, VesselFacts } from "../ports.js";
import { decodeVessel, type SavedVessel } from "../storage/vessel.js";

export interface Vessel extends Omit<SavedVessel, "supplies">, Pick<VesselFacts, "modules"> {
  readonly uuid: string;
  readonly name: string;
  /** Its hull points. */
  readonly hp: number;
  /** Its hull points are used up. A sheet that is not filled in has none to lose. */
  readonly holed: boolean;
}

/** Whether what is outside gets in. */
export const isOpen = ({ breached, holed }: Vessel): boolean => breached || holed;

function hullPointsOf({ vessel }: SheetRecord): Pick<Vessel, "hp" | "holed"> {
  const { hull, maxHull } = vessel ?? {};
  return { hp: Number(hull) || 0, holed: !isBlank(hull) && Number(hull) <= 0 && Number(maxHull) > 0 };
}

/**
 * `copies` are the sheets of its unlinked tokens. Damage is marked on a token's sheet as readily as on the sidebar's,
 * so the lower counts. A token has the sidebar's modules but for what was changed on it, so its own count. Of several
 * tokens nobody can tell which is the ship, so the soundest is taken.
 */
export function readVessel(sheet: SheetRecord, copies: readonly SheetRecord[]): { vessel: Vessel; stock: Stock } {
  const { uuid, name, flags } = sheet;
  const { supplies, fromFormat2: _, ...saved } = decodeVessel(flags.vessel, name);
  const [token = sheet] = copies.toSorted((a, b) => hullPointsOf(b).hp - hullPointsOf(a).hp);
  const own = hullPointsOf(sheet);
  const onToken = hullPointsOf(token);
  const hull = onToken.holed || onToken.hp < own.hp ? onToken : own;
  const modules = token.vessel?.modules ?? [];
  return { vessel: { ...saved, ...hull, uuid, name, modules }, stock: { uuid, amounts: supplies } };
}
