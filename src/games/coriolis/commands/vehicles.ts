import * as v from "valibot";
import type { UserRecord } from "../../../app/ports.js";
import { isMarkedDead, untouchable } from "../../../app/presence/standing.js";
import { areTogether } from "../../../app/presence/whereabouts.js";
import { data } from "../../../app/storage/schemas.js";
import { amount, pointsOf } from "../../../app/vehicles/commands.js";
import { closeWreck, openWreck } from "../../../app/vehicles/wreck.js";
import { command, requireGM, requireOwner, titled } from "../../../app/world/command.js";
import type { Draft } from "../../../app/world/draft.js";
import { actorAt, personAt, vehicleAt, type Snapshot } from "../../../app/world/snapshot.js";
import { TEST_FIELDS } from "../../../core/coriolis/skills.js";
import { declareDefence, defend, ramAt, type RamId } from "../../../core/coriolis/vehicles/defence.js";
import { damagePerson, hurtInWreck } from "../../../core/coriolis/vehicles/impact.js";
import { drive, manoeuvre, PILOT_FIELDS } from "../../../core/coriolis/vehicles/pilot.js";
import { DEFENDS, ram } from "../../../core/coriolis/vehicles/ram.js";
import { readFields } from "../../../core/fields.js";
import type { Person } from "../../../core/person.js";
import { Refusal } from "../../../core/refusal.js";
import { findVehicle } from "../../../core/seats.js";
import { vehicleOf } from "../../../core/world.js";
import { moveDarkness } from "./decide.js";

/** It is the driver that a player must own, and not the vehicle. */
function drivenBy(snapshot: Snapshot, uuid: string, sender: UserRecord) {
  const vehicle = vehicleAt(snapshot, uuid);
  if (vehicle.driver) {
    requireOwner(snapshot, vehicle.driver, sender);
    const driver = actorAt(snapshot, vehicle.driver);
    if (isMarkedDead(snapshot, driver)) throw new Refusal("cannotAct", { name: driver.name });
  } else if (!sender.isGM) throw new Refusal("noDriver", { vehicle: vehicle.name });
  return vehicle;
}

/** Core rulebook: an NPC's reaction costs a Darkness Point. */
function payForDefence(draft: Draft, person: Person, sender: UserRecord): void {
  if (!person.isPlayer) moveDarkness(draft, person, sender, -1);
}

const driving = { vehicle: v.string(), input: v.optional(data, {}) };

export const driveVehicle = command(driving, (draft, { vehicle }, sender) => {
  const title = titled("drive");
  draft.world = drive(draft.world, drivenBy(draft.snapshot, vehicle, sender), draft.step());
  return { title };
});

export const manoeuvreVehicle = command(driving, (draft, request, sender) => {
  const title = titled("manoeuvre");
  const vehicle = drivenBy(draft.snapshot, request.vehicle, sender);
  draft.world = manoeuvre(draft.world, vehicle, readFields(PILOT_FIELDS, request.input), draft.step());
  return { title };
});

export const ramTarget = command({ ...driving, target: v.string() }, (draft, request, sender) => {
  const { snapshot } = draft;
  const title = titled("ram");
  const vehicle = drivenBy(snapshot, request.vehicle, sender);
  const obstacle = !findVehicle(snapshot.world, request.target) && untouchable(snapshot, request.target);
  if (obstacle) throw obstacle;
  const target = findVehicle(snapshot.world, request.target) ?? personAt(snapshot, request.target);
  if (!areTogether(snapshot, vehicle.uuid, target.uuid))
    throw new Refusal("ramsElsewhere", { vehicle: vehicle.name, name: target.name });
  const input = readFields([...PILOT_FIELDS, DEFENDS], request.input);
  if (input.defends) requireOwner(snapshot, target.uuid, sender);
  draft.world = ram(draft.world, vehicle, target, input, draft.step());
  if (draft.events.some(({ kind }) => kind === "defends"))
    payForDefence(draft, personAt(snapshot, target.uuid), sender);
  return { title };
});

const defence = { target: v.string(), against: v.optional(v.object({ by: v.string(), ram: v.string() })) };

/** A defence counts as an answer to the ram's open rolls, so that it goes on the ram's card and is undone with it. */
function answerRam(draft: Draft, request: { target: string; against?: RamId }, sender: UserRecord) {
  const title = titled("defend");
  requireOwner(draft.snapshot, request.target, sender);
  const person = personAt(draft.snapshot, request.target);
  const ram = ramAt(draft.world, person, request.against);
  return { person, ram, outcome: { title, answers: [{ uuid: String(ram.by), id: String(ram.ram) }] } };
}

/** Sent before the dialog opens, so that the ram cannot land while it is being filled in. */
export const declareDefenceAgainstRam = command(defence, (draft, request, sender) => {
  const { person, ram, outcome } = answerRam(draft, request, sender);
  draft.world = declareDefence(draft.world, person, ram, draft.step());
  return outcome;
});

export const defendAgainstRam = command({ ...defence, input: driving.input }, (draft, request, sender) => {
  const { person, ram, outcome } = answerRam(draft, request, sender);
  payForDefence(draft, person, sender);
  draft.world = defend(draft.world, person, ram, readFields(TEST_FIELDS, request.input), draft.step());
  return outcome;
});

/** An attack on a person, on foot or in a vehicle. */
export const damage = command(amount, (draft, { target, points }, sender) => {
  requireOwner(draft.snapshot, target, sender);
  const person = personAt(draft.snapshot, target);
  const obstacle = untouchable(draft.snapshot, target);
  if (obstacle) throw obstacle;
  draft.world = damagePerson(draft.world, person, { kind: "hit", points: pointsOf(points) }, draft.step());
  return { title: titled(vehicleOf(draft.world, target) ? "occupantHit" : "weaponHit") };
});

/** With `wreck`, it is the button on that wreck's card, and hurts those who were aboard then. */
export const hurtAboard = command(
  { ...amount, wreck: v.optional(v.string()), aboard: v.optional(v.array(v.string())) },
  (draft, { target, points, wreck }, sender) => {
    requireGM(sender);
    const vehicle = vehicleAt(draft.snapshot, target);
    const open = openWreck(draft.snapshot, target);
    if (wreck !== undefined && open?.id !== wreck) throw new Refusal("wreckSettled", { vehicle: vehicle.name });
    const victims = open && wreck !== undefined ? open.aboard : vehicle.occupants;
    if (!victims.length) throw new Refusal("nobodyAboard", { name: vehicle.name });
    draft.world = hurtInWreck(draft.world, victims, pointsOf(points), draft.step());
    closeWreck(draft, target);
    const last = draft.snapshot.head.history.at(-1);
    const continues = wreck !== undefined && last?.title.key === "weaponHit" && last.about.includes(target);
    return { title: titled("hurtAboard"), continues };
  },
);
