import * as v from "valibot";
import { driverOf } from "../../core/coriolis/vehicles/pilot.js";
import { board, leave, setDriving } from "../../core/seats.js";
import { readFields } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { command, requireOwner, targets, titled } from "./command.js";
import type { UserRecord } from "../ports.js";
import { actorAt, isOwner, personAt, vehicleAt, type Snapshot } from "../read/snapshot.js";

function passengerAt(snapshot: Snapshot, uuid: string, sender: UserRecord) {
  requireOwner(snapshot, uuid, sender);
  const { kind, name, isTemplate } = actorAt(snapshot, uuid);
  if (kind === "vehicle") throw new Refusal("vehicleAboard", { name });
  if (isTemplate) throw new Refusal("pattern", { name });
  return personAt(snapshot, uuid);
}

/** A player takes the controls from another's driver only in their own vehicle, or when that driver is out of it. */
function requireControls(snapshot: Snapshot, uuid: string, sender: UserRecord): void {
  const driver = driverOf(snapshot.world, vehicleAt(snapshot, uuid));
  if (!driver || snapshot.rules.state(driver) !== "ok") return;
  if (![uuid, driver.uuid].some((each) => isOwner(snapshot, sender, each))) throw new Refusal("controlsTaken");
}

/** `driver` is about the first of the targets. Left out, it changes nobody's place. */
export const boardVehicle = command(
  { vehicle: v.string(), targets, driver: v.optional(v.unknown()) },
  (draft, input, sender) => {
    const { driver } = readFields([{ id: "driver", kind: "flag", optional: true }], { driver: input.driver });
    input.targets.forEach((uuid, index) => {
      const person = passengerAt(draft.snapshot, uuid, sender);
      draft.world = board(draft.world, vehicleAt(draft.snapshot, input.vehicle), person, draft.step());
      if (index > 0 || driver === undefined) return;
      if (driver) requireControls(draft.snapshot, input.vehicle, sender);
      draft.world = setDriving(draft.world, person, driver === true, draft.step());
    });
    return { title: titled("seats") };
  },
);

export const leaveVehicle = command({ target: v.string() }, (draft, { target }, sender) => {
  requireOwner(draft.snapshot, target, sender);
  draft.world = leave(draft.world, personAt(draft.snapshot, target), draft.step());
  return { title: titled("seats") };
});
