import { labelOf } from "../../core/fields.js";
import type { Position } from "../ports.js";
import { peopleInPlay } from "../presence/standing.js";
import { same } from "../same.js";
import type { Draft } from "../world/draft.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { worsened } from "./admit.js";
import { exposureOf, placed } from "./exposure.js";

/** A token that went through regions and out again in one move. */
export interface Crossing {
  readonly token: string;
  readonly from: Position;
  readonly behaviours: readonly string[];
}

/** A move of a token that changes what someone is exposed to is part of the operation, whose Undo puts the token back. */
export function noteArrivals(draft: Draft, previous: Snapshot, crossing?: Crossing): void {
  const { snapshot } = draft;
  if (previous.actors === snapshot.actors) return;
  for (const person of peopleInPlay(snapshot)) {
    const actor = actorAt(snapshot, person.uuid);
    const { where, conditions } = exposureOf(snapshot, actor);
    const moved = where.tokens.flatMap(({ uuid, position, actor: owner }) => {
      const earlier = previous.actors.get(owner)?.tokens.find((token) => token.uuid === uuid);
      const from = crossing?.token === uuid ? crossing.from : earlier?.position;
      return from && (crossing?.token === uuid || !same(from, position)) ? { uuid, from, to: position } : [];
    });
    if (
      !moved.length ||
      person.dead ||
      same(conditions, exposureOf(previous, actorAt(previous, actor.uuid)).conditions)
    )
      continue;
    for (const { uuid, from, to } of moved)
      draft.moves.set(uuid, { how: "made", from: draft.moves.get(uuid)?.from ?? from, to });
    const here = placed(snapshot, person);
    for (const { condition, source } of worsened(previous, snapshot, actor)) {
      const words = { condition: labelOf(condition), place: source };
      if (!condition.shield?.(here)) draft.step().report(person, { kind: crossing ? "crossed" : "entered", words });
    }
  }
}
