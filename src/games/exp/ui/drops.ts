import { exposureOf } from "../../../app/exposure/exposure.js";
import { MODULE_ID } from "../../../app/module-id.js";
import { waterAt } from "../../../app/exposure/surface.js";
import { readOne } from "../../../app/reading/read-snapshot.js";
import { distinctName } from "../../../app/world/namesakes.js";
import { motion } from "../../../core/exp/motion.js";
import { gravityOf } from "../../../core/exp/persona.js";
import { HEX_METRES, round } from "../../../core/exp/scale.js";
import { orRefusal, Refusal } from "../../../core/refusal.js";
import { findPerson } from "../../../core/world.js";
import { OURS, read } from "../../../foundry/documents.js";
import { t } from "../../../foundry/language.js";
import { table } from "../../../foundry/table.js";
import { metresPerUnit } from "../../../foundry/tokens.js";
import { startAction } from "../../../ui/actions.js";
import { onOpen } from "../../../ui/kit/controls.js";
import { refreshViews } from "../../../ui/kit/live.js";
import { draw } from "../../../ui/kit/templates.js";
import { LiveWindow } from "../../../ui/kit/window.js";
import { distanceText } from "./aim.js";
import { originalOf } from "../../../foundry/people.js";

/** Where an update's options, which tokens moved together share, carry a token's old elevation to the GM's window. */
const fromPath = ({ id }: TokenDocument.Implementation) => `${MODULE_ID}-elevation.${id}`;
/** A lesser drop is a step down, or a stair. */
const LEAST_HEXES = 1;

/** The drops that this GM has not answered, by actor. */
const offers = new Map<string, { hexes: number; intoWater: boolean; scene: Scene.Implementation }>();

const view = () =>
  draw("exp/drops", {
    drops: [...offers].map(([uuid, { hexes, scene }]) => ({
      uuid,
      text: t("exp.dropped", { name: distinctName(table, uuid), distance: distanceText(scene, hexes) }),
    })),
  });

/** A small window in a corner, which takes no focus and goes when it is empty. Closing it declines every offer. */
class Tray extends LiveWindow {
  protected override _onClose(options: object): void {
    super._onClose(options);
    offers.clear();
  }
}

let tray: Tray | undefined;

function show(): void {
  tray ??= new Tray({ id: "drops", title: t("exp.drops"), icon: "fa-solid fa-person-falling", width: 400 }, view);
  refreshViews();
  if (!offers.size) void tray.close();
  else if (!tray.rendered) void tray.render({ force: true, position: { top: 70, left: 120 } });
}

/**
 * The height of the water that they have come down in, in metres, or -Infinity if they are dry. False if they cannot
 * fall. It reads afresh: the views may not have seen this move yet, nor ever show someone who waits.
 */
function surfaceUnder(uuid: string): number | false {
  const snapshot = orRefusal(() => readOne(table, uuid));
  if (snapshot instanceof Refusal || snapshot.rules.id !== "exp") return false;
  const actor = snapshot.actors.get(uuid);
  const person = findPerson(snapshot.world, uuid);
  if (!actor || !person || person.dead || snapshot.setups.get(uuid)?.exempt) return false;
  const { conditions, where } = exposureOf(snapshot, actor);
  if (gravityOf({ conditions }) === 0) return false;
  if (!conditions.depth) return -Infinity;
  return Math.max(...where.spots.map((spot) => waterAt(snapshot, motion, where.place, spot)?.top ?? 0));
}

/** The steps of one descent add up, and going up again withdraws the offer. */
function noticeDrop(token: TokenDocument.Implementation, options: object): void {
  const scene = token.parent;
  const from = read(options, fromPath(token));
  if (!game.user.isGM || OURS in options || !scene || typeof from !== "number" || from === token._source.elevation)
    return;
  // Asking for an unlinked token's actor builds it, so that waits until the token is known to have dropped.
  const actor = token.actor && originalOf(token.actor);
  if (!actor) return;
  const [start, end] = [from * metresPerUnit(scene), token._source.elevation * metresPerUnit(scene)];
  const surface = start > end && surfaceUnder(actor.uuid);
  const drop = surface === false ? 0 : Math.max(0, start - Math.max(end, surface)) / HEX_METRES;
  const hexes = round(((offers.get(actor.uuid)?.hexes ?? 0) + drop) * 100) / 100;
  if (surface !== false && hexes >= LEAST_HEXES)
    offers.set(actor.uuid, { hexes, scene, intoWater: surface > -Infinity });
  else if (!offers.delete(actor.uuid)) return;
  show();
}

function dismiss(uuid: string): void {
  offers.delete(uuid);
  show();
}

export function watchForDrops(): void {
  Hooks.on("preUpdateToken", (token, _changed, options) => {
    foundry.utils.setProperty(options, fromPath(token), token._source.elevation);
  });
  // Another listener of this hook notes that the token has moved, so the world is read once they have all run.
  Hooks.on("updateToken", (token, _changed, options) => queueMicrotask(() => noticeDrop(token, options)));
  onOpen("exp.noFall", dismiss);
  onOpen("exp.fall", (uuid: string) => {
    const { hexes = 0, intoWater = false } = offers.get(uuid) ?? {};
    dismiss(uuid);
    return startAction({ targets: [uuid], action: "fall", values: { hexes, intoWater } });
  });
}
