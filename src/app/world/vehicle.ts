import * as v from "valibot";
import { SHELTERS, type Vehicle } from "../../core/vehicle.js";
import type { Stock } from "../../core/world.js";
import { decode } from "../storage/format.js";
import { finite } from "../storage/schemas.js";
import type { SheetRecord } from "../ports.js";

const schema = v.object({
  hp: v.object({ value: finite, max: finite }),
  gearBonus: finite,
  movementRate: finite,
  armor: finite,
  seats: finite,
  fuel: v.optional(v.string(), ""),
  fuelSeconds: v.optional(v.nullable(finite), null),
  fuelRate: v.optional(finite, 1),
  stats: v.optional(v.record(v.string(), v.nullable(finite)), {}),
  underWaySince: v.optional(v.nullable(finite), null),
  stalled: v.optional(v.boolean(), false),
  occupants: v.array(v.string()),
  driver: v.nullable(v.string()),
  shelter: v.object({ cold: v.boolean(), vacuum: v.boolean(), radiation: v.boolean() }),
  /** Foundry merges what is written into this, so one that is no longer counted is null. */
  supplies: v.record(v.string(), v.nullable(finite)),
});

/** Where under `system` each of these is stored. */
export const VEHICLE_PATHS = [
  ["hp", "hp.value"],
  ["maxHp", "hp.max"],
  ...(
    [
      "gearBonus",
      "movementRate",
      "armor",
      "seats",
      "fuel",
      "fuelSeconds",
      "fuelRate",
      "underWaySince",
      "stalled",
    ] as const
  ).map((id) => [id, id] as const),
] as const;

const counted = (numbers: Record<string, number | null>): Record<string, number> =>
  Object.fromEntries(Object.entries(numbers).flatMap(([id, number]) => (number === null ? [] : [[id, number]])));

export function readVehicle({ uuid, name, system }: Pick<SheetRecord, "uuid" | "name" | "system">): {
  vehicle: Vehicle;
  stock: Stock;
} {
  const { hp, shelter, supplies, stats, ...rest } = decode({ schema }, system, name);
  const shelters = SHELTERS.filter((each) => shelter[each]);
  return {
    vehicle: { uuid, name, hp: Math.min(hp.value, hp.max), maxHp: hp.max, shelters, stats: counted(stats), ...rest },
    stock: {
      uuid,
      amounts: counted(supplies),
    },
  };
}
