import type { PlaceRecord, TokenRecord } from "../app/ports.js";
import { METRES } from "../core/quantity.js";
import { BEHAVIOUR_TYPE, dataAt, flagsOf, typeOf } from "./documents.js";

/** A scene whose units we do not know is taken to be in metres. */
export const metresPerUnit = (scene: Scene.Implementation): number =>
  METRES[scene.grid.units.trim().toLowerCase().replace(/\.$/, "")] ?? 1;

export const behavioursOf = (region: RegionDocument.Implementation) =>
  region.behaviors.filter((behaviour) => typeOf(behaviour) === BEHAVIOUR_TYPE);

export const tokenRecord = (token: TokenDocument.Implementation, scene: Scene.Implementation): TokenRecord => ({
  uuid: token.uuid,
  scene: scene.uuid,
  hidden: token.hidden,
  // While a token glides, its own `elevation` is a frame of the animation (foundryvtt issues 11122 and 11411).
  elevationMetres: token._source.elevation * metresPerUnit(scene),
  behaviours: [...(token.regions ?? [])].flatMap(behavioursOf).map((behaviour) => behaviour.uuid),
});

function regionRecords(region: RegionDocument.Implementation, scene: Scene.Implementation): PlaceRecord[] {
  const top = region.elevation.top ?? Infinity;
  return behavioursOf(region).map((behaviour) => ({
    kind: "region",
    uuid: behaviour.uuid,
    name: region.name,
    scene: scene.uuid,
    enabled: behaviour.active,
    conditions: dataAt(behaviour, "system.conditions"),
    topMetres: Number.isFinite(top) ? top * metresPerUnit(scene) : null,
  }));
}

export const placeRecords = (): PlaceRecord[] =>
  game.scenes.contents.flatMap((scene) => [
    { kind: "scene" as const, uuid: scene.uuid, name: scene.name, active: scene.active, saved: flagsOf(scene).place },
    ...scene.regions.contents.flatMap((region) => regionRecords(region, scene)),
  ]);
