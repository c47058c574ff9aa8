import type { Data } from "../../app/ports.js";
import { MODEL, type Model } from "../../core/coriolis/vehicles/models.js";
import { readField } from "../../core/fields.js";
import { createVehicle } from "../vehicles.js";
import { explainedLater, send, uuidOf, type Target } from "./calls.js";

const about = (vehicle: Target) => ({ vehicle: uuidOf(vehicle, "vehicle") });

export const vehicleCalls = {
  createVehicle: (model: string) => explainedLater(() => createVehicle(readField(MODEL, model) as Model)),
  refit: (vehicle: Target, stats: Data) => send(() => ({ type: "refit", ...about(vehicle), stats })),
  board: (vehicle: Target, actors: Target | Target[], options?: { driver?: boolean }) =>
    send(() => ({
      type: "board",
      ...about(vehicle),
      targets: [actors].flat().map((actor) => uuidOf(actor)),
      driver: options?.driver,
    })),
  leave: (actor: Target) => send(() => ({ type: "leave", target: uuidOf(actor) })),
};
