import type { Values } from "../fields.js";
import type { Rule, RuleSet } from "../rules.js";
import type { Vehicle } from "../vehicle.js";
import { fuel } from "../vehicles/journey.js";
import { addedWate } from "./encumbrance.js";
import { gravityOf } from "./persona.js";
import { exact, KILOGRAMS, measure } from "./scale.js";

declare module "../names.js" {
  interface Conditions {
    fuelUse: number;
  }
}

/** All are as at 1 G. */
export const VEHICLE_STATS = (["wate", "cargoLimit", "cargo"] as const).map((id) => measure(id, 1e9, KILOGRAMS));

/** The kilograms that it could still take on. Its own added wate is cargo, and what it loses is room for more. */
export function spareCargo(
  { stats: { wate, cargoLimit, cargo = 0 } }: Vehicle,
  conditions: Values,
): number | undefined {
  const gravity = gravityOf({ conditions });
  if (wate === undefined || cargoLimit === undefined) return undefined;
  return exact(cargoLimit - addedWate(wate, gravity) - cargo * gravity);
}

export const toil: RuleSet["toil"] = (vehicle, conditions) => ({
  fuelRate: Number(conditions.fuelUse ?? 1),
  isOverloaded: (spareCargo(vehicle, conditions) ?? 0) < 0,
});

export const vehicles: Rule = {
  ...fuel,
  tellsOf: [],
  // The text says that gravity changes it, and leaves the figure to the referee.
  conditions: [
    {
      ...measure("fuelUse", 100, { x: 1 }),
      min: 0.01,
      tunes: ["gravity"],
      matters: ({ gravity = 1 }) => gravity !== 1,
      severity: (times) => Math.abs(Number(times) - 1),
    },
  ],
};
