import * as v from "valibot";
import { defend, openRamAt } from "../../../core/coriolis/vehicles/impact.js";
import { drive, manoeuvre, PILOT_FIELDS } from "../../../core/coriolis/vehicles/pilot.js";
import { DEFENDS, ram } from "../../../core/coriolis/vehicles/ram.js";
import { findVehicle } from "../../../core/seats.js";
import { MODIFIER } from "../../../core/coriolis/skills.js";
import { readFields } from "../../../core/fields.js";
import type { Person } from "../../../core/person.js";
import { Refusal } from "../../../core/refusal.js";
import { command, requireOwner, titled } from "../../../app/commands/command.js";
import type { Draft } from "../../../app/ledger/draft.js";
import { data } from "../../../app/storage/schemas.js";
import type { UserRecord } from "../../../app/ports.js";
import { personAt, vehicleAt, type Snapshot } from "../../../app/read/snapshot.js";
import { moveDarkness } from "./decide.js";

/** Coriolis's dice never land on the people of another game. Returns the title of what was asked for. */
export function coriolisOnly({ rules }: Snapshot, key: string) {
  if (rules.id !== "coriolis") throw new Refusal("coriolisOnly", { action: { key: `title.${key}` } });
  return titled(key);
}

/** It is the driver that a player must own, and not the vehicle. */
function drivenBy(snapshot: Snapshot, uuid: string, sender: UserRecord) {
  const vehicle = vehicleAt(snapshot, uuid);
  if (vehicle.driver) requireOwner(snapshot, vehicle.driver, sender);
  else if (!sender.isGM) throw new Refusal("noDriver", { vehicle: vehicle.name });
  return vehicle;
}

/** Core rulebook: an NPC's reaction costs a Darkness Point. */
function payForDefence(draft: Draft, person: Person, sender: UserRecord): void {
  if (!person.isPlayer) moveDarkness(draft, person, sender, -1);
}

const driving = { vehicle: v.string(), input: v.optional(data, {}) };

export const driveVehicle = command(driving, (draft, { vehicle }, sender) => {
  const title = coriolisOnly(draft.snapshot, "drive");
  draft.world = drive(draft.world, drivenBy(draft.snapshot, vehicle, sender), draft.step());
  return { title };
});

export const manoeuvreVehicle = command(driving, (draft, request, sender) => {
  const title = coriolisOnly(draft.snapshot, "manoeuvre");
  const vehicle = drivenBy(draft.snapshot, request.vehicle, sender);
  draft.world = manoeuvre(draft.world, vehicle, readFields(PILOT_FIELDS, request.input), draft.step());
  return { title };
});

export const ramTarget = command({ ...driving, target: v.string() }, (draft, request, sender) => {
  const { snapshot } = draft;
  const title = coriolisOnly(snapshot, "ram");
  const vehicle = drivenBy(snapshot, request.vehicle, sender);
  const target = findVehicle(snapshot.world, request.target) ?? personAt(snapshot, request.target);
  const input = readFields([...PILOT_FIELDS, DEFENDS], request.input);
  if (input.defends) requireOwner(snapshot, target.uuid, sender);
  draft.world = ram(draft.world, vehicle, target, input, draft.step());
  if (draft.events.some(({ kind }) => kind === "defends"))
    payForDefence(draft, personAt(snapshot, target.uuid), sender);
  return { title };
});

/** It counts as an answer to the driver's roll, so that it goes on the ram's card and is undone with it. */
export const defendAgainstRam = command(
  { target: v.string(), input: driving.input },
  (draft, { target, input }, sender) => {
    const title = coriolisOnly(draft.snapshot, "defend");
    requireOwner(draft.snapshot, target, sender);
    const person = personAt(draft.snapshot, target);
    const open = openRamAt(draft.world, person);
    payForDefence(draft, person, sender);
    draft.world = defend(
      draft.world,
      person,
      open.roll.details,
      Number(readFields([MODIFIER], input).modifier),
      draft.step(),
    );
    return { title, answered: [open.driver.uuid] };
  },
);
