import { sends } from "../../app/commands/index.js";
import type { Data } from "../../app/storage/schemas.js";
import { iconOf } from "../../app/vehicles/commands.js";
import { vehicleAt } from "../../app/world/snapshot.js";
import { readVehicle } from "../../app/world/vehicle.js";
import { labelOf } from "../../core/fields.js";
import { SHELTERS, VEHICLE_NUMBERS } from "../../core/vehicle.js";
import { findPerson } from "../../core/world.js";
import { textAt } from "../../foundry/documents.js";
import { say, t } from "../../foundry/language.js";
import { countsSupplies } from "../console/supplies.js";
import type { View } from "../kit/live.js";
import { draw } from "../kit/templates.js";
import { decisionView } from "../rolls.js";
import { seatViews, vehicleView } from "./view.js";

/** A vehicle in a compendium is shown, but is not in play until it is imported. */
export const sheetView =
  (actor: Actor.Implementation): View =>
  (snapshot) => {
    const { uuid, pack } = actor;
    const stored = readVehicle(actor);
    const vehicle = pack ? { ...stored.vehicle, occupants: [], driver: null } : vehicleAt(snapshot, uuid);
    const locked = Boolean(pack) || !actor.isOwner;
    const refit = (stats: Data) => sends({ type: "refit", vehicle: uuid, stats });
    const input = (id: string, value: unknown, into: string, send: object, off: boolean) => ({
      label: t(`field.${id}`),
      into: `${into}.${id}`,
      value,
      send,
      off,
    });
    const stat = (id: string, value: unknown) => input(id, value, "stats", refit({}), locked);
    const view = vehicleView(snapshot, vehicle);
    const driver = findPerson(snapshot.world, vehicle.driver ?? "");
    const decisions = driver?.rolls.map((roll) => decisionView(snapshot, driver, roll)) ?? [];
    const crew = seatViews(snapshot, vehicle);
    const stock = sends({ type: "stock", target: uuid, supplies: {} });
    return draw("vehicles/sheet", {
      ...view,
      locked,
      pack,
      crew,
      name: locked ? vehicle.name : actor.name,
      img: actor.img,
      driving: !pack && view.driving,
      decisions: decisions.filter((decision) => decision.mayDecide),
      taken: t("vehicle.seats", { taken: crew.length, seats: vehicle.seats }),
      stats: [...Object.keys(VEHICLE_NUMBERS), "fuel"].map((id) => stat(id, vehicle[id as keyof typeof vehicle])),
      gameStats: snapshot.rules.vehicleStats?.map(({ id }) => stat(id, vehicle.stats[id])),
      harm: ["damage", "repair"].map((type) => ({ label: t(`vehicle.${type}`), send: { type, target: uuid } })),
      shelters: SHELTERS.map((id) => {
        const on = vehicle.shelters.includes(id);
        return { on, label: t(`field.${id}`), send: refit({ [id]: !on }) };
      }),
      supplies:
        countsSupplies(snapshot) &&
        snapshot.rules.supplies.map((supply) => ({
          ...input(supply.id, stored.stock.amounts[supply.id], "supplies", stock, locked || !game.user.isGM),
          label: say(labelOf(supply)),
        })),
      models: Object.keys(snapshot.rules.vehicleModels ?? {}).map((model) => ({
        label: t(`model.${model}`),
        icon: iconOf(model),
        call: { uuid, model },
      })),
      observer: actor.testUserPermission(game.user, "OBSERVER"),
      notes: textAt(actor, "system.notes"),
    });
  };
