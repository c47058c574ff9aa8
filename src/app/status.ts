import { successes } from "../core/decisions.js";
import { isWrecked } from "../core/vehicle.js";
import type { Data } from "./ports.js";
import { actorAt, onWorldClock, personAt, vehicleAt, type Present } from "./present.js";

/** The macro API's `status`. */
export function statusOf(present: Present, uuid: string): Data {
  if (actorAt(present, uuid).kind === "vehicle") {
    const vehicle = vehicleAt(present, uuid);
    return { hp: vehicle.hp, wrecked: isWrecked(vehicle), occupants: vehicle.occupants, driver: vehicle.driver };
  }
  const { rules, options, world } = present;
  const person = personAt(present, uuid);
  const { pending } = person;
  const diesAt = rules.diesAt(person, world.at, options);
  return {
    hp: person.hp,
    state: rules.state(person),
    conditions: person.conditions,
    pending: pending && { kind: pending.kind, faces: pending.faces, successes: successes(pending) },
    diesAt: diesAt === null ? null : onWorldClock(present, diesAt),
    ...rules.status(person),
  };
}
