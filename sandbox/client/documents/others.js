import { ASSISTANT, mayModifySettings } from "../../server/permissions.js";
import { Roll } from "../dice.js";
import { Document } from "./document.js";

export class User extends Document {
  static documentName = "User";
  static defaults = { hotbar: {} };
  active = false;
  targets = new Set();
  static derived = ["character"];

  /** The actor that is assigned to them, which is stored by its id. */
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }
  get isGM() {
    return this.role >= ASSISTANT;
  }
  can(permission) {
    if (permission !== "SETTINGS_MODIFY") throw new Error(`The sandbox does not model the permission ${permission}`);
    return mayModifySettings(this);
  }
  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro.id } });
  }
  get isSelf() {
    return this === game.user;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
}

/** A whisper reaches every client, and is hidden on display (SOURCES.md, 6). */
export class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static defaults = { content: "", whisper: [], speaker: {}, rolls: [] };
  static derived = ["author"];

  static completed(data, keepId) {
    const whisper = data.whisper?.map((user) => user.id ?? user);
    return super.completed({ author: game.user.id, ...data, whisper }, keepId);
  }

  /** With no actor given, whoever the controlled token stands for, or else the user. */
  static getSpeaker({ actor, alias } = {}) {
    const token = actor ? actor.token : canvas.tokens.controlled[0]?.document;
    return {
      scene: canvas.scene?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? token?.actorId ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  prepareData() {
    this.rolls = this.rolls.map(Roll.fromData);
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }
  get visible() {
    return !this.whisper.length || this.author === game.user || this.whisper.includes(game.user.id);
  }
  get isContentVisible() {
    return this.visible;
  }
}

export class RollTable extends Document {
  static documentName = "RollTable";
}

export class TableResult extends Document {
  static documentName = "TableResult";
  static defaults = { name: "", description: "", range: [1, 1] };
}
