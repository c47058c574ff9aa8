import type { Person } from "../../core/person.js";
import { isWrecked } from "../../core/vehicle.js";
import type { Data } from "../ports.js";
import { actorAt, onWorldClock, personAt, vehicleAt, type Snapshot } from "./snapshot.js";
import { isInPlay, standingOf } from "./standing.js";
import { mayKnow, SURROUNDINGS, type Viewer } from "./visibility.js";

/** In hazard time. A turn that is still to come in this round is counted without the clock moving. */
export function deathAt({ rules, options, world, actors }: Snapshot, person: Person): number | null {
  const early = actors.get(person.uuid)?.turn?.stage === "ahead" ? options.turnSeconds : 0;
  return rules.diesAt(person, world.at - early, options);
}

/** The macro API's `status`. A player is given no conditions while those are kept from them. */
export function statusOf(snapshot: Snapshot, uuid: string, viewer: Viewer): Data {
  if (actorAt(snapshot, uuid).kind === "vehicle") {
    const vehicle = vehicleAt(snapshot, uuid);
    return { hp: vehicle.hp, wrecked: isWrecked(vehicle), occupants: vehicle.occupants, driver: vehicle.driver };
  }
  const { rules } = snapshot;
  const person = personAt(snapshot, uuid);
  const diesAt = deathAt(snapshot, person);
  return {
    hp: person.hp,
    state: rules.state(person),
    conditions: mayKnow(snapshot, viewer, SURROUNDINGS) ? person.conditions : {},
    inPlay: isInPlay(standingOf(snapshot, actorAt(snapshot, uuid))),
    pending: null,
    diesAt: diesAt === null ? null : onWorldClock(snapshot, diesAt),
    ...rules.status(person),
  };
}
