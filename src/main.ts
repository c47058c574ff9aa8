// The entry point. It alone names the games, and it wires the layers together.
import "../styles/index.css";
import * as core from "./core/index.js";
import type { Telling } from "./app/clock/watch.js";
import { MODULE_ID } from "./app/module-id.js";
import { HEAD } from "./app/storage/ledger.js";
import type { Happened } from "./app/writer/witness.js";
import { api, type HarshHorizonApi } from "./foundry/api/index.js";
import { registerBadges } from "./foundry/badges.js";
import { registerBehaviour } from "./foundry/behaviour.js";
import { reportCommitted } from "./foundry/committed.js";
import { clockMoved, connect, writer } from "./foundry/connection.js";
import { registerCures } from "./foundry/cures.js";
import { registerEditGuards } from "./foundry/edit-guards.js";
import { addBuiltIn, allGames, installPlugins, inviteAddOns } from "./foundry/plugins.js";
import { forgetAll } from "./foundry/records.js";
import { applySettings, keepRoundTime, registerLibrary, registerSettings } from "./foundry/settings.js";
import { createStore } from "./foundry/store.js";
import { registerTriggers } from "./foundry/triggers.js";
import { registerVehicleType } from "./foundry/vehicles.js";
import { coriolis, yzecoriolis } from "./games/coriolis/index.js";
import { dnd5e } from "./games/dnd5e/index.js";
import { exp } from "./games/exp/index.js";
import { plain } from "./games/plain/index.js";
import { registerQuench } from "./quench/index.js";
import { buttonCalls, registerButtons } from "./ui/buttons/index.js";
import { cardContent, registerCards } from "./ui/cards/index.js";
import { registerBehaviourSheet, registerConsoleControls, registerConsoleOpeners } from "./ui/console/index.js";
import { registerGauges, tickGauges } from "./ui/gauges/index.js";
import { registerItemSheets } from "./ui/items.js";
import { refreshViews, tickViews } from "./ui/kit/live.js";
import { registerLibraryControls } from "./ui/library/index.js";
import { checkVehicleMove, onMove } from "./ui/moves.js";
import { registerPathsControls, registerPathsMenu } from "./ui/paths/index.js";
import { registerPanelControls, registerSheetHeaders } from "./ui/sheets.js";
import { registerShipControls } from "./ui/ships/panel.js";
import { registerDirectoryButton, registerVehicleControls, registerVehicleSheet } from "./ui/vehicles/index.js";
import { greetNewWorld, registerWelcome } from "./ui/welcome/index.js";

function onChange(happened?: Happened): void {
  writer()?.changed(happened);
  refreshViews();
}

function onSetting(): void {
  forgetAll();
  onChange();
}

function onSaved(key: string): void {
  if (key !== HEAD) return writer()?.changed();
  writer()?.ledgerMoved();
  refreshViews();
  // A ledger that cannot be read is reported by the writer.
  core.orRefusal(reportCommitted);
}

function onTick(worldTime: number, seconds: number, marks: Telling): void {
  clockMoved(worldTime, seconds, marks);
  tickViews(worldTime);
  tickGauges(worldTime);
}

Hooks.once("init", () => {
  addBuiltIn([coriolis, exp, plain], [yzecoriolis, dnd5e]);
  registerVehicleType();
  registerVehicleSheet();
  registerBehaviour();
  registerBehaviourSheet();
  registerSheetHeaders();
  registerItemSheets();
  registerCards();
  registerButtons();
  registerConsoleOpeners();
  registerConsoleControls();
  registerLibraryControls();
  registerPanelControls();
  registerPathsControls();
  registerVehicleControls();
  onMove(checkVehicleMove);
  registerDirectoryButton();
  registerShipControls();
  registerQuench();
});

// By now every module has had its `init`, in which it can listen for our hook.
Hooks.once("i18nInit", () => {
  registerLibrary(onSetting);
  inviteAddOns(core);
  installPlugins();
  registerSettings(onSetting, onSaved);
  registerPathsMenu();
  registerGauges();
  registerWelcome();
  registerTriggers({ changed: onChange, tokenShifted: () => writer()?.tokenShifted(), tick: onTick });
  registerEditGuards();
  registerCures();
  keepRoundTime();
  game.modules.get(MODULE_ID).api = Object.assign(
    {},
    ...allGames().map((each) => each.api),
    api,
    buttonCalls,
  ) as HarshHorizonApi;
});

// Some hosts rebuild their list of statuses, or set the length of a round, as late as `i18nInit`.
Hooks.once("setup", registerBadges);

Hooks.once("ready", () => {
  forgetAll();
  void applySettings();
  void greetNewWorld();
  connect(createStore(cardContent));
  refreshViews();
});
