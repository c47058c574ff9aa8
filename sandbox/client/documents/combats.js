// The tracker (SOURCES.md, 2).
import { Document } from "./document.js";

export class Combat extends Document {
  static documentName = "Combat";
  static defaults = { round: 0, turn: null, active: false, scene: null };
  static derived = ["scene"];

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }
  get isActive() {
    return this.active && (this.scene?.isView ?? true);
  }
  get turns() {
    return this.combatants.contents.toSorted(
      (a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id),
    );
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get started() {
    return this.round > 0;
  }
  get current() {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  /** A token's recorded way is forgotten when its turn begins, and when its combat ends. */
  #forgetMoves(combatants) {
    if (!game.user.isActiveGM) return;
    for (const { token } of combatants) if (token?._movementHistory.length) void token.clearMovementHistory();
  }
  _onUpdate(changes) {
    if (this.combatant && ("round" in changes || "turn" in changes)) this.#forgetMoves([this.combatant]);
  }
  _onDelete() {
    this.#forgetMoves(this.combatants);
  }

  async startCombat() {
    Hooks.callAll("combatStart", this, { round: 1, turn: 0 });
    await this.update({ round: 1, turn: 0 });
    return this;
  }

  nextTurn = () =>
    this.started && (this.turn ?? -1) + 1 < this.turns.length
      ? this.#move(this.round, (this.turn ?? -1) + 1, 1)
      : this.nextRound();
  nextRound = () => this.#move(this.round + 1, 0, 1);
  previousTurn = () => (this.turn > 0 ? this.#move(this.round, this.turn - 1, -1) : this.previousRound());
  previousRound = () => this.#move(Math.max(0, this.round - 1), this.round > 1 ? this.turns.length - 1 : null, -1);
  endCombat = () => this.delete();

  async #move(round, turn, direction) {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    Hooks.callAll(round === this.round ? "combatTurn" : "combatRound", this, { round, turn }, options);
    await this.update({ round, turn }, options);
    return this;
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";
  static defaults = { actorId: null, tokenId: null, sceneId: null, initiative: null, hidden: false, defeated: false };

  get token() {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get combat() {
    return this.parent;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
}
