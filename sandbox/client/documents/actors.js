import { viaJson } from "../../common/objects.js";
import { Document } from "./document.js";

export class Actor extends Document {
  static documentName = "Actor";
  static defaults = { img: "", ownership: { default: 0 }, prototypeToken: { actorLink: false } };

  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => effect.statuses));
  }

  /** api-facts 8. */
  async toggleStatusEffect(statusId, { active } = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) => effect.statuses.includes(statusId)).map(({ id }) => id);
    if (existing.length) return active === true || !(await this.deleteEmbeddedDocuments("ActiveEffect", existing));
    if (active === false) return undefined;
    const data = { name: game.i18n.localize(status.name), img: status.img, statuses: [statusId] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data]))[0];
  }

  async getTokenDocument(data = {}) {
    const source = { name: this.name, ...viaJson(this.prototypeToken), actorId: this.id, ...data };
    return { toObject: () => source, toJSON: () => source };
  }
}

export class Item extends Document {
  static documentName = "Item";
  static defaults = { img: "" };

  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static defaults = { statuses: [] };
}
