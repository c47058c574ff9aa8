import { distinctName } from "../app/world/namesakes.js";
import { isPerson, originalOf, personUuid } from "../foundry/people.js";
import { currentHost } from "../foundry/plugins.js";
import { languageKey, t } from "../foundry/language.js";
import { table } from "../foundry/table.js";
import { startAction } from "./actions.js";
import { onOpen } from "./kit/controls.js";
import { viewAbout } from "./kit/live.js";
import { panelView, stripView } from "./panel/index.js";
import { LiveWindow, MODULE_ICON, showWindow } from "./kit/window.js";

export function openPanel(uuid: string): Promise<void> {
  const id = `panel-${uuid}`;
  const title = t("common.pair", { label: t("panel.tab"), value: distinctName(table, uuid) });
  const strip = stripView(uuid);
  const panel = panelView(uuid);
  return showWindow(
    id,
    () =>
      new LiveWindow(
        { id, title, icon: MODULE_ICON, width: 720, height: 720 },
        viewAbout(
          () => [uuid],
          (snapshot) => strip(snapshot) + panel(snapshot),
        ),
      ),
  );
}

export const hasPanel = (actor: Actor.Implementation): boolean =>
  !actor.pack && isPerson(originalOf(actor)) && actor.testUserPermission(game.user, "OBSERVER");

export function isHostsOwn(sheet: { readonly options: { readonly classes: readonly string[] } }): boolean {
  const { sheetClass } = currentHost();
  return sheetClass !== undefined && sheet.options.classes.includes(sheetClass);
}

export function registerPanelControls(): void {
  onOpen("action", startAction);
  onOpen("panel", openPanel);
}

/** A sheet that its host does not put the panel into gets a control in its header that opens it. */
export function registerSheetHeaders(): void {
  const label = languageKey("panel.tab");
  Hooks.on("getActorSheetHeaderButtons", (sheet, buttons) => {
    if (isHostsOwn(sheet) || !hasPanel(sheet.actor)) return;
    buttons.unshift({
      label,
      class: "hh-open-panel",
      icon: MODULE_ICON,
      onclick: () => void openPanel(personUuid(sheet.actor)),
    });
  });
  Hooks.on("getHeaderControlsActorSheetV2", (sheet, controls) => {
    if (!hasPanel(sheet.document)) return;
    const control = {
      label,
      icon: MODULE_ICON,
      action: "harshHorizonPanel",
      onClick: () => void openPanel(personUuid(sheet.document)),
    };
    // The declarations type the list as one entry.
    (controls as unknown as object[]).push(control);
  });
}
