import { sends } from "../../app/commands/index.js";
import { isHidden, knows, nameFor } from "../../app/visibility.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";
import { findPerson } from "../../core/world.js";
import { say } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import { owns } from "../actions.js";
import { journeyView } from "./journey.js";

/** For `templates/vehicles/seat.hbs`. A stowaway's seat looks empty to the players. */
export function seatViews(snapshot: Snapshot, vehicle: Vehicle) {
  return vehicle.occupants.flatMap((uuid) => {
    const actor = snapshot.actors.get(uuid);
    if (!actor || (!actor.isPublic && isHidden(snapshot, actor) && !knows(snapshot, game.user, actor))) return [];
    const drives = vehicle.driver === uuid;
    const own = owns(snapshot, uuid);
    const person = own ? findPerson(snapshot.world, uuid) : undefined;
    return {
      uuid,
      drives,
      own,
      ...(person && currentGame().vehicles?.seat(snapshot, person)),
      name: say(nameFor(snapshot, game.user, uuid)),
      wheel: sends({ type: "board", vehicle: vehicle.uuid, targets: [uuid], driver: !drives }),
      leave: sends({ type: "leave", target: uuid }),
    };
  });
}

/** What the vehicle's sheet and an occupant's panel both show. */
export const vehicleView = (snapshot: Snapshot, vehicle: Vehicle) => ({
  ...vehicle,
  wrecked: isWrecked(vehicle),
  journey: journeyView(snapshot, vehicle),
  facts: currentGame().vehicles?.facts(snapshot, vehicle),
  driving: currentGame().vehicles?.driving(snapshot, vehicle),
});
