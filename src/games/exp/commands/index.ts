import * as v from "valibot";
import { passTime } from "../../../app/clock/commands.js";
import type { GameLogic } from "../../../app/commands/game.js";
import { act } from "../../../app/commands/people.js";
import { admitActedOn } from "../../../app/exposure/admit.js";
import { applyExposure } from "../../../app/exposure/apply.js";
import { heldParty, turnOf } from "../../../app/presence/standing.js";
import { command, requireOwner, targets, titled } from "../../../app/world/command.js";
import { personAt } from "../../../app/world/snapshot.js";
import { withMoveMade } from "../../../core/exp/drift.js";
import { exp as rules } from "../../../core/exp/index.js";
import { onHandholds } from "../../../core/exp/readiness.js";
import { unitsToSurface } from "../../../core/exp/sinking.js";
import { wordFor } from "../../../core/texts.js";
import { withPerson } from "../../../core/world.js";

/** Strikes off the distance that someone with no token has drifted. */
const drift = command({ target: v.string() }, (draft, { target }, sender) => {
  requireOwner(draft.snapshot, target, sender);
  draft.world = withPerson(draft.world, withMoveMade(personAt(draft.snapshot, target)));
  return { title: titled("action", { action: wordFor("exp.noted") }) };
});

/** Her token has been moved with no gravity, which she can only do by handholds. */
const pulled = command({ target: v.string() }, (draft, { target }, sender) => {
  requireOwner(draft.snapshot, target, sender);
  draft.world = withPerson(draft.world, onHandholds.set(personAt(draft.snapshot, target), true));
  return { title: titled("hazards"), quiet: true };
});

/** Outside combat, a GM's press also passes the time that the way up takes. */
const ascend = command({ targets }, (draft, input, sender) => {
  const outcome = act.run(draft, { ...input, action: "ascend", input: {} }, sender);
  const people = input.targets.map((uuid) => personAt(draft.snapshot, uuid));
  if (!sender.isGM || people.some(({ uuid }) => turnOf(draft.snapshot, uuid)) || heldParty(draft.snapshot).size)
    return outcome;
  admitActedOn(draft, draft.before.world);
  applyExposure(draft);
  const units = Math.max(...people.map(unitsToSurface));
  return passTime.run(draft, { seconds: units * draft.snapshot.options.turnSeconds }, sender);
});

const commands = { ascend, drift, pulled };

declare module "../../../app/commands/index.js" {
  interface GameCommands {
    exp: typeof commands;
  }
}

export const expLogic: GameLogic = { rules, commands };
