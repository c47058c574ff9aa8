import { MODULE_ID } from "../../app/module-id.js";
import { registerBehaviour } from "../../foundry/behaviour.js";
import { BEHAVIOUR_TYPE } from "../../foundry/documents.js";
import { languageKey } from "../../foundry/language.js";
import { registerItemSheets } from "../items.js";
import { MODULE_ICON } from "../kit/window.js";
import { HazardBehaviourSheet } from "./behaviour-sheet.js";
import { openConsole, registerConsoleControls, toggleConsole } from "./window.js";

export function registerConsole(): void {
  const title = languageKey("console.title");
  registerBehaviour();
  registerItemSheets();
  registerConsoleControls();
  foundry.applications.apps.DocumentSheetConfig.registerSheet(RegionBehavior, MODULE_ID, HazardBehaviourSheet, {
    types: [BEHAVIOUR_TYPE],
    makeDefault: true,
    label: languageKey("name"),
  });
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
