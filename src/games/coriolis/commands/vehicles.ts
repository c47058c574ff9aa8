import * as v from "valibot";
import { damagePerson, damageVehicle, hurtAboard, POINTS, repair } from "../../../core/coriolis/vehicles/harm.js";
import { refit } from "../../../core/coriolis/vehicles/refit.js";
import { findVehicle, vehicleCarrying, withVehicle } from "../../../core/seats.js";
import { readFields } from "../../../core/fields.js";
import { Refusal } from "../../../core/refusal.js";
import { command, requireGM, requireOwner, titled } from "../../../app/commands/command.js";
import { data } from "../../../app/storage/schemas.js";
import { personAt, vehicleAt } from "../../../app/read/snapshot.js";
import { coriolisOnly, defendAgainstRam, driveVehicle, manoeuvreVehicle, ramTarget } from "./driving.js";

const amount = { target: v.string(), points: v.optional(v.unknown()) };

const pointsOf = (points: unknown) => Number(readFields([POINTS], { points }).points);

export const VEHICLE_COMMANDS = {
  drive: driveVehicle,
  manoeuvre: manoeuvreVehicle,
  ram: ramTarget,
  defend: defendAgainstRam,

  refit: command({ vehicle: v.string(), stats: data }, (draft, { vehicle, stats }, sender) => {
    requireOwner(draft.snapshot, vehicle, sender);
    draft.world = withVehicle(draft.world, refit(vehicleAt(draft.snapshot, vehicle), stats));
    return { title: titled("refitted") };
  }),

  /** The target is a vehicle, or someone in one. */
  damage: command(amount, (draft, { target, points }, sender) => {
    const { snapshot, world } = draft;
    requireOwner(snapshot, target, sender);
    const vehicle = findVehicle(world, target);
    if (vehicle) {
      draft.world = damageVehicle(world, vehicle, pointsOf(points), "hit", draft.step());
      return { title: titled("vehicleHit") };
    }
    const [person, title] = [personAt(snapshot, target), coriolisOnly(snapshot, "occupantHit")];
    vehicleCarrying(world, person);
    draft.world = damagePerson(world, person, pointsOf(points), "hit", draft.step());
    return { title };
  }),

  repair: command(amount, (draft, { target, points }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    draft.world = repair(draft.world, vehicleAt(draft.snapshot, target), pointsOf(points), draft.step());
    return { title: titled("repair") };
  }),

  hurtAboard: command(amount, (draft, { target, points }, sender) => {
    requireGM(sender);
    const [vehicle, title] = [vehicleAt(draft.snapshot, target), coriolisOnly(draft.snapshot, "hurtAboard")];
    if (!vehicle.occupants.length) throw new Refusal("nobodyAboard", { name: vehicle.name });
    draft.world = hurtAboard(draft.world, vehicle, pointsOf(points), draft.step());
    return { title };
  }),
};
