import * as v from "valibot";
import { command, requireOwner, titled } from "../../../app/world/command.js";
import type { GameLogic } from "../../../app/commands/game.js";
import { exp as rules } from "../../../core/exp/index.js";
import type { Draft } from "../../../app/world/draft.js";
import { actorAt, personAt } from "../../../app/world/snapshot.js";
import { finite } from "../../../app/storage/schemas.js";
import { owedMove, withMoveMade } from "../../../core/exp/drift.js";
import { openly } from "../../../core/exp/reports.js";
import { sinkRate } from "../../../core/exp/water.js";
import { Refusal } from "../../../core/refusal.js";
import { withPerson } from "../../../core/world.js";
import { wordFor } from "../../../core/texts.js";

const MOVE_TOKEN = wordFor("action.moveToken");
const SINK_ONCE = wordFor("exp.sinkOnce");

function requireTokenOf(draft: Draft, target: string, token: string): void {
  if (!actorAt(draft.snapshot, target).tokens.some(({ uuid }) => uuid === token)) throw new Refusal("notOwner");
}

/** Strikes off the distance that someone has drifted and moves their token by it, to be undone together. */
const drift = command(
  { target: v.string(), move: v.optional(v.object({ token: v.string(), x: finite, y: finite })) },
  (draft, { target, move }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    const person = personAt(draft.snapshot, target);
    if (owedMove(person, draft.world.at).hexes === 0)
      throw new Refusal("notAvailable", { action: MOVE_TOKEN, name: person.name });
    draft.world = withPerson(draft.world, withMoveMade(person));
    if (move) {
      requireTokenOf(draft, target, move.token);
      draft.moveToken(move.token, { x: move.x, y: move.y });
    }
    return { title: titled("action", { action: MOVE_TOKEN }) };
  },
);

/** Takes the token of someone who is sinking down to where a unit leaves them. */
const sinkOnce = command(
  { target: v.string(), token: v.string(), elevation: finite },
  (draft, { target, token, elevation }, sender) => {
    requireOwner(draft.snapshot, target, sender);
    requireTokenOf(draft, target, token);
    const person = personAt(draft.snapshot, target);
    const hexes = sinkRate.of(person);
    if (hexes === 0) throw new Refusal("notAvailable", { action: SINK_ONCE, name: person.name });
    openly(draft.step()).report(person, { kind: "sank", words: { hexes } });
    draft.moveToken(token, { elevation });
    return { title: titled("action", { action: SINK_ONCE }) };
  },
);

const commands = { drift, sinkOnce };

declare module "../../../app/commands/index.js" {
  interface GameCommands {
    exp: typeof commands;
  }
}

export const expLogic: GameLogic = { rules, commands };
