// This window's copy of the world, and the hooks that follow each write to it.
import { applyOperation, WORLD_TYPES } from "../../common/database.js";
import { merge, viaJson } from "../../common/objects.js";
import { Collection } from "../collection.js";
import { receive } from "../connection.js";
import { settingDeleted, settingWritten } from "../settings.js";
import { syncCollection } from "./document.js";
import { findChild, fromUuidSync } from "./lookup.js";

const DOCUMENT_TYPES = WORLD_TYPES.filter((type) => type !== "Setting");

const AFTER = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" };

export const createCollections = () => new Map(DOCUMENT_TYPES.map((type) => [type, new Collection()]));

/** Stored data gains whatever the system's template has added since it was saved. */
function fillFromTemplate(type, source) {
  const template = game.model[type][source.type];
  if (template) source.system = merge(viaJson(template), source.system);
  CONFIG[type].documentClass.migrateData(source);
  for (const item of source.items ?? []) fillFromTemplate("Item", item);
}

export function loadDocuments(database) {
  for (const type of ["Actor", "Item"]) for (const source of database[type]) fillFromTemplate(type, source);
  for (const type of DOCUMENT_TYPES) syncCollection(game.collections.get(type), type, database[type]);
}

export function setActive({ active }) {
  for (const user of game.users) {
    if (user.active === active.includes(user.id)) continue;
    user.active = !user.active;
    if (game.ready) Hooks.callAll("userConnected", user, user.active);
  }
}

function reprepare(database, { type, parentUuid, data }) {
  const [rootType, rootId, child, tokenId] = parentUuid?.split(".") ?? [type];
  if (child === "Token") {
    const token = game.scenes.get(rootId).tokens.get(tokenId);
    token.initialize(token._source);
    return;
  }
  const ids = rootId ? [rootId] : data.map(({ _id }) => _id);
  syncCollection(game.collections.get(rootType), rootType, database[rootType], null, ids);
  if (rootType !== "Actor") return;
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents))
    if (ids.includes(token.actorId)) token.prepareData();
}

function applyHere(database, { operation, userId }) {
  const { action, type, parentUuid, data, options } = operation;
  if (action === "batch") return operation.operations.map((each) => applyHere(database, { operation: each, userId }));
  const parent = parentUuid ? fromUuidSync(parentUuid) : null;
  const find = () => data.map(({ _id }) => findChild(parent, type, _id));
  const before = find();
  const prior = type === "Combat" ? before.map((combat) => combat?.current) : [];
  applyOperation(database, operation);
  if (type === "Setting")
    return data.forEach((setting) => (action === "delete" ? settingDeleted : settingWritten)(setting, options, userId));

  reprepare(database, operation);
  const documents = action === "delete" ? before : find();
  documents.forEach((document, index) => {
    if (!document) return;
    const changed = action === "update" ? [data[index]] : [];
    if (action === "delete") for (const app of Object.values(document.apps)) void app.close();
    else if (options.render !== false) document.render();
    document[AFTER[action]](...(action === "delete" ? [] : [data[index]]), options, userId);
    Hooks.callAll(`${action}${type}`, document, ...changed, options, userId);
    const movement = options._movement?.[document.id];
    if (movement) Hooks.callAll("moveToken", document, movement, options, game.users.get(userId));
    if (prior[index] && ["round", "turn"].some((key) => key in data[index]))
      Hooks.callAll("combatTurnChange", document, prior[index], document.current);
  });
  if (options.render !== false) parent?.render();
  Hooks.callAll("sandboxChanged");
  return documents;
}

function setPaused({ paused, userId }) {
  game.paused = paused;
  Hooks.callAll("pauseGame", paused, { userId });
}

export const followServer = (database) =>
  receive({ operation: (message) => applyHere(database, message), active: setActive, pause: setPaused });
