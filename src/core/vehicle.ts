import { wholeNumber, type NumberField } from "./fields.js";
import { POINT_UNITS, unitNames } from "./quantity.js";

declare module "./names.js" {
  interface Traits {
    coldShelter: true;
    vacuumShelter: true;
    radiationShelter: true;
  }
}

export const SHELTERS = ["cold", "vacuum", "radiation"] as const;
export type Shelter = (typeof SHELTERS)[number];

/** The badge on a wreck's token. */
export const WRECKED = "wrecked";

export interface Vehicle {
  readonly uuid: string;
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly gearBonus: number;
  readonly movementRate: number;
  readonly armor: number;
  readonly seats: number;
  /** What it runs on, as a label. */
  readonly fuel: string;
  /** For how long it can be under way, as of setting out. Null is not counted. */
  readonly fuelSeconds: number | null;
  /** How many times as fast as usual it has been using fuel since then. */
  readonly fuelRate: number;
  /** By the id of one of its game's `vehicleStats`. */
  readonly stats: Readonly<Record<string, number>>;
  /** In hazard time. Null while it is parked. */
  readonly underWaySince: number | null;
  readonly stalled: boolean;
  /** The driver is one of them. */
  readonly occupants: readonly string[];
  readonly driver: string | null;
  readonly shelters: readonly Shelter[];
}

/** Ruling: the text's yards are the core book's metres, number for number. */
const PACES = unitNames(1, "m meter meters metre metres yd yard yards");

export const VEHICLE_NUMBERS = {
  hp: { ...wholeNumber("hp", 0, 10_000), units: POINT_UNITS },
  maxHp: { ...wholeNumber("maxHp", 1, 10_000), units: POINT_UNITS },
  gearBonus: wholeNumber("gearBonus", 0, 20),
  movementRate: { ...wholeNumber("movementRate", 0, 10_000), units: PACES },
  armor: wholeNumber("armor", 0, 100),
  seats: wholeNumber("seats", 1, 1_000),
} satisfies Partial<Record<keyof Vehicle, NumberField>>;

export const isWrecked = (vehicle: Vehicle): boolean => vehicle.hp <= 0;

/** The trait that a sheltering vehicle grants to its occupants. */
export const shelterTrait = (shelter: Shelter) => `${shelter}Shelter` as const;

/** What a new vehicle starts with. `fuel` names its label, `fuel.<id>`. */
export type VehicleModel = Pick<Vehicle, "maxHp" | "gearBonus" | "movementRate" | "armor" | "seats" | "fuel"> &
  Readonly<Partial<Record<Shelter, boolean>>>;
