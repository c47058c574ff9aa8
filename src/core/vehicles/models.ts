import type { VehicleModel } from "../vehicle.js";

/** Coriolis, Table 3.7. Ruling: the crawler's "6–8" seats are 8, and it has a heated cabin. */
export const MODELS = {
  gravcraft: { gearBonus: 1, maxHp: 20, movementRate: 20, armor: 3, seats: 4, fuel: "fusionUnit" },
  gravBike: { gearBonus: 2, maxHp: 8, movementRate: 30, armor: 0, seats: 1, fuel: "fusionBattery" },
  hovercraft: { gearBonus: 0, maxHp: 40, movementRate: 16, armor: 8, seats: 8, fuel: "fusionUnit" },
  crawler: { gearBonus: 0, maxHp: 25, movementRate: 10, armor: 4, seats: 8, fuel: "fusionUnitOrBahtrol", cold: true },
  bandLoader: { gearBonus: 0, maxHp: 20, movementRate: 7, armor: 2, seats: 8, fuel: "fusionUnit" },
} as const satisfies Record<string, VehicleModel>;
