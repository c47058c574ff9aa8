import { actorAt, personAt, type Snapshot } from "../../../app/read/snapshot.js";
import { motionOf } from "../../../core/exp/drift.js";
import { depthOf } from "../../../core/exp/persona.js";
import { exact, HEX_METRES } from "../../../core/exp/scale.js";
import { SINK_RATE } from "../../../core/exp/water.js";
import { tally, type Person } from "../../../core/person.js";
import { exposureOf } from "../../../app/read/exposure.js";
import { whereabouts } from "../../../app/read/whereabouts.js";
import { request } from "../../../foundry/connection.js";
import { t } from "../../../foundry/language.js";
import { owns } from "../../../ui/actions.js";
import { viewedSnapshot } from "../../../ui/kit/live.js";
import { distanceText, inSceneUnits, sceneOf, tokenOf } from "./distance.js";

/** The token whose elevation gives their depth, unless the GM has typed one for them. */
const diverOf = (snapshot: Snapshot, uuid: string) =>
  exposureOf(snapshot, actorAt(snapshot, uuid)).sources.depth?.kind === "override"
    ? undefined
    : tokenOf(snapshot, uuid);

/** For `templates/exp/effects.hbs`: how they are moving by themselves, and the click that moves them. */
export function motionViews(snapshot: Snapshot, person: Person) {
  const { uuid } = person;
  const scene = sceneOf(snapshot, uuid);
  const [speed, owed, sinking] = [motionOf(person, "speed"), motionOf(person, "owed"), tally(person, SINK_RATE)];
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
      button: button("drift", tokenOf(snapshot, uuid) ? "action.moveToken" : "exp.noted"),
    },
    sinking > 0 && {
      bearing: 180,
      text: t("exp.sinking", { speed: rate(sinking) }),
      button: (game.user.isGM || diverOf(snapshot, uuid)) && button("sink", "exp.sinkOnce"),
    },
  ].filter(Boolean);
}

/** For `templates/action.hbs`: the same click, on the newest card. */
export function driftOffers(snapshot: Snapshot, person: Person | undefined) {
  const owed = person && motionOf(person, "owed").hexes > 0 && owns(snapshot, person.uuid);
  return owed && tokenOf(snapshot, person.uuid)
    ? [{ label: t("action.moveToken"), open: "drift", call: person.uuid }]
    : [];
}

/** The token stops at the scene's edge. */
export async function moveByDrift(uuid: string): Promise<unknown> {
  const snapshot = viewedSnapshot();
  const { x, y } = motionOf(personAt(snapshot, uuid), "owed");
  const token = tokenOf(snapshot, uuid);
  if (!token?.parent) return request({ type: "drift", target: uuid });
  const { grid, dimensions } = token.parent;
  const pixels = (inSceneUnits(token.parent, 1) / grid.distance) * grid.size;
  const along = (from: number, hexes: number, start: number, length: number) =>
    Math.round(
      Math.max(Math.min(from, start), Math.min(from + hexes * pixels, Math.max(from, start + length - grid.size))),
    );
  const move = {
    token: token.uuid,
    x: along(token._source.x, x, dimensions.sceneX, dimensions.sceneWidth),
    y: along(token._source.y, y, dimensions.sceneY, dimensions.sceneHeight),
  };
  return request({ type: "drift", target: uuid, move });
}

export async function sinkOneUnit(uuid: string): Promise<unknown> {
  const snapshot = viewedSnapshot();
  const person = personAt(snapshot, uuid);
  const depth = exact(depthOf(person) + tally(person, SINK_RATE));
  const token = diverOf(snapshot, uuid);
  if (!token) return request({ type: "expose", targets: [uuid], conditions: { depth } });
  const behaviours = whereabouts(snapshot, actorAt(snapshot, uuid)).tokens.flatMap((each) => each.behaviours);
  const water = behaviours.map((each) => snapshot.places.get(each)).filter((place) => place?.conditions.depth);
  const surfaceMetres = water.length ? Math.max(...water.map((place) => place?.topMetres ?? 0)) : 0;
  return token.update({ elevation: exact(inSceneUnits(token.parent, surfaceMetres / HEX_METRES - depth)) });
}
