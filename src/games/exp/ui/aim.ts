import type { Snapshot } from "../../../app/read/snapshot.js";
import { bearingOf } from "../../../core/exp/drift.js";
import type { Values } from "../../../core/fields.js";
import { tokenOf } from "./distance.js";

/** What a form that asks for an opponent or a bearing starts with: the token that this user has targeted. */
export function aimOf(snapshot: Snapshot, uuid: string): Values {
  const [from, to] = [tokenOf(snapshot, uuid), [...game.user.targets][0]?.document];
  if (!from || !to?.actor || to === from || to.parent !== from.parent) return {};
  return { other: to.actor.uuid, bearing: bearingOf(to._source.x - from._source.x, to._source.y - from._source.y) };
}
