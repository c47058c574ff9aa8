import { t } from "../../foundry/language.js";
import { openConsoleAt } from "../console/window.js";

/** New vehicle stands beside Foundry's own Create Actor. */
export function registerDirectoryButton(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    const actions = element.querySelector(".header-actions");
    if (!game.user.isGM || !actions || actions.querySelector(".hh-new-vehicle")) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "hh-new-vehicle",
      textContent: t("console.newVehicle"),
    });
    button.addEventListener("click", () => void openConsoleAt("vehicles"));
    actions.append(button);
  });
}
