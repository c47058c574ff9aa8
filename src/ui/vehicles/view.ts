import { knows, nameFor } from "../../app/read/visibility.js";
import type { Present } from "../../app/read/snapshot.js";
import { isHidden } from "../../app/cards/card.js";
import { ramDamage } from "../../core/coriolis/vehicles/impact.js";
import { driverOf, pilotPool } from "../../core/coriolis/vehicles/pilot.js";
import { orRefusal } from "../../app/storage/format.js";
import { isWrecked, type Vehicle } from "../../core/vehicle.js";
import { findPerson } from "../../core/world.js";
import { say, t } from "../../foundry/language.js";
import { owns } from "../actions.js";

/** For `templates/vehicles/seat.hbs`. A stowaway's seat looks empty to the players. */
export function seatViews(present: Present, vehicle: Vehicle) {
  return vehicle.occupants.flatMap((uuid) => {
    const actor = present.actors.get(uuid);
    if (!actor || (!actor.isPublic && isHidden(present, actor) && !knows(present, game.user, actor))) return [];
    const drives = vehicle.driver === uuid;
    const own = owns(present, uuid);
    const person = own ? findPerson(present.world, uuid) : undefined;
    const coriolis = present.rules.id === "coriolis";
    return {
      uuid,
      drives,
      own,
      coriolis,
      name: say(nameFor(present, game.user, uuid)),
      about: person && coriolis && t("vehicle.occupant", { hp: person.hp, pilot: person.stats.pilot ?? "?" }),
      wheel: { type: "board", vehicle: vehicle.uuid, targets: [uuid], driver: !drives },
      leave: { type: "leave", target: uuid },
    };
  });
}

/** For `templates/vehicles/driving.hbs`: for the driver's owner, and for the GM with or without a driver. */
export function drivingView(present: Present, vehicle: Vehicle) {
  const driver = driverOf(present.world, vehicle);
  if (present.rules.id !== "coriolis" || isWrecked(vehicle) || !owns(present, driver?.uuid ?? "")) return null;
  const dice = driver && orRefusal(() => pilotPool(driver, vehicle));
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
export const vehicleView = (present: Present, vehicle: Vehicle) => ({
  ...vehicle,
  wrecked: isWrecked(vehicle),
  ramDamage: present.rules.id === "coriolis" && ramDamage(vehicle),
  driving: drivingView(present, vehicle),
});
