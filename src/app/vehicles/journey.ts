import * as v from "valibot";
import { mergeFields, type Field } from "../../core/fields.js";
import { unitNames } from "../../core/quantity.js";
import { Refusal } from "../../core/refusal.js";
import { withVehicle } from "../../core/seats.js";
import { HOUR } from "../../core/time.js";
import type { Vehicle } from "../../core/vehicle.js";
import { allAboard } from "../../core/vehicles/hull.js";
import { fuelLeft, isUnderWay, parked, refuelled, setOut } from "../../core/vehicles/journey.js";
import { exposureOf } from "../exposure/exposure.js";
import type { UserRecord } from "../ports.js";
import { data } from "../storage/schemas.js";
import { knownConditions, UNDISCLOSED } from "../visibility.js";
import { command, requireOwner, titled } from "../world/command.js";
import { actorAt, isOwner, personAt, vehicleAt, type Snapshot } from "../world/snapshot.js";

const FIELDS: readonly Field[] = [
  {
    id: "fuelHours",
    kind: "number",
    min: 0,
    max: 1_000_000,
    relative: true,
    units: {
      ...unitNames(1, "h hr hrs hour hours"),
      ...unitNames(1 / 60, "min mins minute minutes"),
      ...unitNames(24, "d day days"),
    },
  },
  { id: "stalled", kind: "flag" },
  { id: "underWay", kind: "flag" },
];

/** Besides its owner, whoever is at its controls sets out and parks. */
export function maySteer(
  snapshot: Snapshot,
  { uuid, driver }: Vehicle,
  user: Pick<UserRecord, "id" | "isGM">,
): boolean {
  if (isOwner(snapshot, user, uuid)) return true;
  return (
    driver !== null && isOwner(snapshot, user, driver) && snapshot.rules.state(personAt(snapshot, driver)) === "ok"
  );
}

/** The reason is given only if it holds by what the sender may know of the place. */
function requireLightEnough(snapshot: Snapshot, vehicle: Vehicle, sender: UserRecord): void {
  const exposure = exposureOf(snapshot, actorAt(snapshot, vehicle.uuid));
  if (!snapshot.rules.toil?.(vehicle, exposure.conditions).isOverloaded) return;
  const known = knownConditions(snapshot, sender, exposure);
  throw snapshot.rules.toil?.(vehicle, known).isOverloaded
    ? new Refusal("overloaded", { vehicle: vehicle.name })
    : new Refusal("cannotUse", { item: vehicle.name, condition: UNDISCLOSED });
}

/** A blank `fuelHours` stops counting. */
export const journey = command({ vehicle: v.string(), changes: data }, (draft, { vehicle: uuid, changes }, sender) => {
  const { snapshot } = draft;
  const { at } = snapshot.world;
  let vehicle = vehicleAt(snapshot, uuid);
  const onlySteers = Object.keys(changes).every((id) => id === "underWay");
  if (!onlySteers || !maySteer(snapshot, vehicle, sender)) requireOwner(snapshot, uuid, sender);
  const left = fuelLeft(vehicle, at);
  const { fuelHours, stalled, underWay } = mergeFields(
    FIELDS,
    left === null ? {} : { fuelHours: left / HOUR },
    changes,
  );
  const step = draft.step();
  const concerns = allAboard(vehicle);

  if ("fuelHours" in changes)
    vehicle = refuelled(vehicle, fuelHours === undefined ? null : Math.round(Number(fuelHours) * HOUR), at);
  if (typeof stalled === "boolean" && stalled !== vehicle.stalled) {
    vehicle = { ...parked(vehicle, at), stalled };
    step.report(vehicle, { kind: stalled ? "stalled" : "restarted", concerns });
  }
  if (typeof underWay === "boolean" && underWay !== isUnderWay(vehicle, at)) {
    if (underWay) requireLightEnough(snapshot, vehicle, sender);
    vehicle = underWay ? setOut(vehicle, at) : parked(vehicle, at);
    step.report(vehicle, { kind: underWay ? "setOut" : "parked", concerns });
  }
  draft.world = withVehicle(draft.world, vehicle);
  return { title: titled("journey") };
});
