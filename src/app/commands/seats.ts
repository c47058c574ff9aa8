import * as v from "valibot";
import { findPerson } from "../../core/world.js";
import type { Draft } from "../ledger/draft.js";
import { statedAt } from "../read/exposure.js";
import { whereabouts } from "../read/whereabouts.js";
import { same } from "../same.js";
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
  const driver = findPerson(snapshot.world, vehicleAt(snapshot, uuid).driver ?? "");
  if (!driver || snapshot.rules.state(driver) !== "ok") return;
  if (![uuid, driver.uuid].some((each) => isOwner(snapshot, sender, each))) throw new Refusal("controlsTaken");
}

/** Getting in moves nobody to another place, unless the GM does it or the two places are alike. */
function requireNearby({ before, snapshot }: Draft, uuid: string): void {
  const placeIn = (each: Snapshot) => whereabouts(each, actorAt(each, uuid)).place;
  const conditionsIn = (each: Snapshot) =>
    [...statedAt(each, placeIn(each), whereabouts(each, actorAt(each, uuid)).spots)].map(([id, { value }]) => [
      id,
      value,
    ]);
  if (placeIn(before) !== placeIn(snapshot) && !same(conditionsIn(before), conditionsIn(snapshot)))
    throw new Refusal("vehicleElsewhere", { name: actorAt(snapshot, uuid).name });
}

/** Whoever gets out stands where the vehicle does, token and all. */
function standBeside(draft: Draft, uuid: string): void {
  const { before, snapshot } = draft;
  const actor = actorAt(snapshot, uuid);
  const { reason, tokens } = whereabouts(before, actor);
  const [vehicle] = tokens;
  if (reason !== "vehicle" || !vehicle) return;
  const { scene, position, behaviours, elevationMetres } = vehicle;
  const own = actor.tokens.find((token) => token.scene === scene);
  if (!own) return draft.setUp(uuid, { leftAt: { scene, behaviours: [...behaviours], elevationMetres } });
  draft.moves.set(own.uuid, { how: "jump", to: position });
  const moved = actor.tokens.map((token) =>
    token === own ? { ...own, position, behaviours, elevationMetres } : token,
  );
  draft.change({ actors: new Map(snapshot.actors).set(uuid, { ...actor, tokens: moved }) });
}

/** `driver` is about the first of the targets. Left out, it changes nobody's place. */
export const boardVehicle = command(
  { vehicle: v.string(), targets, driver: v.optional(v.unknown()) },
  (draft, input, sender) => {
    const { driver } = readFields([{ id: "driver", kind: "flag", optional: true }], { driver: input.driver });
    input.targets.forEach((uuid, index) => {
      const person = passengerAt(draft.snapshot, uuid, sender);
      draft.world = board(draft.world, vehicleAt(draft.snapshot, input.vehicle), person, draft.step());
      if (!sender.isGM) requireNearby(draft, uuid);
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
  standBeside(draft, target);
  return { title: titled("seats") };
});
