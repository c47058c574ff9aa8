import { FORMAT } from "../app/storage/format.js";
import { SHELTERS, VEHICLE_NUMBERS } from "../core/vehicle.js";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

/** With `min`, `max` or `integer`, Foundry would quietly store another number than a macro gave. */
const whole = ({ min, max }: { min: number; max: number }, initial: number | null) =>
  new NumberField({
    required: true,
    nullable: initial === null,
    initial,
    validate: (value: unknown) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
    validationError: `must be a whole number from ${min} to ${max}`,
  });

const COUNT = { min: 0, max: Number.MAX_SAFE_INTEGER };

/** What a vehicle has until it takes one of the game's models. */
export const BLANK_VEHICLE = { gearBonus: 1, maxHp: 20, movementRate: 20, armor: 3, seats: 4, picture: "gravcraft" };

/** The stored shape of a vehicle, which `readVehicle` reads. */
export class VehicleData extends foundry.abstract.TypeDataModel<foundry.data.fields.DataSchema, Actor.Implementation> {
  declare hp: { value: number; max: number };

  static override defineSchema(): foundry.data.fields.DataSchema {
    const numbers = (["gearBonus", "movementRate", "armor", "seats"] as const).map(
      (id) => [id, whole(VEHICLE_NUMBERS[id], BLANK_VEHICLE[id])] as const,
    );
    return {
      format: whole(COUNT, FORMAT),
      hp: new SchemaField({
        value: whole(VEHICLE_NUMBERS.hp, BLANK_VEHICLE.maxHp),
        max: whole(VEHICLE_NUMBERS.maxHp, BLANK_VEHICLE.maxHp),
      }),
      ...Object.fromEntries(numbers),
      fuel: new StringField({ required: true }),
      fuelSeconds: new NumberField({ required: true, nullable: true, initial: null, min: 0 }),
      fuelRate: new NumberField({ required: true, nullable: false, initial: 1, positive: true }),
      stats: new TypedObjectField(new NumberField({ required: true, nullable: true, initial: null })),
      underWaySince: new NumberField({ required: true, nullable: true, initial: null }),
      stalled: new BooleanField(),
      notes: new StringField({ required: true }),
      occupants: new ArrayField(new StringField({ required: true })),
      driver: new StringField({ required: true, nullable: true, initial: null }),
      shelter: new SchemaField(Object.fromEntries(SHELTERS.map((id) => [id, new BooleanField()]))),
      supplies: new TypedObjectField(whole(COUNT, null)),
    };
  }

  /** A macro may lower the maximum alone. */
  override prepareDerivedData(): void {
    this.hp.value = Math.min(this.hp.value, this.hp.max);
  }
}
