import * as v from "valibot";
import { accept } from "../../core/open-rolls.js";
import { Refusal } from "../../core/refusal.js";
import { personAt } from "../read/snapshot.js";
import { command, requireOwner, titled } from "./command.js";

/** Lets these open rolls stand. Those that have been closed meanwhile are passed over. */
export const acceptRolls = command(
  { rolls: v.array(v.object({ target: v.string(), roll: v.string() })) },
  (draft, { rolls }, sender) => {
    const answered: string[] = [];
    for (const { target, roll } of rolls) {
      requireOwner(draft.snapshot, target, sender);
      const person = personAt(draft.snapshot, target);
      if (!person.rolls.some(({ id }) => id === roll)) continue;
      draft.world = accept(draft.world, person, draft.step(), roll);
      answered.push(target);
    }
    if (!answered.length) throw new Refusal("rollClosed");
    return { title: titled("accepted"), answered };
  },
);
