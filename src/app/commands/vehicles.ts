import * as v from "valibot";
import { refit } from "../../core/coriolis/vehicles/refit.js";
import { board, leave, setDriving, withVehicle } from "../../core/coriolis/vehicles/seats.js";
import { readFields } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { findPerson } from "../../core/world.js";
import { command, requireOwner, targets, titled } from "../command.js";
import { data } from "../formats.js";
import type { UserRecord } from "../ports.js";
import { actorAt, personAt, vehicleAt, type Present } from "../present.js";

function passengerAt(present: Present, uuid: string, sender: UserRecord) {
  requireOwner(present, uuid, sender);
  const { kind, name, isTemplate } = actorAt(present, uuid);
  if (kind === "vehicle") throw new Refusal("vehicleAboard", { name });
  if (isTemplate) throw new Refusal("patternAboard", { name });
  return personAt(present, uuid);
}

/** A player takes the controls from another's driver only in their own vehicle, or when that driver is out of it. */
function requireControls(present: Present, uuid: string, sender: UserRecord): void {
  const driver = findPerson(present.world, vehicleAt(present, uuid).driver ?? "");
  if (!driver || sender.isGM || present.rules.state(driver) !== "ok") return;
  if (![uuid, driver.uuid].some((each) => present.actors.get(each)?.owners.includes(sender.id)))
    throw new Refusal("controlsTaken");
}

export const VEHICLE_COMMANDS = {
  /** `driver` is about the first of the targets. Left out, it changes nobody's place. */
  board: command({ vehicle: v.string(), targets, driver: v.optional(v.unknown()) }, (draft, input, sender) => {
    const { driver } = readFields([{ id: "driver", kind: "flag", optional: true }], { driver: input.driver });
    input.targets.forEach((uuid, index) => {
      const person = passengerAt(draft.present, uuid, sender);
      draft.world = board(draft.world, vehicleAt(draft.present, input.vehicle), person, draft.step());
      if (index > 0 || driver === undefined) return;
      if (driver) requireControls(draft.present, input.vehicle, sender);
      draft.world = setDriving(draft.world, person, driver === true, draft.step());
    });
    return { title: titled("seats") };
  }),

  leave: command({ target: v.string() }, (draft, { target }, sender) => {
    requireOwner(draft.present, target, sender);
    draft.world = leave(draft.world, personAt(draft.present, target), draft.step());
    return { title: titled("seats") };
  }),

  refit: command({ vehicle: v.string(), stats: data }, (draft, { vehicle, stats }, sender) => {
    requireOwner(draft.present, vehicle, sender);
    draft.world = withVehicle(draft.world, refit(vehicleAt(draft.present, vehicle), stats));
    return { title: titled("refitted") };
  }),
};
