import { sends } from "../../app/commands/index.js";
import type { Data } from "../../app/storage/schemas.js";
import { maySteer } from "../../app/vehicles/journey.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { HOUR } from "../../core/time.js";
import type { Vehicle } from "../../core/vehicle.js";
import { dryAt, FUEL, fuelLeft, isUnderWay, strandedBy } from "../../core/vehicles/journey.js";
import { spanText, t } from "../../foundry/language.js";
import { owns } from "../actions.js";
import { countdown } from "../kit/countdown.js";

/** For `templates/vehicles/journey.hbs`, in a game that counts fuel. */
export function journeyView(snapshot: Snapshot, vehicle: Vehicle) {
  if (!snapshot.rules.hazards.some(({ id }) => id === FUEL) || !snapshot.actors.has(vehicle.uuid)) return null;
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
    tank: isOwned && { hours: left === null ? "" : Math.round((left / HOUR) * 100) / 100, send: send({}) },
    left: dueAt === null ? left && { text: spanText(left, 2) } : countdown(snapshot, dueAt),
    trouble: reason && reason !== "wrecked" && t(reason === "stalled" ? "field.stalled" : "vehicle.outOfFuel"),
  };
}
