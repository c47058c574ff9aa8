import * as v from "valibot";
import { command, requireGM, requireOwner, titled } from "../../../app/world/command.js";
import { amount, pointsOf } from "../../../app/vehicles/commands.js";
import { closeWreck, openWreck } from "../../../app/vehicles/wreck.js";
import { personAt, vehicleAt } from "../../../app/world/snapshot.js";
import { untouchable } from "../../../app/presence/standing.js";
import { damagePerson, hurtInWreck } from "../../../core/coriolis/vehicles/harm.js";
import { Refusal } from "../../../core/refusal.js";
import { vehicleOf } from "../../../core/world.js";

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
