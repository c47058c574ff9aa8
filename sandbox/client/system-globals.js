// What a real game system expects of version 13 and the module must not use: the old global names (SOURCES.md, 11).
import { ActorSheet, DocumentSheet, FormApplication, ItemSheet, JournalSheet } from "./apps/v1-forms.js";
import { Application, Dialog } from "./apps/v1.js";
import { Collection } from "./collection.js";
import { Die } from "./dice.js";
import { classOf } from "./documents/lookup.js";
import { isV14 } from "./generation.js";
import { Token } from "./interface/canvas.js";
import { loadTemplates, renderTemplate } from "./templates.js";
import { utils } from "./utils.js";

export function installSystemGlobals() {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const registry = (documentClass) => ({
    registerSheet: (...args) => DocumentSheetConfig.registerSheet(documentClass, ...args),
    // The sandbox has no sheets of its own to take away.
    unregisterSheet() {},
  });
  Object.assign(window, isV14 ? {} : utils, {
    Application,
    Dialog,
    FormApplication,
    DocumentSheet,
    ActorSheet,
    ItemSheet,
    JournalSheet,
    DocumentSheetConfig,
    Actors: registry(Actor),
    Items: registry(Item),
    TextEditor: foundry.applications.ux.TextEditor.implementation,
    Token,
    Die,
    loadTemplates,
    renderTemplate,
    getDocumentClass: classOf,
  });
  Object.assign(CONFIG, { TinyMCE: {}, sounds: { dice: "" } });
  Object.assign(CONST, { DEFAULT_TOKEN: "", DOCUMENT_PERMISSION_LEVELS: undefined });
  // Compendiums are always empty, and a message is drawn again without being asked.
  game.packs = new Collection();
  ui.chat = { updateMessage() {} };
  game.settings.register("core", "rollMode", { default: "publicroll" });
  game.settings.register("core", "uiConfig", { default: { colorScheme: {} } });
  Math.clamp = (value, least, most) => Math.min(most, Math.max(least, value));
  String.prototype.slugify = function () {
    return this.trim().toLowerCase().replace(/\W+/g, "-");
  };
}
