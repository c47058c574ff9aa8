import { sends } from "../../app/commands/index.js";
import { partyOf } from "../../app/presence/party.js";
import type { Data } from "../../app/storage/schemas.js";
import { maySteer } from "../../app/vehicles/journey.js";
import { mayKnowPace, isHidden, knows, nameFor } from "../../app/visibility.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { HOUR } from "../../core/time.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";
import { dryAt, FUEL, fuelLeft, isUnderWay, strandedBy } from "../../core/vehicles/journey.js";
import { findPerson } from "../../core/world.js";
import { say, spanText, t } from "../../foundry/language.js";
import { currentGame } from "../../foundry/plugins.js";
import type { Button } from "../../plugins/game.js";
import { owns } from "../actions.js";
import { countdown } from "../kit/countdown.js";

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

function seatingButtons(snapshot: Snapshot, { uuid: vehicle, occupants }: Vehicle): Button[] {
  const targets = partyOf(snapshot).flatMap(({ uuid, dead }) => (dead || occupants.includes(uuid) ? [] : uuid));
  return [
    ...(targets.length ? [{ label: t("ship.partyAboard"), send: sends({ type: "board", vehicle, targets }) }] : []),
    ...(occupants.length ? [{ label: t("vehicle.everyoneOut"), send: sends({ type: "emptyVehicle", vehicle }) }] : []),
  ];
}

/** What the vehicle's sheet and an occupant's panel both show. */
export const vehicleView = (snapshot: Snapshot, vehicle: Vehicle) => ({
  ...vehicle,
  wrecked: isWrecked(vehicle),
  journey: journeyView(snapshot, vehicle),
  seating: game.user.isGM && seatingButtons(snapshot, vehicle),
  facts: currentGame().vehicles?.facts(snapshot, vehicle),
  driving: currentGame().vehicles?.driving(snapshot, vehicle),
});

/** For `templates/vehicles/journey.hbs`, in a game that counts fuel. */
export function journeyView(snapshot: Snapshot, vehicle: Vehicle) {
  const fuel = snapshot.rules.hazards.find(({ id }) => id === FUEL);
  if (!fuel || !snapshot.actors.has(vehicle.uuid)) return null;
  const { at } = snapshot.world;
  const send = (changes: Data) => sends({ type: "journey", vehicle: vehicle.uuid, changes });
  const left = fuelLeft(vehicle, at);
  const dueAt = dryAt(vehicle, at);
  const reason = strandedBy(vehicle, at);
  const underWay = isUnderWay(vehicle, at);
  const isOwned = owns(snapshot, vehicle.uuid);
  return {
    underWay: {
      on: underWay,
      send: send({ underWay: !underWay }),
      off: reason !== undefined || !maySteer(snapshot, vehicle, game.user),
    },
    stalled: isOwned && { on: vehicle.stalled, send: send({ stalled: !vehicle.stalled }) },
    tank: isOwned && {
      ticks: dueAt !== null,
      hours: left === null ? "" : Math.round((left / HOUR) * 100) / 100,
      send: send({}),
    },
    left:
      dueAt === null || !mayKnowPace(snapshot, game.user, vehicle.uuid, fuel)
        ? left && { text: spanText(left, 2) }
        : countdown(snapshot, dueAt),
    trouble: reason && reason !== "wrecked" && t(reason === "stalled" ? "field.stalled" : "vehicle.outOfFuel"),
  };
}
