import * as v from "valibot";
import { findPerson, vehicleOf } from "../../core/world.js";
import { vesselAboard, vesselAt } from "../presence/aboard.js";
import { boardedVessel } from "../presence/berth.js";
import { isNearby } from "../presence/nearby.js";
import { whereabouts } from "../presence/whereabouts.js";
import { goAboard, goOutside } from "../ships/airlock.js";
import { requireOnTheirFeet, standBeside } from "../presence/beside.js";
import { board, leave, setDriving } from "../../core/seats.js";
import { readFields } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { command, requireOwner, targets, titled } from "../world/command.js";
import type { UserRecord } from "../ports.js";
import { actorAt, isOwner, personAt, vehicleAt, type Snapshot } from "../world/snapshot.js";

function passengerAt(snapshot: Snapshot, uuid: string, sender: UserRecord) {
  requireOwner(snapshot, uuid, sender);
  const { kind, name, isPattern } = actorAt(snapshot, uuid);
  if (kind === "vehicle") throw new Refusal("vehicleAboard", { name });
  if (isPattern) throw new Refusal("pattern", { name });
  return personAt(snapshot, uuid);
}

/** A player takes the controls from another's driver only in their own vehicle, or when that driver is out of it. */
function requireControls(snapshot: Snapshot, uuid: string, sender: UserRecord): void {
  const driver = findPerson(snapshot.world, vehicleAt(snapshot, uuid).driver ?? "");
  if (!driver || snapshot.rules.state(driver) !== "ok") return;
  if (![uuid, driver.uuid].some((each) => isOwner(snapshot, sender, each))) throw new Refusal("controlsTaken");
}

/** `vehicle` may also be a vessel. `driver` is about the first of the targets. Left out, it changes nobody's place. */
export const boardVehicle = command(
  { vehicle: v.string(), targets, driver: v.optional(v.unknown()) },
  (draft, input, sender) => {
    const { driver } = readFields([{ id: "driver", kind: "flag", optional: true }], { driver: input.driver });
    if (actorAt(draft.snapshot, input.vehicle).kind === "vessel") {
      const vessel = vesselAt(draft.snapshot, input.vehicle);
      if (driver) throw new Refusal("shipHasNoDriver", { name: vessel.name });
      for (const uuid of input.targets) goAboard(draft, vessel, passengerAt(draft.snapshot, uuid, sender), sender);
      return { title: titled("aboard") };
    }
    input.targets.forEach((uuid, index) => {
      const person = passengerAt(draft.snapshot, uuid, sender);
      const vehicle = vehicleAt(draft.snapshot, input.vehicle);
      if (!sender.isGM && !vehicle.occupants.includes(uuid)) {
        requireOnTheirFeet(draft.snapshot, person);
        if (!isNearby(draft.snapshot, vehicle, uuid)) throw new Refusal("vehicleElsewhere", { name: person.name });
      }
      draft.world = board(draft.world, vehicle, person, draft.step());
      if (index > 0 || driver === undefined) return;
      if (driver) requireControls(draft.snapshot, input.vehicle, sender);
      draft.world = setDriving(draft.world, person, driver === true, draft.step());
    });
    return { title: titled("seats") };
  },
);

/** Someone in a vehicle aboard a vessel gets out of the vehicle first. */
export const leaveVehicle = command({ target: v.string() }, (draft, { target }, sender) => {
  requireOwner(draft.snapshot, target, sender);
  const { snapshot } = draft;
  const person = personAt(snapshot, target);
  const vessel = vesselAboard(snapshot, target);
  if (vessel && !vehicleOf(snapshot.world, target)) {
    goOutside(draft, vessel, person, sender);
    return { title: titled("aboard") };
  }
  draft.world = leave(draft.world, person, draft.step());
  const where = whereabouts(snapshot, actorAt(snapshot, target));
  if (where.reason === "vehicle") standBeside(draft, target, where);
  // A vehicle that has driven off a vessel has taken them off it.
  if (boardedVessel(snapshot, target) !== vessel) draft.setUp(target, { berth: null });
  return { title: titled("seats") };
});
