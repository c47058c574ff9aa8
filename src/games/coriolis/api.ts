import type { Data } from "../../app/storage/schemas.js";
import { send, uuidOf, type Target } from "../../foundry/api/calls.js";
import { option } from "../../foundry/api/calls.js";

const about = (vehicle: Target) => ({ vehicle: uuidOf(vehicle, "vehicle") });

export const coriolisCalls = {
  decide: (actor: Target, choice: string, options?: { bonus?: number; roll?: string }) =>
    send(() => ({ type: "coriolis.decide", targets: [uuidOf(actor)], choice, ...option(["bonus", "roll"], options) })),
  drive: (vehicle: Target) => send(() => ({ type: "coriolis.drive", ...about(vehicle) })),
  manoeuvre: (vehicle: Target, input?: Data) => send(() => ({ type: "coriolis.manoeuvre", ...about(vehicle), input })),
  ram: (vehicle: Target, target: Target, input?: Data) =>
    send(() => ({ type: "coriolis.ram", ...about(vehicle), target: uuidOf(target, "target"), input })),
  defend: (actor: Target, input?: Data) => send(() => ({ type: "coriolis.defend", target: uuidOf(actor), input })),
  applyHit: (message: Target, targets: Target | Target[], input?: Data) =>
    send(() => ({
      type: "coriolis.hit",
      message: uuidOf(message, "message"),
      targets: [targets].flat().map((target) => uuidOf(target, "target")),
      input,
    })),
  hurtAboard: (vehicle: Target, points: number | string) =>
    send(() => ({ type: "coriolis.hurtAboard", target: uuidOf(vehicle, "vehicle"), points })),
};

type Calls = typeof coriolisCalls;

declare module "../../foundry/api/index.js" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GameCalls extends Calls {}
}
