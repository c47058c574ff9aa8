export const SHELTERS = ["cold", "vacuum", "radiation"] as const;
export type Shelter = (typeof SHELTERS)[number];

export interface Vehicle {
  readonly uuid: string;
  readonly name: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly gearBonus: number;
  readonly movementRate: number;
  readonly armor: number;
  readonly seats: number;
  /** The driver is one of them. */
  readonly occupants: readonly string[];
  readonly driver: string | null;
  readonly shelters: readonly Shelter[];
}

export const isWrecked = (vehicle: Vehicle): boolean => vehicle.hp <= 0;

/** The trait that a sheltering vehicle grants to its occupants. */
export const shelterTrait = (shelter: Shelter): string => `${shelter}Shelter`;
