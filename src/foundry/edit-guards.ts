import { objectionsTo } from "../app/commands/game.js";
import { readOne } from "../app/reading/read-snapshot.js";
import { masked } from "../app/visibility.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { findPerson } from "../core/world.js";
import { flagsOf, OURS, read } from "./documents.js";
import { explain, notify } from "./language.js";
import { originalOf, personUuid } from "./people.js";
import { currentGame } from "./plugins.js";
import { table } from "./table.js";

function guardEdit(actor: Actor.Implementation, changed: object, options: object): void {
  const { rules, guards } = currentGame();
  if (OURS in options || !guards || !flagsOf(originalOf(actor))[rules.id]) return;
  const uuid = personUuid(actor);
  const snapshot = orRefusal(() => readOne(table, uuid));
  if (snapshot instanceof Refusal) return;
  const record = snapshot.actors.get(uuid);
  const person = findPerson(snapshot.world, uuid);
  if (!record || !person) return;

  const pathOf = (id: string) => (id === "hp" ? record.hp : record.stats[id])?.path;
  const proposed = (id: string) => {
    const path = pathOf(id);
    const value = path === undefined ? undefined : read(changed, path);
    return value === undefined ? undefined : Number(value);
  };
  for (const { id, value, reason } of objectionsTo(currentGame(), snapshot, person, {
    proposed,
    byGM: game.user.isGM,
  })) {
    foundry.utils.setProperty(changed, pathOf(id) ?? "", value);
    notify(explain(masked(snapshot, game.user, reason)));
  }
}

/** Lets the game object to an edit of the host's sheet, on the client that makes it. */
export function registerEditGuards(): void {
  Hooks.on("preUpdateActor", guardEdit);
}
