import { sends } from "../../../app/commands/index.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { ramDamage } from "../../../core/coriolis/vehicles/impact.js";
import { driverOf, pilotPool } from "../../../core/coriolis/vehicles/pilot.js";
import { diceIn } from "../../../core/pool.js";
import { orRefusal } from "../../../core/refusal.js";
import type { Vehicle } from "../../../core/vehicle.js";
import { t } from "../../../foundry/language.js";
import type { Button, VehicleViews } from "../../../plugins/game.js";
import { owns } from "../../../ui/actions.js";
import { draw } from "../../../ui/kit/templates.js";
import { strandedBy } from "../../../core/vehicles/journey.js";

/** For the driver's owner, and for the GM with or without a driver. */
function driving(snapshot: Snapshot, vehicle: Vehicle): string {
  const driver = driverOf(snapshot.world, vehicle);
  if (strandedBy(vehicle, snapshot.world.at) || !owns(snapshot, driver?.uuid ?? "")) return "";
  const dice = driver && orRefusal(() => diceIn(pilotPool(driver, vehicle)));
  const test = (kind: "manoeuvre" | "ram") => ({
    label: t(`title.${kind}`),
    asks: true,
    open: "coriolis.pilotTest",
    call: { kind, vehicle: vehicle.uuid },
  });
  const drive: Button = { label: t("title.drive"), send: sends({ type: "coriolis.drive", vehicle: vehicle.uuid }) };
  return draw("coriolis/driving", {
    buttons: [drive, test("manoeuvre"), test("ram")],
    untrained: driver?.stats.pilot === 0 && t("vehicle.untrained"),
    hint: typeof dice === "number" ? t("vehicle.dice", { dice }) : !driver && t("vehicle.noDriver"),
  });
}

export const vehicleViews: VehicleViews = {
  facts: (_snapshot, vehicle) => [t("vehicle.ramDamage", { damage: ramDamage(vehicle) })],
  driving,
  seat: (_snapshot, { uuid, hp, stats }) => ({
    about: t("vehicle.occupant", { hp, pilot: stats.pilot ?? "?" }),
    buttons: [{ label: t("vehicle.attacked"), open: "coriolis.occupantHit", call: uuid }],
  }),
};
