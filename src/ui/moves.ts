import { readVehicle } from "../app/world/vehicle.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { notify, t } from "../foundry/language.js";
import { currentRules } from "../foundry/settings.js";
import { table } from "../foundry/table.js";
import { actorUuidOf, metresPerUnit } from "../foundry/tokens.js";

/** A move of a token that this window's user is about to make. */
export interface Move {
  readonly token: TokenDocument.Implementation;
  readonly metres: number;
  /** With the way that it has gone already in this turn of a combat. */
  readonly metresThisTurn: number;
}

/** Calls `check` before each move by dragging or by the keys. It stops the move by returning false. */
export function onMove(check: (move: Move) => boolean): void {
  Hooks.on("preMoveToken", (token, { method, chain, passed, pending, history }) => {
    // A long move comes in parts, each of which names those before it.
    if (!token.parent || !["dragging", "keyboard"].includes(method) || chain.length) return true;
    const metres = (passed.distance + pending.distance) * metresPerUnit(token.parent);
    return check({ token, metres, metresThisTurn: metres + history.distance * metresPerUnit(token.parent) });
  });
}

/** What a vehicle's Movement Rate is in, on this scene. */
export const rateUnits = (scene: Scene.Implementation | null | undefined): string =>
  currentRules().inSceneUnits ? (scene?.grid.units ?? "") : "m";

/** In a combat, points out a vehicle's move that is longer than its Movement Rate. */
export function checkVehicleMove({ token, metres }: Move): boolean {
  const sheet = table.sheet(actorUuidOf(token));
  const read = sheet?.kind === "vehicle" && game.combat?.started ? orRefusal(() => readVehicle(sheet)) : undefined;
  const rate = read instanceof Refusal ? undefined : read?.vehicle.movementRate;
  const scene = currentRules().inSceneUnits && token.parent;
  const distance = Math.round(scene ? metres / metresPerUnit(scene) : metres);
  if (rate !== undefined && distance > rate)
    notify(t("vehicle.tooFar", { name: token.name, distance, units: rateUnits(token.parent), rate }), "info");
  return true;
}
