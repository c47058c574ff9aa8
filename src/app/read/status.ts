import { successes } from "../../core/coriolis/skill-test.js";
import type { Person } from "../../core/person.js";
import { isWrecked } from "../../core/vehicle.js";
import type { Data } from "../ports.js";
import { actorAt, onWorldClock, personAt, vehicleAt, type Snapshot } from "./snapshot.js";

/** In hazard time. A turn that is still to come in this round is counted without the clock moving. */
export function deathAt({ rules, options, world, actors }: Snapshot, person: Person): number | null {
  const early = actors.get(person.uuid)?.turn?.isWaiting ? options.turnSeconds : 0;
  return rules.diesAt(person, world.at - early, options);
}

/** The macro API's `status`. */
export function statusOf(snapshot: Snapshot, uuid: string): Data {
  if (actorAt(snapshot, uuid).kind === "vehicle") {
    const vehicle = vehicleAt(snapshot, uuid);
    return { hp: vehicle.hp, wrecked: isWrecked(vehicle), occupants: vehicle.occupants, driver: vehicle.driver };
  }
  const { rules } = snapshot;
  const person = personAt(snapshot, uuid);
  const [pending = null] = person.rolls;
  const diesAt = deathAt(snapshot, person);
  return {
    hp: person.hp,
    state: rules.state(person),
    conditions: person.conditions,
    pending: pending && { kind: pending.kind, faces: pending.faces, successes: successes(pending) },
    diesAt: diesAt === null ? null : onWorldClock(snapshot, diesAt),
    ...rules.status(person),
  };
}
