// The names that Foundry puts on `window`, as far as the module uses them.
import { Plugin } from "prosemirror-state";
import { ActorSheet, ItemSheet, JournalSheet } from "./apps/v1-forms.js";
import { ActorSheetV2, ApplicationV2, DocumentSheetV2, instances, ItemSheetV2 } from "./apps/v2.js";
import { Collection } from "./collection.js";
import { sendPause, socket } from "./connection.js";
import { fields, RegionBehaviorType, TypeDataModel } from "./data-model.js";
import { Die, Roll } from "./dice.js";
import { ActiveEffect, Actor, Item } from "./documents/actors.js";
import { Combat, Combatant } from "./documents/combats.js";
import { REGION_MOVEMENT_SEGMENTS, WALL_DOOR_STATES, WALL_MOVEMENT_TYPES } from "./documents/geometry.js";
import { JournalEntry, JournalEntryPage, Macro } from "./documents/journals.js";
import { fromUuidSync } from "./documents/lookup.js";
import { modifyBatch } from "./documents/operations.js";
import { ChatMessage, RollTable, TableResult, User } from "./documents/others.js";
import { RegionBehavior, RegionDocument, Scene, WallDocument } from "./documents/scenes.js";
import { builtActors, TokenDocument } from "./documents/tokens.js";
import { createCollections } from "./documents/world.js";
import { FilePicker } from "./files.js";
import { ACTIVE_EFFECT_SHOW_ICON, createStatusEffects, generation, isV14, operators } from "./generation.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { canvas, Token } from "./interface/canvas.js";
import { JournalEntrySheet } from "./interface/journal.js";
import { notifications } from "./interface/notifications.js";
import { keybindings } from "./keybindings.js";
import { settings, time } from "./settings.js";
import { strict } from "./strict.js";
import { loadTemplates, renderTemplate } from "./templates.js";
import { TextEditor } from "./text-editor.js";
import { utils } from "./utils.js";

const DOCUMENTS = {
  Actor,
  Item,
  ActiveEffect,
  Scene,
  TokenDocument,
  RegionDocument,
  RegionBehavior,
  WallDocument,
  Combat,
  Combatant,
  ChatMessage,
  RollTable,
  TableResult,
  JournalEntry,
  JournalEntryPage,
  Macro,
  User,
};

/** Some of Foundry's own (SOURCES.md, 8). */
const STATUSES = {
  dead: "skull",
  unconscious: "face-dizzy",
  sleep: "bed",
  stun: "star",
  prone: "person-falling",
  blind: "eye-slash",
  deaf: "ear-deaf",
  fear: "ghost",
  burning: "fire",
  frozen: "snowflake",
  bleeding: "droplet",
  disease: "biohazard",
  poison: "flask",
  curse: "wand-sparkles",
};

/** Makes each plain object on the way to a class or function strict. */
const namespace = (name, members) =>
  strict(
    name,
    Object.fromEntries(
      Object.entries(members).map(([key, value]) => [
        key,
        value.constructor === Object ? namespace(`${name}.${key}`, value) : value,
      ]),
    ),
  );

const DocumentSheetConfig = {
  registerSheet: ({ documentName }, _scope, Sheet, { types } = {}) =>
    documentName && CONFIG[documentName].sheetClasses.push({ Sheet, types }),
};

const COLLECTIONS = {
  users: "User",
  actors: "Actor",
  items: "Item",
  tables: "RollTable",
  scenes: "Scene",
  combats: "Combat",
  messages: "ChatMessage",
  journal: "JournalEntry",
  macros: "Macro",
};

/** Until this is called, after `i18nInit`, there are no collections and no `game.user` (types: Game). */
export function installCollections() {
  game.collections = createCollections();
  for (const [name, type] of Object.entries(COLLECTIONS)) game[name] = game.collections.get(type);
  const { users, scenes, combats } = game;
  // A full GM comes before an assistant. Beyond that the choice is Foundry's, and all clients agree on it.
  const activeGM = () => users.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
  Object.defineProperty(users, "activeGM", { get: activeGM });
  Object.defineProperty(combats, "viewed", { get: () => game.combat });
  Object.defineProperty(scenes, "active", { get: () => scenes.find((scene) => scene.active) });
}

function createGame(userId, system) {
  return {
    ready: false,
    release: { generation },
    world: { id: "sandbox" },
    system: strict("game.system", system.manifest),
    model: system.model,
    documentTypes: { Actor: Object.keys(system.model.Actor), Item: Object.keys(system.model.Item), RegionBehavior: [] },
    modules: new Collection(),
    ...Object.fromEntries(Object.keys(COLLECTIONS).map((name) => [name, undefined])),
    userId,
    get user() {
      return game.users?.get(userId) ?? null;
    },
    /** The encounter of the scene in view, or one that is tied to no scene. */
    get combat() {
      const here = game.combats.filter(({ scene }) => !scene || scene.isView);
      return here.findLast((combat) => combat.active) ?? here.at(-1) ?? null;
    },
    paused: false,
    togglePause: (paused = !game.paused) => void (game.user.isGM && sendPause(paused)),
    settings: strict("game.settings", settings),
    time: strict("game.time", time),
    i18n: strict("game.i18n", i18n),
    keybindings: strict("game.keybindings", keybindings),
    socket: strict("game.socket", socket),
    dice3d: undefined,
  };
}

export function installGlobals(userId, system) {
  const documentConfig = Object.values(DOCUMENTS).map((documentClass) => [
    documentClass.documentName,
    { documentClass, dataModels: {}, sheetClasses: [], typeIcons: {}, trackableAttributes: {} },
  ]);
  Object.assign(window, DOCUMENTS, operators, {
    sandbox: Object.assign(Object.create(parent.sandbox), { builtActors }),
    Hooks: strict("Hooks", Hooks),
    game: strict("game", createGame(userId, system)),
    ui: namespace("ui", { notifications }),
    canvas: strict("canvas", canvas),
    Roll,
    fromUuidSync,
    fromUuid: async (uuid) => fromUuidSync(uuid),
    CONST: namespace("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
      REGION_MOVEMENT_SEGMENTS,
      TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
      WALL_DOOR_STATES,
      WALL_MOVEMENT_TYPES,
      ...(isV14 && { ACTIVE_EFFECT_SHOW_ICON }),
    }),
    CONFIG: strict("CONFIG", {
      ...Object.fromEntries(documentConfig),
      Dice: { randomUniform: Math.random },
      time: { roundTime: 0, turnTime: 0 },
      TextEditor: { enrichers: [] },
      statusEffects: createStatusEffects(STATUSES),
      specialStatusEffects: { DEFEATED: "dead" },
    }),
    foundry: namespace("foundry", {
      utils,
      dice: { Roll, terms: { Die } },
      prosemirror: { Plugin },
      documents: isV14 ? { modifyBatch } : {},
      abstract: { TypeDataModel },
      data: { fields, regionBehaviors: { RegionBehaviorType } },
      canvas: { placeables: { Token } },
      appv1: { sheets: { ActorSheet, ItemSheet, JournalSheet } },
      applications: {
        instances,
        api: { ApplicationV2, DocumentSheetV2 },
        sheets: { ActorSheetV2, ItemSheetV2 },
        apps: { FilePicker, DocumentSheetConfig },
        ux: { TextEditor },
        handlebars: { loadTemplates, renderTemplate },
      },
    }),
  });
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
}
