import * as v from "valibot";
import { readFields } from "../../core/fields.js";
import { Refusal } from "../../core/refusal.js";
import { board, setDriving, vehicleCarrying } from "../../core/seats.js";
import type { Vehicle } from "../../core/vehicle.js";
import { findPerson, personIn, vehicleOf } from "../../core/world.js";
import type { UserRecord } from "../ports.js";
import { leaveCamp, move, stepOut } from "../presence/moves.js";
import { areTogether, chainOf, isAtHandAnywhere, vesselAboard, whereabouts } from "../presence/whereabouts.js";
import { goAboard, goOutside, requireOnTheirFeet } from "../ships/airlock.js";
import { hullOf } from "../storage/where.js";
import { command, requireGM, requireOwner, targets, titled } from "../world/command.js";
import { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, isOwner, personAt, vehicleAt, vesselAt, type Snapshot } from "../world/snapshot.js";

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

/** An empty vehicle that has no token comes to whoever gets into it. */
function seat(draft: Draft, vehicle: Vehicle, uuid: string): void {
  const { snapshot } = draft;
  const isFetched = !vehicle.occupants.length && !actorAt(snapshot, vehicle.uuid).scenes.length;
  if (
    isFetched &&
    !isAtHandAnywhere(snapshot, uuid) &&
    (isAtHandAnywhere(snapshot, vehicle.uuid) || !areTogether(snapshot, uuid, vehicle.uuid))
  ) {
    const { place, hull } = whereabouts(snapshot, actorAt(snapshot, uuid));
    move(draft, vehicle.uuid, hull ? hullOf(hull) : place);
  }
  leaveCamp(draft, uuid);
  draft.world = board(draft.world, vehicle, personIn(draft.world, uuid), draft.step());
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
        if (!areTogether(draft.snapshot, uuid, vehicle.uuid))
          throw new Refusal("vehicleElsewhere", { name: person.name });
      }
      if (!vehicle.occupants.includes(uuid)) seat(draft, vehicle, uuid);
      if (index > 0 || driver === undefined) return;
      if (driver) requireControls(draft.snapshot, input.vehicle, sender);
      draft.world = setDriving(draft.world, person, driver === true, draft.step());
    });
    return { title: titled("seats") };
  },
);

/** Someone in a vehicle aboard a vessel gets out of the vehicle first.  */
export const leaveVehicle = command(
  { target: v.string(), tokenStays: v.optional(v.boolean()) },
  (draft, input, sender) => {
    const { target } = input;
    requireOwner(draft.snapshot, target, sender);
    const { snapshot } = draft;
    const person = personAt(snapshot, target);
    const vessel = vesselAboard(snapshot, target);
    if (vessel && !vehicleOf(snapshot.world, target)) {
      goOutside(draft, vessel, person, sender, input);
      return { title: titled("aboard") };
    }
    const vehicle = vehicleCarrying(snapshot.world, person);
    if (!sender.isGM) requireOnTheirFeet(snapshot, person);
    stepOut(draft, target, vehicle.uuid, chainOf(snapshot, vehicle.uuid)[0] ?? PARTY, input);
    return { title: titled("seats") };
  },
);

/** Whoever has been left out of the world, such as by damaged data, keeps their seat. */
export const emptyVehicle = command({ vehicle: v.string() }, (draft, { vehicle }, sender) => {
  requireGM(sender);
  const outside = chainOf(draft.snapshot, vehicle)[0] ?? PARTY;
  for (const uuid of vehicleAt(draft.snapshot, vehicle).occupants)
    if (findPerson(draft.world, uuid)) stepOut(draft, uuid, vehicle, outside, {});
  return { title: titled("seats") };
});
