import { actorAt, personAt, type Snapshot } from "../../../app/world/snapshot.js";
import { driftedLately, owedMove, speedOf } from "../../../core/exp/drift.js";
import { depthOf } from "../../../core/exp/persona.js";
import { exact, HEX_METRES } from "../../../core/exp/scale.js";
import { sinkRate } from "../../../core/exp/water.js";
import type { Person } from "../../../core/person.js";
import { exposureOf } from "../../../app/exposure/exposure.js";
import { whereabouts } from "../../../app/presence/whereabouts.js";
import { request } from "../../../foundry/connection.js";
import { t } from "../../../foundry/language.js";
import { owns } from "../../../ui/actions.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { distanceText, inSceneUnits, sceneOf, tokenOf } from "./aim.js";

/** The token whose elevation gives their depth, unless the GM has typed one for them. */
const diverOf = (snapshot: Snapshot, uuid: string) =>
  exposureOf(snapshot, actorAt(snapshot, uuid)).sources.depth?.kind === "override"
    ? undefined
    : tokenOf(snapshot, uuid);

/** For `templates/exp/effects.hbs`: how they are moving by themselves, and the click that moves them. */
export function motionViews(snapshot: Snapshot, person: Person) {
  const { uuid } = person;
  const scene = sceneOf(snapshot, uuid);
  const speed = speedOf(person);
  const owed = owedMove(person, snapshot.world.at);
  const sinking = sinkRate.of(person);
  const rate = (hexes: number) => distanceText(scene, hexes, "exp.speed");
  const button = (open: string, key: string) => owns(snapshot, uuid) && { open, call: uuid, label: t(key) };
  return [
    speed.hexes > 0 && {
      bearing: speed.bearing,
      text: t(person.dead ? "exp.bodyAdrift" : "exp.drifting", { speed: rate(speed.hexes), bearing: speed.bearing }),
    },
    owed.hexes > 0 && {
      bearing: owed.bearing,
      text: t("exp.drifted", { distance: distanceText(scene, owed.hexes), bearing: owed.bearing }),
      button: button("exp.drift", tokenOf(snapshot, uuid) ? "action.moveToken" : "exp.noted"),
    },
    sinking > 0 && {
      bearing: 180,
      text: t("exp.sinking", { speed: rate(sinking) }),
      button: (game.user.isGM || diverOf(snapshot, uuid)) && button("exp.sink", "exp.sinkOnce"),
    },
  ].filter(Boolean);
}

/** For `templates/action.hbs`: the same click, on the person's newest card, while their drift is part of the story. */
export function driftOffers(snapshot: Snapshot, person: Person | undefined) {
  const { at } = snapshot.world;
  if (!person || !driftedLately(person, at) || owedMove(person, at).hexes === 0) return [];
  const canMove = owns(snapshot, person.uuid) && tokenOf(snapshot, person.uuid);
  return canMove ? [{ label: t("action.moveToken"), open: "exp.drift", call: person.uuid }] : [];
}

/** One coordinate of a move that stops at the scene's edges. A token that is beyond one goes no further out. */
function stopAtEdges(from: number, pixels: number, edges: { start: number; end: number }): number {
  const least = Math.min(from, edges.start);
  const most = Math.max(from, edges.end);
  return Math.round(Math.max(least, Math.min(from + pixels, most)));
}

export async function moveByDrift(uuid: string): Promise<unknown> {
  const snapshot = viewedSnapshot();
  const { x, y } = owedMove(personAt(snapshot, uuid), snapshot.world.at);
  const token = tokenOf(snapshot, uuid);
  if (!token?.parent) return request({ type: "exp.drift", target: uuid });
  const { grid, dimensions } = token.parent;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const hexPixels = (inSceneUnits(token.parent, 1) / grid.distance) * grid.size;
  const from = token._source;
  const move = {
    token: token.uuid,
    x: stopAtEdges(from.x, x * hexPixels, { start: sceneX, end: sceneX + sceneWidth - from.width * grid.size }),
    y: stopAtEdges(from.y, y * hexPixels, { start: sceneY, end: sceneY + sceneHeight - from.height * grid.size }),
  };
  return request({ type: "exp.drift", target: uuid, move });
}

export async function sinkOneUnit(uuid: string): Promise<unknown> {
  const snapshot = viewedSnapshot();
  const person = personAt(snapshot, uuid);
  const depth = exact(depthOf(person) + sinkRate.of(person));
  const token = diverOf(snapshot, uuid);
  if (!token) return request({ type: "expose", targets: [uuid], conditions: { depth } });
  const behaviours = whereabouts(snapshot, actorAt(snapshot, uuid)).tokens.flatMap((each) => each.behaviours);
  const water = behaviours.map((each) => snapshot.places.get(each)).filter((place) => place?.conditions.depth);
  const surfaceMetres = water.length ? Math.max(...water.map((place) => place?.topMetres ?? 0)) : 0;
  const elevation = exact(inSceneUnits(token.parent, surfaceMetres / HEX_METRES - depth));
  return request({ type: "exp.sinkOnce", target: uuid, token: token.uuid, elevation });
}
