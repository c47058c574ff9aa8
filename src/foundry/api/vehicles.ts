import type { Data } from "../../app/ports.js";
import { MODEL, type Model } from "../../core/vehicles/models.js";
import { readField } from "../../core/fields.js";
import { createVehicle } from "../vehicles.js";
import { explainedLater, send, uuidOf, type Target } from "./calls.js";
import { option } from "./options.js";

const about = (vehicle: Target) => ({ vehicle: uuidOf(vehicle, "vehicle") });

const byPoints = (type: "damage" | "repair" | "hurtAboard") => (vehicle: Target, points: number | string) =>
  send(() => ({ type, target: uuidOf(vehicle, "vehicle"), points }));

export const vehicleCalls = {
  createVehicle: (model: string) => explainedLater(() => createVehicle(readField(MODEL, model) as Model)),
  refit: (vehicle: Target, stats: Data) => send(() => ({ type: "refit", ...about(vehicle), stats })),
  board: (vehicle: Target, actors: Target | Target[], options?: { driver?: boolean }) =>
    send(() => ({
      type: "board",
      ...about(vehicle),
      targets: [actors].flat().map((actor) => uuidOf(actor)),
      ...option("driver", options),
    })),
  leave: (actor: Target) => send(() => ({ type: "leave", target: uuidOf(actor) })),
  drive: (vehicle: Target) => send(() => ({ type: "drive", ...about(vehicle) })),
  manoeuvre: (vehicle: Target, input?: Data) => send(() => ({ type: "manoeuvre", ...about(vehicle), input })),
  ram: (vehicle: Target, target: Target, input?: Data) =>
    send(() => ({ type: "ram", ...about(vehicle), target: uuidOf(target, "target"), input })),
  defend: (actor: Target, input?: Data) => send(() => ({ type: "defend", target: uuidOf(actor), input })),
  damage: byPoints("damage"),
  repair: byPoints("repair"),
  hurtAboard: byPoints("hurtAboard"),
};
