import { MODULE_ID } from "../../app/module-id.js";
import { BEHAVIOUR_TYPE } from "../../foundry/documents.js";
import { languageKey, t } from "../../foundry/language.js";
import { MODULE_ICON } from "../kit/window.js";
import { registerTokenControls } from "../tokens.js";
import { HazardBehaviourSheet } from "./behaviour-sheet.js";
import { openConsole, toggleConsole } from "./window.js";

export { registerConsoleControls } from "./window.js";

export function registerBehaviourSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(RegionBehavior, MODULE_ID, HazardBehaviourSheet, {
    types: [BEHAVIOUR_TYPE],
    makeDefault: true,
    label: languageKey("name"),
  });
}

/** Foundry's scene controls do nothing while there is no scene, so the actors' directory has a button too. */
function addDirectoryButton(_directory: unknown, element: HTMLElement): void {
  const actions = element.querySelector(".header-actions");
  if (!game.user.isGM || !actions || actions.querySelector(".hh-open-console")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "hh-open-console" });
  button.append(
    Object.assign(document.createElement("i"), { className: MODULE_ICON, ariaHidden: "true" }),
    " ",
    t("name"),
  );
  button.addEventListener("click", () => void openConsole());
  actions.append(button);
}

/** The key and the buttons that open the console. */
export function registerConsoleOpeners(): void {
  const title = languageKey("console.title");
  game.keybindings.register(MODULE_ID, "console", {
    name: title,
    editable: [{ key: "KeyH", modifiers: ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS] }],
    restricted: true,
    onDown() {
      void toggleConsole();
      return true;
    },
  });
  registerTokenControls();
  Hooks.on("renderActorDirectory", addDirectoryButton);
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools[MODULE_ID] = {
      name: MODULE_ID,
      title,
      icon: MODULE_ICON,
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void openConsole(),
    };
  });
}
