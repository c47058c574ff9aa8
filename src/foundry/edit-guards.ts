import { MODULE_ID } from "../app/module-id.js";
import { readOne } from "../app/read/read-snapshot.js";
import { masked } from "../app/read/visibility.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { objections } from "../games/coriolis/commands/guards.js";
import { read } from "./documents.js";
import { explain, notify } from "./language.js";
import { currentRules } from "./settings.js";
import { OURS } from "./store.js";
import { table } from "./table.js";

function guardEdit(actor: Actor.Implementation, changed: object, options: object): void {
  if (OURS in options || !read(actor, `flags.${MODULE_ID}.${currentRules().id}`) || currentRules().id !== "coriolis")
    return;
  const snapshot = orRefusal(() => readOne(table, actor.uuid));
  if (snapshot instanceof Refusal) return;
  for (const { path, value, reason } of objections(snapshot, actor.uuid, (at) => read(changed, at), game.user.isGM)) {
    foundry.utils.setProperty(changed, path, value);
    notify(explain(masked(snapshot, game.user, reason)));
  }
}

/** Lets the game object to an edit of the host's sheet, on the client that makes it. */
export function registerEditGuards(): void {
  Hooks.on("preUpdateActor", guardEdit);
}
