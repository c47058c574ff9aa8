import { isHidden, knows, nameFor } from "../../app/read/visibility.js";
import type { Snapshot } from "../../app/read/snapshot.js";
import { ramDamage } from "../../core/coriolis/vehicles/impact.js";
import { driverOf, pilotPool } from "../../core/coriolis/vehicles/pilot.js";
import { diceIn } from "../../core/pool.js";
import { orRefusal } from "../../core/refusal.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";
import { findPerson } from "../../core/world.js";
import { say, t } from "../../foundry/language.js";
import { owns } from "../actions.js";

/** For `templates/vehicles/seat.hbs`. A stowaway's seat looks empty to the players. */
export function seatViews(snapshot: Snapshot, vehicle: Vehicle) {
  return vehicle.occupants.flatMap((uuid) => {
    const actor = snapshot.actors.get(uuid);
    if (!actor || (!actor.isPublic && isHidden(snapshot, actor) && !knows(snapshot, game.user, actor))) return [];
    const drives = vehicle.driver === uuid;
    const own = owns(snapshot, uuid);
    const person = own ? findPerson(snapshot.world, uuid) : undefined;
    const coriolis = snapshot.rules.id === "coriolis";
    return {
      uuid,
      drives,
      own,
      coriolis,
      name: say(nameFor(snapshot, game.user, uuid)),
      about: person && coriolis && t("vehicle.occupant", { hp: person.hp, pilot: person.stats.pilot ?? "?" }),
      wheel: { type: "board", vehicle: vehicle.uuid, targets: [uuid], driver: !drives },
      leave: { type: "leave", target: uuid },
    };
  });
}

/** For `templates/vehicles/driving.hbs`: for the driver's owner, and for the GM with or without a driver. */
export function drivingView(snapshot: Snapshot, vehicle: Vehicle) {
  const driver = driverOf(snapshot.world, vehicle);
  if (snapshot.rules.id !== "coriolis" || isWrecked(vehicle) || !owns(snapshot, driver?.uuid ?? "")) return null;
  const dice = driver && orRefusal(() => diceIn(pilotPool(driver, vehicle)));
  return {
    buttons: ["drive", "manoeuvre", "ram"].map((type) => ({
      label: t(`title.${type}`),
      asks: type !== "drive",
      open: type === "drive" ? "request" : "pilotTest",
      call: { type, vehicle: vehicle.uuid },
    })),
    untrained: driver?.stats.pilot === 0 && t("vehicle.untrained"),
    hint: typeof dice === "number" ? t("vehicle.dice", { dice }) : !driver && t("vehicle.noDriver"),
  };
}

/** What the vehicle's sheet and an occupant's panel both show. */
export const vehicleView = (snapshot: Snapshot, vehicle: Vehicle) => ({
  ...vehicle,
  wrecked: isWrecked(vehicle),
  ramDamage: snapshot.rules.id === "coriolis" && ramDamage(vehicle),
  driving: drivingView(snapshot, vehicle),
});
