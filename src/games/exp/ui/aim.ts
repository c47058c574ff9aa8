import { whereabouts } from "../../../app/presence/whereabouts.js";
import { actorAt, type Snapshot } from "../../../app/world/snapshot.js";
import { bearingOf } from "../../../core/exp/drift.js";
import { HEX_METRES, round } from "../../../core/exp/scale.js";
import type { Values } from "../../../core/fields.js";
import { t } from "../../../foundry/language.js";
import { metresPerUnit } from "../../../foundry/tokens.js";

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

/** In these actions the persona goes away from the token that is targeted: whom she pushes off, or who shot her. */
const AWAY = ["pushApart", "knockBack"];

/** In grid squares. A token's own `x` and `y` are frames of an animation while it glides. */
function centreOf({ _source: token }: TokenDocument.Implementation, { grid }: Scene.Implementation) {
  return { x: token.x / grid.size + token.width / 2, y: token.y / grid.size + token.height / 2 };
}

/** What a form that asks for an opponent or a bearing starts with: the token that this user has targeted. */
export function aimOf(snapshot: Snapshot, uuid: string, action: string): Values {
  const own = tokenOf(snapshot, uuid);
  const target = [...game.user.targets][0]?.document;
  if (!own?.parent || !target?.actor || target === own || target.parent !== own.parent) return {};
  const from = centreOf(own, own.parent);
  const to = centreOf(target, own.parent);
  const towards = bearingOf(to.x - from.x, to.y - from.y);
  return { other: target.actor.uuid, bearing: AWAY.includes(action) ? (towards + 180) % 360 : towards };
}
