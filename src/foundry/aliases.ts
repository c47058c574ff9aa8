// A place remembers the UUID by which buttons know it. That is no change to the game, so it is outside the ledger and Undo.
import { ALIASES_PATH, heirsOf, partsOf, readAliases } from "../app/commands/button-places.js";
import { table } from "./table.js";

export async function rememberAlias(place: string): Promise<void> {
  const [owner] = partsOf(place);
  if (!owner) return;
  const aliases = readAliases(table.valueAt(owner, ALIASES_PATH));
  const document = fromUuidSync(owner) as Scene.Implementation | null;
  if (!aliases.some(({ uuid }) => uuid === owner))
    await document?.update({ [ALIASES_PATH]: [...aliases, { uuid: owner, rank: 0 }] });
}

/** A copy is its own thing: it takes no buttons from a place that is in its world already. */
function prepareCopy(document: Scene.Implementation | Actor.Implementation): void {
  const aliases = readAliases(foundry.utils.getProperty(document, ALIASES_PATH));
  if (!aliases.length || document.pack) return;
  const ranked = aliases
    .filter(({ uuid }) => !table.exists(uuid))
    .map(({ uuid }) => ({ uuid, rank: (heirsOf(table, uuid).at(-1)?.rank ?? 0) + 1 }));
  document.updateSource({ [ALIASES_PATH]: ranked }, {});
}

export function registerAliases(): void {
  Hooks.on("preCreateScene", prepareCopy);
  Hooks.on("preCreateActor", prepareCopy);
}
