import { MODULE_ID } from "../../../app/module-id.js";
import { actorFrom } from "../../../foundry/documents.js";
import { isCoriolisHost } from "../../../plugins/registry.js";
import { languageKey } from "../../../foundry/language.js";
import { onOpen } from "../../../ui/kit/controls.js";
import type { Section } from "../../../ui/panel/section.js";
import { showWindow } from "../../../ui/kit/window.js";
import { registerDrops } from "./drops.js";
import { effects } from "./effects.js";
import { askHitPoints, sourcesView } from "../../../ui/paths/hit-points.js";
import { moveByDrift, sinkOneUnit } from "./motion.js";
import { PATHS, PathsWindow } from "../../../ui/paths/window.js";
import { weapons } from "./weapons.js";

export { hitPointsPrompt } from "../../../ui/paths/hit-points.js";

export const EXP_SECTIONS: readonly Section[] = [effects, weapons].map(
  (section) => (snapshot, person) => (snapshot.rules.id === "exp" ? section(snapshot, person) : ""),
);

/** Coriolis on its own sheet has every number that it needs. */
export const sources: Section = (snapshot, person) =>
  isCoriolisHost() && snapshot.rules.id === "coriolis" ? "" : sourcesView(snapshot, person.uuid);

export function registerExp(): void {
  game.settings.registerMenu(MODULE_ID, "pathsMenu", {
    name: languageKey("paths.name"),
    label: languageKey("paths.open"),
    hint: languageKey("paths.hint"),
    icon: "fa-solid fa-link",
    type: PathsWindow,
    restricted: true,
  });
  onOpen(PATHS, (uuid: string) => showWindow(PATHS, () => new PathsWindow(actorFrom(uuid)?.id ?? "")));
  onOpen("hitPoints", askHitPoints);
  onOpen("drift", moveByDrift);
  onOpen("sink", sinkOneUnit);
  registerDrops();
}
