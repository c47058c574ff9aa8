// Creating, updating and deleting (SOURCES.md, 5). A document's own `_pre` method and then the `pre` hook may alter
// each write, or refuse it without an error.
import { difference, expandObject, merge, viaJson } from "../../common/objects.js";
import { sendOperation } from "../connection.js";
import { withOperators } from "../generation.js";
import { classOf, findChild } from "./lookup.js";

const REFUSED = Symbol("refused");

function childOf(parent, type, id) {
  const document = findChild(parent, type, id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

const hookAllows = (hook, options, ...args) => options.noHook || Hooks.call(hook, ...args, options, game.user.id);

async function toCreate(type, parent, data, options) {
  const source = classOf(type).completed(data, options.keepId);
  const document = new (classOf(type))(parent).initialize(source);
  if ((await document._preCreate(data, options, game.user)) === false) return REFUSED;
  return hookAllows(`preCreate${type}`, options, document, data) ? source : REFUSED;
}

/** What is left of an update after cleaning and diffing, or null. */
async function toUpdate(type, parent, update, options) {
  const { _id, ...changes } = expandObject(viaJson(withOperators(update)));
  const document = childOf(parent, type, _id);
  if ((await document._preUpdate(changes, options, game.user)) === false) return REFUSED;
  if (!hookAllows(`preUpdate${type}`, options, document, changes)) return REFUSED;
  const { _id: _same, ...allowed } = expandObject(changes);
  const { schemaKeys } = document.constructor;
  if (schemaKeys)
    for (const key of Object.keys(allowed)) if (!schemaKeys.includes(key.replace(/^[-=]=/, ""))) delete allowed[key];
  if (document.planMovement?.(allowed, options) === false) return REFUSED;
  const Model = CONFIG[type].dataModels[document.type];
  const { system } = document._source;
  if (Model && allowed.system)
    allowed.system = difference(system, Model.cleanData(merge(viaJson(system), allowed.system)));
  const changed = options.diff ? difference(document._source, allowed) : allowed;
  return Object.keys(changed).length ? { ...changed, _id } : null;
}

async function toDelete(type, parent, _id, options) {
  const document = childOf(parent, type, _id);
  if ((await document._preDelete(options, game.user)) === false) return REFUSED;
  return hookAllows(`preDelete${type}`, options, document) ? { _id } : REFUSED;
}

const STEPS = { create: toCreate, update: toUpdate, delete: toDelete };

async function prepare(action, type, entries, { parent = null, ...given } = {}) {
  const options = { ...(action === "update" && { diff: true }), ...given };
  const results = [];
  for (const entry of entries) results.push(await STEPS[action](type, parent, entry, options));
  const data = results.filter((result) => result && result !== REFUSED);
  return { operation: { action, type, parentUuid: parent?.uuid, data, options }, refused: results.includes(REFUSED) };
}

/** Resolves to the documents that were written. */
export async function modify(action, type, entries, options) {
  const { operation } = await prepare(action, type, entries, options);
  if (!operation.data.length) return [];
  await classOf(type).beforeOperation?.(operation);
  const documents = await sendOperation(operation);
  await classOf(type).afterOperation?.(options?.parent);
  return documents;
}

/** Version 14: several operations in one request. One refusal cancels them all. */
export async function modifyBatch(given) {
  const operations = [];
  for (const { action, documentName, data, updates, ids, ...options } of given) {
    const { operation, refused } = await prepare(action, documentName, data ?? updates ?? ids, options);
    if (refused) return [];
    operations.push(operation);
  }
  return sendOperation({ action: "batch", operations });
}
