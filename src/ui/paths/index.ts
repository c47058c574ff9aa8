import { MODULE_ID } from "../../app/module-id.js";
import { actorFrom } from "../../foundry/documents.js";
import { languageKey } from "../../foundry/language.js";
import { onOpen } from "../kit/controls.js";
import { showWindow } from "../kit/window.js";
import { askHitPoints } from "./hit-points.js";
import { PATHS, PathsWindow } from "./window.js";

export function registerPathsMenu(): void {
  game.settings.registerMenu(MODULE_ID, "pathsMenu", {
    name: languageKey("paths.name"),
    label: languageKey("paths.open"),
    hint: languageKey("paths.hint"),
    icon: "fa-solid fa-link",
    type: PathsWindow,
    restricted: true,
  });
}

export function registerPathsControls(): void {
  onOpen(PATHS, (uuid: string) => showWindow(PATHS, () => new PathsWindow(actorFrom(uuid)?.id ?? "")));
  onOpen("hitPoints", askHitPoints);
}
