import * as v from "valibot";
import { SHELTERS, type Vehicle } from "../core/vehicle.js";
import type { Stock } from "../core/world.js";
import { decode, finite } from "./formats.js";
import type { ActorRecord } from "./ports.js";

const schema = v.object({
  hp: v.object({ value: finite, max: finite }),
  gearBonus: finite,
  movementRate: finite,
  armor: finite,
  seats: finite,
  occupants: v.array(v.string()),
  driver: v.nullable(v.string()),
  shelter: v.object({ cold: v.boolean(), vacuum: v.boolean(), radiation: v.boolean() }),
  supplies: v.object({ water: v.nullable(finite), food: v.nullable(finite) }),
});

export function readVehicle({ uuid, name, system }: ActorRecord): { vehicle: Vehicle; stock: Stock } {
  const { hp, shelter, supplies, ...rest } = decode(schema, system, name);
  const shelters = SHELTERS.filter((each) => shelter[each]);
  return {
    vehicle: { uuid, name, hp: Math.min(hp.value, hp.max), maxHp: hp.max, shelters, ...rest },
    stock: { uuid, ...supplies },
  };
}
