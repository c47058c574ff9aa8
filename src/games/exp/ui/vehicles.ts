import { exposureOf } from "../../../app/exposure/exposure.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { round } from "../../../core/exp/scale.js";
import { spareCargo } from "../../../core/exp/vehicles.js";
import type { Vehicle } from "../../../core/vehicle.js";
import { t } from "../../../foundry/language.js";
import type { VehicleViews } from "../../../plugins/game.js";
import { cargoHidden } from "./hidden.js";

function facts(snapshot: Snapshot, vehicle: Vehicle): string[] {
  const actor = snapshot.actors.get(vehicle.uuid);
  if (cargoHidden(snapshot, vehicle)) return [];
  const { conditions = {} } = actor ? exposureOf(snapshot, actor) : {};
  const spare = spareCargo(vehicle, conditions);
  return [
    spare !== undefined && t(spare < 0 ? "exp.overloadedBy" : "exp.roomFor", { kg: round(Math.abs(spare)) }),
    conditions.fuelUse !== undefined &&
      `${t("field.fuelRate")} ${t("exp.factor", { factor: Number(conditions.fuelUse) })}`,
  ].filter((text) => text !== false);
}

export const vehicleViews: VehicleViews = { facts, driving: () => "", seat: () => ({ about: "", buttons: [] }) };
