import { MODULE_ID } from "../../app/module-id.js";
import { BEHAVIOUR_TYPE } from "../../foundry/documents.js";
import { languageKey } from "../../foundry/language.js";
import { MODULE_ICON } from "../kit/window.js";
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

/** The key and the button that open the console. */
export function registerConsoleOpeners(): void {
  const title = languageKey("console.title");
  game.keybindings.register(MODULE_ID, "console", {
    name: title,
    editable: [{ key: "KeyH", modifiers: ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS] }],
    restricted: true,
    onDown: () => (void toggleConsole(), true),
  });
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
