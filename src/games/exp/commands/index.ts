import * as v from "valibot";
import { command } from "../../../app/commands/command.js";
import { act } from "../../../app/commands/people.js";
import { actorAt } from "../../../app/read/snapshot.js";
import { finite } from "../../../app/storage/schemas.js";
import { Refusal } from "../../../core/refusal.js";

/** Strikes off the distance that someone has drifted and moves their token by it, to be undone together. */
const drift = command(
  { target: v.string(), move: v.optional(v.object({ token: v.string(), x: finite, y: finite })) },
  (draft, { target, move }, sender) => {
    const outcome = act.run(draft, { targets: [target], action: "moveToken", input: {}, subject: "token" }, sender);
    if (move && !actorAt(draft.snapshot, target).tokens.some(({ uuid }) => uuid === move.token))
      throw new Refusal("notOwner");
    if (move) draft.moveToken(move.token, { x: move.x, y: move.y });
    return outcome;
  },
);

export const EXP_COMMANDS = { drift };
