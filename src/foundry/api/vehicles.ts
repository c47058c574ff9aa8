import type { Command } from "../../app/commands/index.js";
import type { Data } from "../../app/storage/schemas.js";
import { currentRules } from "../settings.js";
import { table } from "../table.js";
import { createVehicle } from "../vehicles.js";
import { explainedLater, send, uuidOf, type Target } from "./calls.js";
import { option } from "./calls.js";

const about = (vehicle: Target) => ({ vehicle: uuidOf(vehicle, "vehicle") });

export const vehicleCalls = {
  createVehicle: (model: string) => explainedLater(() => createVehicle(model)),
  refit: (vehicle: Target, stats: Data) => send(() => ({ type: "refit", ...about(vehicle), stats })),
  journey: (vehicle: Target, changes: Data) => send(() => ({ type: "journey", ...about(vehicle), changes })),
  breach: (ship: Target) => send(() => ({ type: "setVessel", vessel: uuidOf(ship, "ship"), breached: true })),
  seal: (ship: Target) => send(() => ({ type: "seal", vessel: uuidOf(ship, "ship") })),
  setInSpace: (ship: Target, inSpace = true) =>
    send(() => ({ type: "setVessel", vessel: uuidOf(ship, "ship"), inSpace })),
  markInside: (scene: Target, ship: Target | null) =>
    send(() => ({
      type: "markInside",
      scene: uuidOf(scene, "scene"),
      vessel: ship === null ? null : uuidOf(ship, "ship"),
    })),
  board: (vehicle: Target, actors: Target | Target[], options?: { driver?: boolean }) =>
    send(() => ({
      type: "board",
      ...about(vehicle),
      targets: [actors].flat().map((actor) => uuidOf(actor)),
      ...option("driver", options),
    })),
  leave: (actor: Target) => send(() => ({ type: "leave", target: uuidOf(actor) })),
  damage: (target: Target, points: number | string) =>
    send(() => {
      const uuid = uuidOf(target, "target");
      const type = table.sheet(uuid)?.kind === "person" ? `${currentRules().id}.damage` : "damage";
      return { type, target: uuid, points } as Command;
    }),
  repair: (vehicle: Target, points: number | string) =>
    send(() => ({ type: "repair", target: uuidOf(vehicle, "vehicle"), points })),
};
