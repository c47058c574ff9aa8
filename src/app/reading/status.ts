import type { Person } from "../../core/person.js";
import { shownBadges } from "../../core/rules.js";
import { HOUR } from "../../core/time.js";
import { isWrecked } from "../../core/vehicle.js";
import { fuelLeft, isUnderWay } from "../../core/vehicles/journey.js";
import { statedAt } from "../exposure/exposure.js";
import { isInPlay, standingOf, turnOf } from "../presence/standing.js";
import { ANYWHERE, peopleAboard } from "../presence/whereabouts.js";
import type { Data } from "../storage/schemas.js";
import {
  knownConditions,
  knownOf,
  mayKnow,
  mayKnowFigures,
  requireKnown,
  SURROUNDINGS,
  withKnownValues,
  type Viewer,
} from "../visibility.js";
import { actorAt, onWorldClock, personAt, vehicleAt, type Snapshot } from "../world/snapshot.js";
import { isOpen } from "../world/vessel.js";

/** In hazard time. A turn that is still to come in this round is counted without the clock moving. */
export function deathAt(snapshot: Snapshot, person: Person): number | null {
  const { rules, options, world } = snapshot;
  const early = turnOf(snapshot, person.uuid)?.stage === "ahead" ? options.turnSeconds : 0;
  return rules.diesAt(person, world.at - early, options);
}

/** The macro API's `status`. A player is told only of those whom they know, and nothing of hidden surroundings. */
export function statusOf(snapshot: Snapshot, uuid: string, viewer: Viewer): Data {
  requireKnown(snapshot, viewer, uuid);
  const isKnown = (other: string) => mayKnow(snapshot, viewer, { about: "name", uuid: other });
  const vessel = snapshot.vessels.get(uuid);
  if (vessel) {
    const aboard = peopleAboard(snapshot, vessel).map((each) => each.uuid);
    const inside = [...knownOf(snapshot, viewer, (world) => statedAt(world, uuid, ANYWHERE))];
    return {
      hp: vessel.hp,
      breached: mayKnow(snapshot, viewer, SURROUNDINGS) ? isOpen(vessel) : null,
      conditions: withKnownValues(
        snapshot,
        viewer,
        uuid,
        Object.fromEntries(inside.map(([id, { value }]) => [id, value])),
      ),
      occupants: aboard.filter(isKnown),
    };
  }
  if (actorAt(snapshot, uuid).kind === "vehicle") {
    const vehicle = vehicleAt(snapshot, uuid);
    const { hp, occupants, driver, stalled } = vehicle;
    const left = fuelLeft(vehicle, snapshot.world.at);
    const journey = {
      stalled,
      underWay: isUnderWay(vehicle, snapshot.world.at),
      fuelHours: left === null ? null : left / HOUR,
    };
    const seats = { occupants: occupants.filter(isKnown), driver: driver && isKnown(driver) ? driver : null };
    return { hp, wrecked: isWrecked(vehicle), ...seats, ...journey };
  }
  const { rules } = snapshot;
  const person = personAt(snapshot, uuid);
  const isTold = mayKnowFigures(
    snapshot,
    viewer,
    uuid,
    snapshot.library.builtIn.conditions.map(({ id }) => id),
  );
  // A death that is only foreseen, such as a diver's who still holds her breath, would give the hazard away.
  const isEvident = shownBadges(rules, person).some(({ id }) => id === "dying");
  const diesAt = isTold || isEvident ? deathAt(snapshot, person) : null;
  return {
    hp: person.hp,
    state: rules.state(person),
    conditions: withKnownValues(snapshot, viewer, uuid, knownConditions(snapshot, viewer, person)),
    inPlay: isInPlay(standingOf(snapshot, actorAt(snapshot, uuid))),
    pending: null,
    diesAt: diesAt === null ? null : onWorldClock(snapshot, diesAt),
    ...rules.status(person, { secret: !isTold }),
    ...(!mayKnow(snapshot, viewer, { about: "outcome", uuid }) && { pending: null }),
  };
}
