import { isBlank, labelOf, mergeFields, readField, readNumber, type Field } from "../fields.js";
import { Refusal } from "../refusal.js";
import type { RuleSet } from "../rules.js";
import { SHELTERS, VEHICLE_NUMBERS, type Vehicle, type VehicleModel } from "../vehicle.js";

const FIELDS: readonly Field[] = [
  ...Object.values(VEHICLE_NUMBERS).map((field) => ({ ...field, relative: field.id === "hp" })),
  { id: "fuel", kind: "text" },
  ...SHELTERS.map((id) => ({ id, kind: "flag" as const })),
];

/**
 * An undamaged vehicle stays undamaged under new starting hit points, and a damaged one stays damaged. Otherwise,
 * lowering them and raising them again would repair it.
 */
const hpUnder = ({ hp, maxHp }: Vehicle, newMax: number) => (hp === maxHp ? newMax : Math.min(hp, newMax - 1));

/** Lays typed values over a vehicle. */
export function refit(
  vehicle: Vehicle,
  input: Readonly<Record<string, unknown>>,
  more: readonly Field[] = [],
): Vehicle {
  const blank = Object.values(VEHICLE_NUMBERS).find(({ id }) => id in input && isBlank(input[id]));
  if (blank) throw new Refusal("required", { field: labelOf(blank), id: blank.id });
  const given = mergeFields(
    [...FIELDS, ...more],
    { ...vehicle.stats, fuel: vehicle.fuel, ...("hp" in input && { hp: vehicle.hp }) },
    input,
  );
  const number = (id: keyof typeof VEHICLE_NUMBERS) => Number(given[id] ?? vehicle[id]);
  const maxHp = number("maxHp");
  const seats = number("seats");
  const aboard = vehicle.occupants.length;
  if (seats < Math.min(aboard, vehicle.seats)) throw new Refusal("tooFewSeats", { seats, aboard });
  return {
    ...vehicle,
    hp: readNumber({ ...VEHICLE_NUMBERS.hp, max: maxHp }, given.hp ?? hpUnder(vehicle, maxHp)),
    maxHp,
    gearBonus: number("gearBonus"),
    movementRate: number("movementRate"),
    armor: number("armor"),
    seats,
    fuel: String(given.fuel ?? ""),
    stats: Object.fromEntries(more.flatMap(({ id }) => (id in given ? [[id, Number(given[id])]] : []))),
    shelters: SHELTERS.filter((id) => given[id] ?? vehicle.shelters.includes(id)),
  };
}

/** One of the game's models, by its name as typed. */
export function modelNamed({ vehicleModels = {} }: RuleSet, typed: unknown): VehicleModel & { readonly id: string } {
  const id = String(readField({ id: "model", kind: "choice", options: Object.keys(vehicleModels) }, typed));
  return { ...(vehicleModels[id] as VehicleModel), id };
}
