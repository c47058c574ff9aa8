import { actorAt, personAt, type Present } from "../../../app/read/snapshot.js";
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
import { viewedPresent } from "../../../ui/kit/live.js";
import { distanceText, inSceneUnits, sceneOf, tokenOf } from "./distance.js";

/** The token whose elevation gives their depth, unless the GM has typed one for them. */
const diverOf = (present: Present, uuid: string) =>
  exposureOf(present, actorAt(present, uuid)).sources.depth?.kind === "override" ? undefined : tokenOf(present, uuid);

/** For `templates/exp/effects.hbs`: how they are moving by themselves, and the click that moves them. */
export function motionViews(present: Present, person: Person) {
  const { uuid } = person;
  const scene = sceneOf(present, uuid);
  const [speed, owed, sinking] = [motionOf(person, "speed"), motionOf(person, "owed"), tally(person, SINK_RATE)];
  const rate = (hexes: number) => distanceText(scene, hexes, "exp.speed");
  const button = (open: string, key: string) => owns(present, uuid) && { open, call: uuid, label: t(key) };
  return [
    speed.hexes > 0 && {
      bearing: speed.bearing,
      text: t(person.dead ? "exp.bodyAdrift" : "exp.drifting", { speed: rate(speed.hexes), bearing: speed.bearing }),
    },
    owed.hexes > 0 && {
      bearing: owed.bearing,
      text: t("exp.drifted", { distance: distanceText(scene, owed.hexes), bearing: owed.bearing }),
      button: button("drift", tokenOf(present, uuid) ? "action.moveToken" : "exp.noted"),
    },
    sinking > 0 && {
      bearing: 180,
      text: t("exp.sinking", { speed: rate(sinking) }),
      button: (game.user.isGM || diverOf(present, uuid)) && button("sink", "exp.sinkOnce"),
    },
  ].filter(Boolean);
}

/** For `templates/action.hbs`: the same click, on the newest card. */
export function driftOffers(present: Present, person: Person | undefined) {
  const owed = person && motionOf(person, "owed").hexes > 0 && owns(present, person.uuid);
  return owed && tokenOf(present, person.uuid)
    ? [{ label: t("action.moveToken"), open: "drift", call: person.uuid }]
    : [];
}

/** The token stops at the scene's edge. */
export async function moveByDrift(uuid: string): Promise<unknown> {
  const present = viewedPresent();
  const { x, y } = motionOf(personAt(present, uuid), "owed");
  const token = tokenOf(present, uuid);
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
  const present = viewedPresent();
  const person = personAt(present, uuid);
  const depth = exact(depthOf(person) + tally(person, SINK_RATE));
  const token = diverOf(present, uuid);
  if (!token) return request({ type: "expose", targets: [uuid], conditions: { depth } });
  const behaviours = whereabouts(present, actorAt(present, uuid)).tokens.flatMap((each) => each.behaviours);
  const water = behaviours.map((each) => present.places.get(each)).filter((place) => place?.conditions.depth);
  const surfaceMetres = water.length ? Math.max(...water.map((place) => place?.topMetres ?? 0)) : 0;
  return token.update({ elevation: exact(inSceneUnits(token.parent, surfaceMetres / HEX_METRES - depth)) });
}
