import { labelOf } from "../../core/fields.js";
import type { Draft } from "../world/draft.js";
import type { Position } from "../ports.js";
import { placed } from "./exposure.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { peopleInPlay } from "./admit.js";
import { whereabouts } from "../presence/whereabouts.js";
import { same } from "../same.js";
import { worsened } from "./admit.js";

/** A token that went through regions and out again in one move. */
export interface Crossing {
  readonly token: string;
  readonly from: Position;
  readonly behaviours: readonly string[];
}

/** Moving a token into danger is an operation: it is reported, and its Undo puts the token back. */
export function noteArrivals(draft: Draft, previous: Snapshot, crossing?: Crossing): void {
  const { snapshot } = draft;
  if (previous.actors === snapshot.actors) return;
  for (const person of peopleInPlay(snapshot)) {
    const actor = actorAt(snapshot, person.uuid);
    const moved = whereabouts(snapshot, actor).tokens.flatMap(({ uuid, position, actor: owner }) => {
      const earlier = previous.actors.get(owner)?.tokens.find((token) => token.uuid === uuid);
      const from = crossing?.token === uuid ? crossing.from : earlier?.position;
      return from && (crossing?.token === uuid || !same(from, position)) ? { uuid, from, to: position } : [];
    });
    const dangers = moved.length && !person.dead ? worsened(previous, snapshot, actor) : [];
    if (!dangers.length) continue;
    for (const { uuid, from, to } of moved)
      draft.moves.set(uuid, { how: "made", from: draft.moves.get(uuid)?.from ?? from, to });
    const here = placed(snapshot, person);
    for (const { condition, source } of dangers) {
      const words = { condition: labelOf(condition), place: source };
      if (!condition.shield?.(here)) draft.step().report(person, { kind: crossing ? "crossed" : "entered", words });
    }
  }
}
