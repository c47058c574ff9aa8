import { distinctName } from "../app/world/namesakes.js";
import { t } from "../foundry/language.js";
import { personUuid } from "../foundry/people.js";
import { table } from "../foundry/table.js";
import { onOpen } from "./kit/controls.js";
import { MODULE_ICON } from "./kit/window.js";
import { hasPanel, openPanel } from "./sheets.js";

/** Shows the token's scene, selects the token and pans to it. */
async function findToken(uuid: string): Promise<void> {
  const token = fromUuidSync(uuid) as TokenDocument.Implementation | null;
  if (token?.parent !== canvas?.scene) await token?.parent?.view();
  if (!token?.object) return;
  token.object.control();
  await canvas?.animatePan(token.object.center);
}

/** The way from a row to its token, and from a token's HUD to its person's panel. */
export function registerTokenControls(): void {
  onOpen("findToken", findToken);
  Hooks.on("renderTokenHUD", (hud, element) => {
    const actor = hud.object?.actor;
    if (!actor || !hasPanel(actor)) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "control-icon",
      title: t("panel.tab"),
      ariaLabel: t("common.pair", { label: t("panel.tab"), value: distinctName(table, personUuid(actor)) }),
    });
    button.append(Object.assign(document.createElement("i"), { className: MODULE_ICON, inert: true }));
    button.addEventListener("click", () => void openPanel(personUuid(actor)));
    element.querySelector(".col.left")?.append(button);
  });
}
