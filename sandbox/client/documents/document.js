// The client's side of any document (SOURCES.md, 5).
import { EMBEDDED } from "../../common/database.js";
import { expandObject, getProperty, merge, randomID, viaJson } from "../../common/objects.js";
import { Collection } from "../collection.js";
import { isV14, operators } from "../generation.js";
import { classOf } from "./lookup.js";
import { modify } from "./operations.js";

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
    for (const [key, value] of Object.entries({ ...this.constructor.defaults, ...source })) {
      if (!Object.values(embedded).includes(key) && !this.constructor.derived?.includes(key))
        this[key] = viaJson(value);
    }
    const Model = CONFIG[this.documentName].dataModels?.[source.type];
    if (Model) this.system = new Model(source.system, { parent: this });
    for (const [type, field] of Object.entries(embedded)) syncCollection(this[field], type, source[field] ?? [], this);
    this.prepareData();
    return this;
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareDerivedData() {}

  static get implementation() {
    return classOf(this.documentName);
  }
  static migrateData(source) {
    return source;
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
  get permission() {
    return Object.values(LEVELS).findLast((level) => this.testUserPermission(game.user, level)) ?? LEVELS.NONE;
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
    this.migrateData(source);
    for (const [type, field] of Object.entries(EMBEDDED[name] ?? {})) {
      source[field] = (source[field] ?? []).map((child) => classOf(type).completed(child, true));
    }
    return source;
  }

  static async create(data, options) {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data, options) {
    return modify("create", this.documentName, data, options);
  }
  static updateDocuments(updates, options) {
    return modify("update", this.documentName, updates, options);
  }
  static deleteDocuments(ids, options) {
    return modify("delete", this.documentName, ids, options);
  }

  /** Alters a document that is about to be created. */
  updateSource(changes) {
    const source = merge(this._source, expandObject(changes));
    for (const [type, field] of Object.entries(EMBEDDED[this.documentName] ?? {}))
      source[field] = source[field].map((child) => classOf(type).completed(child, true));
    this.initialize(source);
  }

  _preCreate() {}
  _preUpdate() {}
  _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
