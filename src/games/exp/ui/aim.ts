import { whereabouts } from "../../../app/presence/whereabouts.js";
import { nameFor } from "../../../app/visibility.js";
import { actorAt, footprintOf, personAt, type Snapshot } from "../../../app/world/snapshot.js";
import { distanceBetween } from "../../../core/distance.js";
import { hexesTo } from "../../../core/exp/attack.js";
import { savedWeapons } from "../../../core/exp/equipment.js";
import { HEX_METRES, round } from "../../../core/exp/scale.js";
import { SHOTS } from "../../../core/exp/weapons.js";
import { OTHER } from "../../../core/exp/zero-gravity.js";
import type { Values } from "../../../core/fields.js";
import { request } from "../../../foundry/connection.js";
import { t } from "../../../foundry/language.js";
import { metresPerUnit } from "../../../foundry/tokens.js";
import type { ActionCall } from "../../../plugins/game.js";
import { ask } from "../../../ui/kit/ask.js";
import { fieldView } from "../../../ui/kit/field-view.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { peopleOf, targeted } from "../../../ui/targets.js";

export function sceneOf(snapshot: Snapshot, uuid: string): Scene.Implementation | undefined {
  const { place } = whereabouts(snapshot, actorAt(snapshot, uuid));
  return game.scenes.find((scene) => scene.uuid === place);
}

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

/** What a form that asks for an opponent or a bearing is aimed at: the one chosen, or the token that this user has targeted. */
export function aimOf(snapshot: Snapshot, uuid: string, action: string, chosen?: string): Values {
  const other = chosen ?? peopleOf(game.user.targets)[0];
  if (!other || other === uuid) return {};
  const towards = distanceBetween(footprintOf(snapshot, uuid), footprintOf(snapshot, other))?.bearing;
  return { other, ...(towards !== undefined && { bearing: AWAY.includes(action) ? (towards + 180) % 360 : towards }) };
}

/** The form of an attack on the token that this user has targeted. With none, a GM picks whom. */
export function askAttack({ targets: [uuid = ""], subject = "" }: ActionCall): Promise<void> {
  const other = game.user.targets.size || !game.user.isGM ? targeted() : undefined;
  const snapshot = viewedSnapshot(uuid, ...(other ? [other] : []));
  const { type = "A" } = savedWeapons.of(personAt(snapshot, uuid)).find(({ item }) => item === subject) ?? {};
  const measured = distanceBetween(footprintOf(snapshot, uuid), footprintOf(snapshot, other ?? ""));
  const known = [other && "other", ...(measured ? ["distance", "bearing"] : []), !SHOTS[type] && "shots"];
  const fields = snapshot.rules.actions.find(({ id }) => id === "attack")?.fields ?? [];
  const distance = measured && distanceText(sceneOf(snapshot, uuid), hexesTo(measured, { type }));
  return ask({
    title: t("common.pair", { label: t("action.attack"), value: subject }),
    note:
      other && distance ? t("exp.aimedAt", { name: nameFor(snapshot, game.user, other), distance }) : t("note.attack"),
    fields: fields.filter(({ id }) => !known.includes(id)),
    values: { shots: SHOTS[type] ?? 1 },
    options: { other: fieldView(OTHER, snapshot).options?.filter(({ value }) => value !== uuid) ?? [] },
    confirm: t("action.attack"),
    submit: (input) => request({ type: "act", targets: [uuid], action: "attack", subject, input: { other, ...input } }),
  });
}
