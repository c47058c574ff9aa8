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
import { data } from "../../../app/storage/format.js";
import type { UserRecord } from "../../../app/ports.js";
import { personAt, vehicleAt, type Present } from "../../../app/read/snapshot.js";
import { moveDarkness } from "./decide.js";

/** Coriolis's dice never land on the people of another game. Returns the title of what was asked for. */
export function coriolisOnly({ rules }: Present, key: string) {
  if (rules.id !== "coriolis") throw new Refusal("coriolisOnly", { action: { key: `title.${key}` } });
  return titled(key);
}

/** It is the driver that a player must own, and not the vehicle. */
function drivenBy(present: Present, uuid: string, sender: UserRecord) {
  const vehicle = vehicleAt(present, uuid);
  if (vehicle.driver) requireOwner(present, vehicle.driver, sender);
  else if (!sender.isGM) throw new Refusal("noDriver", { vehicle: vehicle.name });
  return vehicle;
}

/** Core rulebook: an NPC's reaction costs a Darkness Point. */
function payForDefence(draft: Draft, person: Person, sender: UserRecord): void {
  if (!person.isPlayer) moveDarkness(draft, person, sender, -1);
}

const driving = { vehicle: v.string(), input: v.optional(data, {}) };

export const driveVehicle = command(driving, (draft, { vehicle }, sender) => {
  const title = coriolisOnly(draft.present, "drive");
  draft.world = drive(draft.world, drivenBy(draft.present, vehicle, sender), draft.step());
  return { title };
});

export const manoeuvreVehicle = command(driving, (draft, request, sender) => {
  const title = coriolisOnly(draft.present, "manoeuvre");
  const vehicle = drivenBy(draft.present, request.vehicle, sender);
  draft.world = manoeuvre(draft.world, vehicle, readFields(PILOT_FIELDS, request.input), draft.step());
  return { title };
});

export const ramTarget = command({ ...driving, target: v.string() }, (draft, request, sender) => {
  const { present } = draft;
  const title = coriolisOnly(present, "ram");
  const vehicle = drivenBy(present, request.vehicle, sender);
  const target = findVehicle(present.world, request.target) ?? personAt(present, request.target);
  const input = readFields([...PILOT_FIELDS, DEFENDS], request.input);
  if (input.defends) requireOwner(present, target.uuid, sender);
  draft.world = ram(draft.world, vehicle, target, input, draft.step());
  if (draft.events.some(({ kind }) => kind === "defends")) payForDefence(draft, personAt(present, target.uuid), sender);
  return { title };
});

/** It counts as an answer to the driver's roll, so that it goes on the ram's card and is undone with it. */
export const defendAgainstRam = command(
  { target: v.string(), input: driving.input },
  (draft, { target, input }, sender) => {
    const title = coriolisOnly(draft.present, "defend");
    requireOwner(draft.present, target, sender);
    const person = personAt(draft.present, target);
    const open = openRamAt(draft.world, person);
    payForDefence(draft, person, sender);
    draft.world = defend(draft.world, person, open.ram, Number(readFields([MODIFIER], input).modifier), draft.step());
    return { title, answered: [open.driver.uuid] };
  },
);
