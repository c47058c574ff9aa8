import { exposureOf } from "../../../app/exposure/exposure.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { round } from "../../../core/exp/scale.js";
import { spareCargo } from "../../../core/exp/vehicles.js";
import type { Vehicle } from "../../../core/vehicle.js";
import { t } from "../../../foundry/language.js";
import type { VehicleViews } from "../../../plugins/game.js";
import { inTheDark } from "../../../ui/clocks.js";

function facts(snapshot: Snapshot, vehicle: Vehicle): string[] {
  const actor = snapshot.actors.get(vehicle.uuid);
  const { conditions = {}, hidden = [] } = actor ? exposureOf(snapshot, actor) : {};
  if (inTheDark(snapshot) || (hidden.length > 0 && !game.user.isGM)) return [];
  const spare = spareCargo(vehicle, conditions);
  return [
    spare !== undefined && t(spare < 0 ? "exp.overloadedBy" : "exp.roomFor", { kg: round(Math.abs(spare)) }),
    conditions.fuelUse !== undefined &&
      `${t("field.fuelRate")} ${t("exp.factor", { factor: Number(conditions.fuelUse) })}`,
  ].filter((text) => text !== false);
}

export const vehicleViews: VehicleViews = { facts, driving: () => "", seat: () => ({ about: "", buttons: [] }) };
