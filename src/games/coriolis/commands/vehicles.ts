import * as v from "valibot";
import { damagePerson, damageVehicle, hurtInWreck, POINTS, repair } from "../../../core/coriolis/vehicles/harm.js";
import { MODEL, MODELS } from "../../../core/vehicles/models.js";
import { refit } from "../../../core/vehicles/refit.js";
import { findVehicle, vehicleCarrying, withVehicle } from "../../../core/seats.js";
import { readFields } from "../../../core/fields.js";
import { Refusal } from "../../../core/refusal.js";
import { command, requireGM, requireOwner, titled } from "../../../app/commands/command.js";
import { data } from "../../../app/storage/schemas.js";
import { personAt, vehicleAt } from "../../../app/read/snapshot.js";
import { iconOf, PICTURE_PATHS } from "../../../app/commands/pictures.js";
import {
  coriolisOnly,
  declareDefenceAgainstRam,
  defendAgainstRam,
  driveVehicle,
  manoeuvreVehicle,
  ramTarget,
} from "./driving.js";
import { closeWreck, noteWreck, openWreck } from "../../../app/commands/wreck.js";

const amount = { target: v.string(), points: v.optional(v.unknown()) };

const pointsOf = (points: unknown) => Number(readFields([POINTS], { points }).points);

export const VEHICLE_COMMANDS = {
  drive: driveVehicle,
  manoeuvre: manoeuvreVehicle,
  ram: ramTarget,
  declareDefence: declareDefenceAgainstRam,
  defend: defendAgainstRam,

  refit: command({ vehicle: v.string(), stats: data }, (draft, { vehicle, stats }, sender) => {
    requireOwner(draft.snapshot, vehicle, sender);
    draft.world = withVehicle(draft.world, refit(vehicleAt(draft.snapshot, vehicle), stats));
    return { title: titled("refitted") };
  }),

  /** `fuel` comes in the sender's language, and `pictures` are those that the vehicle has no art of its own for. */
  takeModel: command(
    {
      vehicle: v.string(),
      model: v.picklist(MODEL.options),
      fuel: v.string(),
      pictures: v.array(v.picklist(PICTURE_PATHS)),
    },
    (draft, { vehicle: uuid, model, fuel, pictures }, sender) => {
      requireOwner(draft.snapshot, uuid, sender);
      const before = vehicleAt(draft.snapshot, uuid);
      const after = refit(before, { ...MODELS[model], hp: MODELS[model].maxHp, fuel });
      draft.world = withVehicle(draft.world, after);
      for (const path of pictures) draft.writes.push({ uuid, path, value: iconOf(model), label: "vehicle.picture" });
      const words = { model: { key: `model.${model}` } };
      draft.step().report(after, { kind: "modelTaken", words, hp: after.hp - before.hp, concerns: [uuid] });
      return { title: titled("refitted") };
    },
  ),

  /** The target is a vehicle, or someone in one. */
  damage: command(amount, (draft, { target, points }, sender) => {
    const { snapshot, world } = draft;
    requireOwner(snapshot, target, sender);
    const vehicle = findVehicle(world, target);
    const blow = { kind: "hit", points: pointsOf(points) } as const;
    if (vehicle) {
      draft.world = damageVehicle(world, vehicle, blow, draft.step());
      const wrecking = draft.events.findLast(({ uuid, kind }) => uuid === target && kind === "wreckedByHit");
      if (typeof wrecking?.words?.wreck === "string") noteWreck(draft, vehicle, wrecking.words.wreck);
      return { title: titled("vehicleHit") };
    }
    const person = personAt(snapshot, target);
    const title = coriolisOnly(snapshot, "occupantHit");
    vehicleCarrying(world, person);
    draft.world = damagePerson(world, person, blow, draft.step());
    return { title };
  }),

  repair: command(amount, (draft, { target, points }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    draft.world = repair(draft.world, vehicleAt(draft.snapshot, target), pointsOf(points), draft.step());
    return { title: titled("repair") };
  }),

  /** With `wreck`, it is the button on that wreck's card, and hurts those who were aboard then. */
  hurtAboard: command({ ...amount, wreck: v.optional(v.string()) }, (draft, { target, points, wreck }, sender) => {
    requireGM(sender);
    const vehicle = vehicleAt(draft.snapshot, target);
    const title = coriolisOnly(draft.snapshot, "hurtAboard");
    const open = openWreck(draft.snapshot, target);
    if (wreck !== undefined && open?.id !== wreck) throw new Refusal("wreckSettled", { vehicle: vehicle.name });
    const victims = open && wreck !== undefined ? open.aboard : vehicle.occupants;
    if (!victims.length) throw new Refusal("nobodyAboard", { name: vehicle.name });
    draft.world = hurtInWreck(draft.world, victims, pointsOf(points), draft.step());
    closeWreck(draft, target);
    return { title };
  }),
};
