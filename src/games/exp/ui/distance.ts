import { actorAt, type Snapshot } from "../../../app/world/snapshot.js";
import { whereabouts } from "../../../app/presence/whereabouts.js";
import { HEX_METRES, round } from "../../../core/exp/scale.js";
import { t } from "../../../foundry/language.js";
import { metresPerUnit } from "../../../foundry/scenes.js";

export function sceneOf(snapshot: Snapshot, uuid: string): Scene.Implementation | undefined {
  const { place } = whereabouts(snapshot, actorAt(snapshot, uuid));
  return game.scenes.find((scene) => scene.uuid === place);
}

/** Their token on the scene that they are in. */
export const tokenOf = (snapshot: Snapshot, uuid: string): TokenDocument.Implementation | undefined => {
  const { tokens } = actorAt(snapshot, uuid);
  return sceneOf(snapshot, uuid)?.tokens.find((token) => tokens.some((each) => each.uuid === token.uuid));
};

export const inSceneUnits = (scene: Scene.Implementation | null | undefined, hexes: number): number =>
  (hexes * HEX_METRES) / (scene ? metresPerUnit(scene) : 1);

/** "5 hex (10 m)", or with `exp.speed`, "5 h/u (10 m)". Without a scene, or units on it, that is metres. */
export function distanceText(scene: Scene.Implementation | null | undefined, hexes: number, key = "exp.distance") {
  const length = round(inSceneUnits(scene, hexes) * 10) / 10;
  const units = scene?.grid.units || t("exp.metres");
  return t(key, { hexes, length, units });
}
