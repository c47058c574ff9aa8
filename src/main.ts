import "../styles/index.css";
import { MODULE_ID } from "./app/module-id.js";
import { HEAD } from "./app/storage/ledger.js";

import type { Crossing } from "./app/sync/arrivals.js";
import { api } from "./foundry/api/index.js";
import { registerBadges } from "./foundry/badges.js";
import { clockMoved, connect, writer } from "./foundry/connection.js";
import { applySettings, registerSettings } from "./foundry/settings.js";
import { registerEditGuards } from "./foundry/edit-guards.js";
import { forgetAll } from "./foundry/records.js";
import { createStore } from "./foundry/store.js";
import { registerTriggers } from "./foundry/triggers.js";
import { registerQuench } from "./quench/index.js";
import { cardContent, registerCards } from "./ui/cards/index.js";
import { registerConsole } from "./ui/console/index.js";
import { registerExp } from "./games/exp/ui/index.js";
import { refreshViews, tickViews } from "./ui/kit/live.js";
import { registerSheets } from "./ui/sheets.js";
import { loadTemplates } from "./ui/kit/templates.js";
import { registerVehicles } from "./ui/vehicles/index.js";

// Foundry waits for no hook, so whatever is shown before they arrive is drawn when they do.
const templates = loadTemplates();
void templates.then(refreshViews);

function onChange(crossing?: Crossing): void {
  writer()?.changed(crossing);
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
}

function onTick(worldTime: number, seconds: number): void {
  clockMoved(worldTime, seconds);
  tickViews(worldTime);
}

Hooks.once("init", () => {
  registerSettings(onSetting, onSaved);
  registerTriggers({ changed: onChange, tokenShifted: () => writer()?.tokenShifted(), tick: onTick });
  registerEditGuards();
  registerSheets();
  registerCards();
  registerVehicles();
  registerExp();
  registerConsole();
  game.modules.get(MODULE_ID).api = api;
});

// A script of its own, fetched only where Quench is active.
Hooks.once("init", registerQuench);

// Some hosts rebuild their list of statuses, or set the length of a round, as late as `i18nInit`.
Hooks.once("setup", registerBadges);

Hooks.once("ready", () => {
  forgetAll();
  void applySettings();
  connect(createStore((card) => templates.then(() => cardContent(card))));
  refreshViews();
});
