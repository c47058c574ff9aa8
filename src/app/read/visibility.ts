import type { Handler } from "../commands/command.js";
import { Refusal, type Word, orRefusal } from "../../core/refusal.js";
import type { ActorRecord } from "../ports.js";
import { isOwner, type Snapshot } from "./snapshot.js";
import { isInSight } from "../cards/card.js";

type Viewer = { readonly id: string; readonly isGM: boolean };

const SOMEONE: Word = { key: "vehicle.someone" };

/** Cards would show them this actor's name. */
export const knows = (snapshot: Snapshot, viewer: Viewer, actor: ActorRecord): boolean =>
  isOwner(snapshot, viewer, actor.uuid) || isInSight(snapshot, actor);

export function nameFor(snapshot: Snapshot, viewer: Viewer, uuid: string): Word {
  const actor = snapshot.actors.get(uuid);
  return actor && knows(snapshot, viewer, actor) ? actor.name : SOMEONE;
}

/** For a command that can be aimed at anyone: its refusals name nobody whom the sender is not meant to know of. */
export const discreet =
  (handler: Handler): Handler["run"] =>
  (draft, input, sender) => {
    const outcome = orRefusal(() => handler.run(draft, input, sender));
    if (!(outcome instanceof Refusal)) return outcome;
    const masked = Object.entries(outcome.words).map(([id, word]) => {
      const named = [...draft.before.actors.values()].filter(({ name }) => name === word);
      return [id, named.length && !named.some((actor) => knows(draft.before, sender, actor)) ? SOMEONE : word] as const;
    });
    throw new Refusal(outcome.code, Object.fromEntries(masked));
  };
