// What can be told of tokens from their stored data. Reading `token.actor` would build an unlinked token's actor.
import type { Position, RegionRecord, SceneContents, SceneRecord, TokenRecord, TurnRecord } from "../app/ports.js";
import { METRES } from "../core/quantity.js";
import { BEHAVIOUR_TYPE, dataAt, flagsOf, typeOf } from "./documents.js";
import { personId } from "./people.js";

type Token = TokenDocument.Implementation;

export const actorUuidOf = ({ uuid, actorId, actorLink }: Token): string =>
  actorLink ? `Actor.${personId(actorId)}` : `${uuid}.Actor.${actorId}`;

export const hasActor = ({ actorId }: Token): boolean => game.actors.has(actorId ?? "");

export const metresPerPixel = (scene: Scene.Implementation): number =>
  (scene.grid.distance * metresPerUnit(scene)) / scene.grid.size;

const uuidsIn = (regions: readonly RegionDocument.Implementation[]) =>
  regions.flatMap(behavioursOf).map(({ uuid }) => uuid);

/** While a token glides, its own position is a frame of the animation (foundryvtt issues 11122 and 11411). */
export function tokenRecord(
  token: Token,
  scene: Scene.Implementation,
  { x, y, elevation }: Position = token._source,
  regions: Iterable<RegionDocument.Implementation> = token.regions ?? [],
): TokenRecord {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const scale = metresPerPixel(scene);
  const [width, depth] = [
    token._source.width * scene.grid.size * scale,
    token._source.height * scene.grid.size * scale,
  ];
  const z = elevation * metresPerUnit(scene);
  const inside = [...regions];
  const isStacked = (region: RegionDocument.Implementation) => {
    const height = [region.elevation.bottom, (region.elevation.top ?? Infinity) - 1].find(Number.isFinite);
    return (
      typeof height === "number" &&
      !inside.includes(region) &&
      behavioursOf(region).length > 0 &&
      token.testInsideRegion(region, { x, y, elevation: height })
    );
  };
  return {
    uuid: token.uuid,
    name: token.name,
    actor: actorUuidOf(token),
    pattern: token.actorLink ? null : `Actor.${token.actorId}`,
    scene: scene.uuid,
    hidden: token.hidden,
    showsName: token.displayName === HOVER || token.displayName === ALWAYS,
    position: { x, y, elevation },
    elevationMetres: z,
    footprint: { scene: scene.uuid, x: x * scale + width / 2, y: y * scale + depth / 2, z, width, depth },
    behaviours: uuidsIn(inside),
    stacked: uuidsIn(scene.regions.filter(isStacked)),
  };
}

export const sceneRecord = (scene: Scene.Implementation): SceneRecord => ({
  uuid: scene.uuid,
  name: scene.name,
  active: scene.active,
  saved: flagsOf(scene).place,
});

export const regionRecords = (scene: Scene.Implementation): RegionRecord[] =>
  scene.regions.contents.flatMap((region) => {
    const metres = (height: number | null) => (Number.isFinite(height) ? Number(height) * metresPerUnit(scene) : null);
    return behavioursOf(region).map((behaviour) => ({
      uuid: behaviour.uuid,
      name: region.name,
      scene: scene.uuid,
      enabled: behaviour.active,
      saved: flagsOf(behaviour).place,
      fields: { ...dataAt(behaviour, "system.conditions") },
      topMetres: metres(region.elevation.top),
      bottomMetres: metres(region.elevation.bottom),
    }));
  });

export const sceneContents = (scene: Scene.Implementation): SceneContents => ({
  tokens: scene.tokens.filter(hasActor).map((token) => tokenRecord(token, scene)),
  regions: regionRecords(scene),
});

export function turnRecords(): TurnRecord[] {
  return game.combats.contents
    .toSorted((a, b) => Number(b.active) - Number(a.active))
    .flatMap((combat) =>
      combat.turns.flatMap(({ token, actorId, defeated }, index): TurnRecord | [] => {
        if (!token && !actorId) return [];
        const current = combat.turn ?? -1;
        return {
          actor: token ? actorUuidOf(token) : `Actor.${personId(actorId)}`,
          combat: combat.uuid,
          scenes: [combat.scene, token?.parent].flatMap((scene) => scene?.uuid ?? []),
          round: combat.round,
          stage: index === current ? "current" : index > current ? "ahead" : "behind",
          defeated,
        };
      }),
    );
}

/** The regions of ours that a move went through, and that the token neither began nor ended in. */
export function crossedBehaviours(
  token: Token,
  waypoints: readonly object[],
  endsIn: ReadonlySet<unknown> | null = token.regions,
): string[] {
  const path = waypoints as Parameters<Token["segmentizeRegionMovementPath"]>[1];
  const crossed = (token.parent?.regions.contents ?? [])
    .filter((region) => !endsIn?.has(region) && behavioursOf(region).some(({ active }) => active))
    .filter((region) =>
      token
        .segmentizeRegionMovementPath(region, path)
        .some(({ type }) => type === CONST.REGION_MOVEMENT_SEGMENTS.ENTER),
    );
  return uuidsIn(crossed);
}

/** A scene whose units we do not know is taken to be in metres. */
export const metresPerUnit = (scene: Scene.Implementation): number =>
  METRES[scene.grid.units.trim().toLowerCase().replace(/\.$/, "")] ?? 1;

export const behavioursOf = (region: RegionDocument.Implementation) =>
  region.behaviors.filter((behaviour) => typeOf(behaviour) === BEHAVIOUR_TYPE);
