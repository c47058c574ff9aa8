import type { Snapshot } from "../../app/world/snapshot.js";
import { t } from "../../foundry/language.js";
import { controlsView, stateView } from "../ships/panel.js";
import { vehicleView } from "../vehicles/view.js";

/** For `templates/console/vehicles.hbs`: every vehicle, and the ships that are in play. */
export const vehiclesView = (snapshot: Snapshot) => ({
  models: Object.keys(snapshot.rules.vehicleModels ?? {}).map((id) => ({ id, label: t(`model.${id}`) })),
  vehicles: snapshot.world.vehicles.map((vehicle) => vehicleView(snapshot, vehicle)),
  ships: [...snapshot.vessels.values()].map((vessel) => {
    const place = snapshot.places.get(vessel.uuid);
    return { ...vessel, state: stateView(snapshot, vessel), controls: place && controlsView(snapshot, vessel, place) };
  }),
});
