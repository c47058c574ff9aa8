// The client's side of any document, and of creating, updating and deleting one (SOURCES.md, 5).
import { EMBEDDED } from "../../common/database.js";
import { difference, expandObject, getProperty, merge, randomID, viaJson } from "../../common/objects.js";
import { Collection } from "../collection.js";
import { sendOperation } from "../connection.js";
import { isV14, operators, withOperators } from "../generation.js";

export const classOf = (type) => CONFIG[type].documentClass;

/** Brings a collection into line with its sources, keeping each document that is still there. */
export function syncCollection(collection, type, sources, parent = null, changedIds = null) {
  const ids = new Set(sources.map(({ _id }) => _id));
  for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
  for (const source of sources) {
    const known = collection.get(source._id);
    if (known && changedIds && !changedIds.includes(source._id)) continue;
    // A sub-type whose module is off makes its documents unavailable (SOURCES.md, 1).
    if (source.type?.includes(".") && !game.documentTypes[type].includes(source.type)) continue;
    const document = known ?? new (classOf(type))(parent);
    collection.set(source._id, document.initialize(source));
  }
}

const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

export class Document {
  static defaults = {};
  apps = {};
  pack = null;

  constructor(parent) {
    this.parent = parent;
    for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) this[field] = new Collection();
  }

  /** Prepared data is a copy: what a host derives is never stored. */
  initialize(source) {
    const embedded = EMBEDDED[this.documentName] ?? {};
    this._source = source;
    for (const [key, value] of Object.entries(source)) {
      if (!Object.values(embedded).includes(key) && !this.constructor.derived?.includes(key))
        this[key] = viaJson(value);
    }
    const Model = CONFIG[this.documentName].dataModels?.[source.type];
    if (Model) this.system = new Model(source.system, { parent: this });
    for (const [type, field] of Object.entries(embedded)) syncCollection(this[field], type, source[field], this);
    this.prepareData();
    return this;
  }

  prepareData() {
    this.system?.prepareDerivedData?.();
  }

  get documentName() {
    return this.constructor.documentName;
  }
  get id() {
    return this._id;
  }
  get uuid() {
    return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  /** The sheet class registered last for this sub-type. */
  get sheet() {
    const Sheet = CONFIG[this.documentName].sheetClasses?.findLast(
      ({ types }) => !types || types.includes(this.type),
    )?.Sheet;
    return (this._sheet ??= Sheet?.forDocument(this) ?? null);
  }

  testUserPermission(user, level) {
    if (user.isGM) return true;
    if (!this.ownership) return this.parent?.testUserPermission(user, level) ?? false;
    return (this.ownership[user.id] ?? this.ownership.default) >= (LEVELS[level] ?? level);
  }

  render() {
    for (const app of Object.values(this.apps)) void app.render();
  }

  toObject = () => viaJson(this._source);
  toJSON = () => this.toObject();
  getFlag = (scope, key) => getProperty(this.flags[scope] ?? {}, key);
  setFlag = (scope, key, value) => this.update({ flags: { [scope]: { [key]: value } } });
  unsetFlag = (scope, key) =>
    this.update(
      isV14
        ? { [`flags.${scope}.${key}`]: operators._del }
        : { [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null },
    );

  async update(changes, options = {}) {
    return (
      await this.constructor.updateDocuments([{ ...changes, _id: this.id }], { ...options, parent: this.parent })
    )[0];
  }
  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent }))[0];
  }

  createEmbeddedDocuments = (type, data, options) => classOf(type).createDocuments(data, { ...options, parent: this });
  updateEmbeddedDocuments = (type, data, options) => classOf(type).updateDocuments(data, { ...options, parent: this });
  deleteEmbeddedDocuments = (type, ids, options) => classOf(type).deleteDocuments(ids, { ...options, parent: this });

  /** A whole source from partial data, with the defaults of its kind and sub-type. */
  static completed(data, keepId) {
    const name = this.documentName;
    const source = merge({ flags: {}, ...viaJson(this.defaults) }, expandObject(viaJson(data)));
    source._id = keepId && data._id ? data._id : randomID();
    if (!/^[a-zA-Z0-9]{16}$/.test(source._id))
      throw new Error(`${name} _id must be a valid 16-character alphanumeric ID`);
    if (game.documentTypes[name]) {
      if (!game.documentTypes[name].includes(source.type))
        throw new Error(`"${source.type}" is not a valid type for the ${name} Document class`);
      if (name !== "RegionBehavior" && !source.name) throw new Error(`${name} name: may not be undefined`);
      const template = viaJson(game.model[name]?.[source.type] ?? {});
      source.system =
        CONFIG[name].dataModels[source.type]?.cleanData(source.system) ?? merge(template, source.system ?? {});
    }
    for (const [type, field] of Object.entries(EMBEDDED[name] ?? {})) {
      source[field] = (source[field] ?? []).map((child) => classOf(type).completed(child, true));
    }
    return source;
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static async createDocuments(data, { parent = null, keepId, ...options } = {}) {
    const sources = data.flatMap((each) => {
      const source = classOf(this.documentName).completed(each, keepId);
      const document = new (classOf(this.documentName))(parent).initialize(source);
      document.updateSource = (changes) => merge(source, expandObject(changes));
      document._preCreate?.(each);
      return Hooks.call(`preCreate${this.documentName}`, document, each, options, game.user.id) ? [source] : [];
    });
    return send(this, "create", parent, sources, options);
  }

  static async updateDocuments(updates, { parent = null, ...given } = {}) {
    const options = { diff: true, ...given };
    return send(this, "update", parent, this.changesToSend(updates, parent, options), options);
  }

  /** What is left of some updates after the pre-hooks, cleaning and diffing. */
  static changesToSend(updates, parent, options) {
    return updates.flatMap((update) => {
      const { _id, ...changes } = expandObject(viaJson(withOperators(update)));
      const document = childOf(parent, this.documentName, _id);
      document._preUpdate?.(changes);
      if (!Hooks.call(`preUpdate${this.documentName}`, document, changes, options, game.user.id)) return [];
      const Model = CONFIG[this.documentName].dataModels?.[document.type];
      if (Model && changes.system)
        changes.system = difference(
          document._source.system,
          Model.cleanData(merge(viaJson(document._source.system), changes.system)),
        );
      const changed = options.diff ? difference(document._source, changes) : changes;
      return Object.keys(changed).length ? [{ ...changed, _id }] : [];
    });
  }

  static async deleteDocuments(ids, { parent = null, ...options } = {}) {
    const data = ids.map((_id) => ({ _id }));
    return send(this, "delete", parent, data, options);
  }
}

export function findChild(parent, type, id) {
  if (!parent) return game.collections.get(type)?.get(id);
  return type === "Actor" ? parent.actor : parent[EMBEDDED[parent.documentName]?.[type]]?.get(id);
}

function childOf(parent, type, id) {
  const document = findChild(parent, type, id);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

async function send({ documentName: type }, action, parent, data, options) {
  if (!data.length) return [];
  const documents = await sendOperation({ action, type, parentUuid: parent?.uuid, data, options });
  await classOf(type).afterOperation?.(parent);
  return documents;
}

/** Version 14: several operations in one request, applied all or not at all. */
export async function modifyBatch(given) {
  const operations = given.map(({ action, documentName: type, parent = null, updates, ...rest }) => {
    if (action !== "update") throw new Error(`The sandbox does not model ${action} in a batch`);
    const options = { diff: true, ...rest };
    return {
      action,
      type,
      parentUuid: parent?.uuid,
      data: classOf(type).changesToSend(updates, parent, options),
      options,
    };
  });
  return sendOperation({ action: "batch", operations });
}

export function fromUuidSync(uuid) {
  const parts = String(uuid).split(".");
  let document = null;
  for (let at = 0; at < parts.length && (at === 0 || document); at += 2)
    document = findChild(document, parts[at], parts[at + 1]);
  return document ?? null;
}
