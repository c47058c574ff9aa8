import { viaJson } from "../../common/objects.js";
import { ACTIVE_EFFECT_SHOW_ICON, isV14 } from "../generation.js";
import { Document } from "./document.js";

/** An update's other keys are dropped. */
const SHARED_KEYS = ["name", "type", "img", "system", "effects", "folder", "sort", "ownership", "flags"];

export class Actor extends Document {
  static documentName = "Actor";
  static defaults = { img: "", ownership: { default: 0 }, prototypeToken: { actorLink: false } };
  static schemaKeys = [...SHARED_KEYS, "prototypeToken", "items"];

  /** As the sidebar's button does, this goes through a system's own `create`, one actor at a time. */
  static async create(data, options) {
    const { implementation } = this;
    if (this !== Actor || implementation.create === Actor.create) return super.create(data, options);
    const created = [];
    for (const each of [data].flat()) created.push(await implementation.create({ ...each }, options));
    return Array.isArray(data) ? created : created[0];
  }

  prepareData() {
    this.prototypeToken = { name: this.name, texture: { src: this.img }, ...this.prototypeToken };
    super.prepareData();
  }

  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get statuses() {
    return new Set(this.effects.filter((effect) => !effect.disabled).flatMap((effect) => [...effect.statuses]));
  }

  /** SOURCES.md, 8. */
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const data = (await ActiveEffect.fromStatusEffect(statusId)).toObject();
    const isIt = (effect) => (data._id ? effect.id === data._id : effect.statuses.has(statusId));
    const existing = this.effects.filter(isIt).map(({ id }) => id);
    if (existing.length) return active === true || !(await this.deleteEmbeddedDocuments("ActiveEffect", existing));
    if (active === false) return undefined;
    const flags = overlay ? { core: { overlay } } : {};
    return (await this.createEmbeddedDocuments("ActiveEffect", [{ ...data, flags }], { keepId: true }))[0];
  }

  async getTokenDocument(data = {}) {
    const source = { name: this.name, ...viaJson(this.prototypeToken), actorId: this.id, ...data };
    return { toObject: () => source, toJSON: () => source };
  }
}

export class Item extends Document {
  static documentName = "Item";
  static defaults = { img: "" };
  static schemaKeys = SHARED_KEYS;

  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static defaults = { statuses: [], disabled: false, ...(isV14 && { showIcon: ACTIVE_EFFECT_SHOW_ICON.CONDITIONAL }) };

  /** SOURCES.md, 8. */
  static async fromStatusEffect(statusId) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud: _hud, name, ...rest } = status;
    return new this(null).initialize({ ...rest, name: game.i18n.localize(name), statuses: [id], flags: {} });
  }

  static completed(data, keepId) {
    if (data.changes || data.duration) throw new Error("The sandbox does not model an effect's changes or duration");
    return super.completed(isV14 ? data : { ...data, showIcon: undefined }, keepId);
  }

  prepareData() {
    this.statuses = new Set(this.statuses);
  }

  /** In 13 a status is enough to put an effect's icon on the token. In 14 it takes a duration, or `showIcon`. */
  get isTemporary() {
    return !isV14 && this.statuses.size > 0;
  }
}
