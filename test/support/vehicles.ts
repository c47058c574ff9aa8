import { MODELS } from "../../src/core/vehicles/models.js";
import { findVehicle } from "../../src/core/seats.js";

/** An undamaged vehicle of Table 3.7, known by its model. The first of its occupants drives. */
export const vehicle = (model, { occupants = [], ...parts } = {}) => ({
  ...MODELS[model],
  uuid: model,
  name: model,
  hp: MODELS[model].maxHp,
  occupants,
  driver: occupants[0] ?? null,
  shelters: [],
  fuelSeconds: null,
  fuelRate: 1,
  stats: {},
  underWaySince: null,
  stalled: false,
  ...parts,
});

/** Calls a rule of the form `(world, ...arguments, step)`. A UUID among the arguments stands for its owner. */
export const call = (scene, rule, ...given) =>
  scene.apply((world, step) => {
    const bodies = [...world.people, ...world.vehicles];
    return rule(world, ...given.map((each) => bodies.find(({ uuid }) => uuid === each) ?? each), step);
  });

export const hull = (scene, uuid) => findVehicle(scene.world, uuid);
