import * as v from "valibot";
import { readFields } from "../../core/fields.js";
import { withVehicle } from "../../core/seats.js";
import { wordFor } from "../../core/texts.js";
import { damageHull, POINTS, repair } from "../../core/vehicles/hull.js";
import { modelNamed, refit } from "../../core/vehicles/refit.js";
import { MODULE_ID } from "../module-id.js";
import { data } from "../storage/schemas.js";
import { command, requireOwner, titled } from "../world/command.js";
import { vehicleAt } from "../world/snapshot.js";
import { noteWreck } from "./wreck.js";

/** Where an actor keeps its own picture and its token's. */
export const PICTURE_PATHS = ["img", "prototypeToken.texture.src"] as const;

export const iconOf = (model: string): string => `modules/${MODULE_ID}/icons/${model}.svg`;

export const amount = { target: v.string(), points: v.optional(v.unknown()) };

export const pointsOf = (points: unknown): number => Number(readFields([POINTS], { points }).points);

export const VEHICLE_COMMANDS = {
  refit: command({ vehicle: v.string(), stats: data }, (draft, { vehicle, stats }, sender) => {
    requireOwner(draft.snapshot, vehicle, sender);
    draft.world = withVehicle(
      draft.world,
      refit(vehicleAt(draft.snapshot, vehicle), stats, draft.snapshot.rules.vehicleStats),
    );
    return { title: titled("refitted") };
  }),

  /** `fuel` comes in the sender's language, and `pictures` are those that the vehicle has no art of its own for. */
  takeModel: command(
    {
      vehicle: v.string(),
      model: v.string(),
      fuel: v.string(),
      pictures: v.array(v.picklist(PICTURE_PATHS)),
    },
    (draft, { vehicle: uuid, fuel, pictures, ...input }, sender) => {
      requireOwner(draft.snapshot, uuid, sender);
      const before = vehicleAt(draft.snapshot, uuid);
      const { id: model, ...stats } = modelNamed(draft.snapshot.rules, input.model);
      const after = refit(before, { ...stats, hp: stats.maxHp, fuel }, draft.snapshot.rules.vehicleStats);
      draft.world = withVehicle(draft.world, after);
      for (const path of pictures) draft.writes.push({ uuid, path, value: iconOf(model), label: "vehicle.picture" });
      const words = { model: wordFor(`model.${model}`) };
      draft.step().report(after, { kind: "modelTaken", words, hp: after.hp - before.hp, concerns: [uuid] });
      return { title: titled("refitted") };
    },
  ),

  damage: command(amount, (draft, { target, points }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    const vehicle = vehicleAt(draft.snapshot, target);
    const step = draft.step();
    const { world, wreckedBy } = damageHull(draft.world, vehicle, { kind: "hit", points: pointsOf(points) }, step);
    draft.world = world;
    if (wreckedBy !== undefined) noteWreck(draft, vehicle, step.operation ?? "");
    return { title: titled("vehicleHit") };
  }),

  repair: command(amount, (draft, { target, points }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    draft.world = repair(draft.world, vehicleAt(draft.snapshot, target), pointsOf(points), draft.step());
    return { title: titled("repair") };
  }),
};
