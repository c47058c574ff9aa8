import { isBlank, labelOf, mergeFields, readNumber, type Field } from "../../fields.js";
import { Refusal } from "../../refusal.js";
import { SHELTERS, VEHICLE_NUMBERS, type Vehicle } from "../../vehicle.js";

const FIELDS: readonly Field[] = [
  ...Object.values(VEHICLE_NUMBERS),
  { id: "fuel", kind: "text" },
  ...SHELTERS.map((id) => ({ id, kind: "flag" as const })),
];

/** Lays typed values over a vehicle. An undamaged one stays undamaged when its starting hit points change. */
export function refit(vehicle: Vehicle, input: Readonly<Record<string, unknown>>): Vehicle {
  const blank = Object.values(VEHICLE_NUMBERS).find(({ id }) => id in input && isBlank(input[id]));
  if (blank) throw new Refusal("required", { field: labelOf(blank), id: blank.id });
  const given = mergeFields(FIELDS, { fuel: vehicle.fuel }, input);
  const number = (id: keyof typeof VEHICLE_NUMBERS) => Number(given[id] ?? vehicle[id]);
  const [maxHp, seats] = [number("maxHp"), number("seats")];
  const aboard = vehicle.occupants.length;
  if (seats < Math.min(aboard, vehicle.seats)) throw new Refusal("tooFewSeats", { seats, aboard });
  const keptHp = vehicle.hp === vehicle.maxHp ? maxHp : Math.min(vehicle.hp, maxHp);
  return {
    ...vehicle,
    hp: readNumber({ ...VEHICLE_NUMBERS.hp, max: maxHp }, given.hp ?? keptHp),
    maxHp,
    gearBonus: number("gearBonus"),
    movementRate: number("movementRate"),
    armor: number("armor"),
    seats,
    fuel: String(given.fuel ?? ""),
    shelters: SHELTERS.filter((id) => given[id] ?? vehicle.shelters.includes(id)),
  };
}
