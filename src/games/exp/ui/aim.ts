import type { Snapshot } from "../../../app/world/snapshot.js";
import { bearingOf } from "../../../core/exp/drift.js";
import type { Values } from "../../../core/fields.js";
import { tokenOf } from "./distance.js";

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
