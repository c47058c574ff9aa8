import { METRES } from "../core/quantity.js";
import { BEHAVIOUR_TYPE, typeOf } from "./documents.js";

/** A scene whose units we do not know is taken to be in metres. */
export const metresPerUnit = (scene: Scene.Implementation): number =>
  METRES[scene.grid.units.trim().toLowerCase().replace(/\.$/, "")] ?? 1;

export const behavioursOf = (region: RegionDocument.Implementation) =>
  region.behaviors.filter((behaviour) => typeOf(behaviour) === BEHAVIOUR_TYPE);
