// Tokens, and the actors of the unlinked ones (SOURCES.md, 5 and 10).
import { syntheticSource } from "../../common/database.js";
import { viaJson } from "../../common/objects.js";
import { Document } from "./document.js";
import { isInside, segmentsOfLeg } from "./geometry.js";
import { classOf } from "./lookup.js";
import { completePath, differ, planMovement, positionOf, START } from "./movement.js";

const built = new Set();

/** The UUID of each unlinked token whose actor this window has built. */
export const builtActors = () => [...built];

/** A region with no shapes holds the tokens that were given it by hand. */
export const regionsAround = (scene, source) =>
  scene.regions
    .filter((region) => (region.shapes.length ? isInside(region, source) : source._regions.includes(region.id)))
    .map(({ id }) => id);

export class TokenDocument extends Document {
  static documentName = "Token";
  static defaults = {
    name: "",
    actorId: null,
    actorLink: false,
    ...START,
    hidden: false,
    displayName: 0,
    texture: { src: "" },
    delta: {},
    _regions: [],
    _movementHistory: [],
  };
  static derived = ["delta"];
  #synthetic = null;

  prepareData() {
    if (this.#synthetic) this.#build();
  }

  #build() {
    if (this.actorLink || !this.baseActor) return (this.#synthetic = null);
    built.add(this.uuid);
    this.#synthetic ??= new (classOf("Actor"))(this);
    return this.#synthetic.initialize(syntheticSource(this.baseActor._source, this._source.delta));
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get isLinked() {
    return this.actorLink;
  }
  /** An unlinked token's actor is built when it is first read. */
  get actor() {
    return this.actorLink ? this.baseActor : (this.#synthetic ?? this.#build());
  }
  /** Reading this builds the actor too. `_source.delta` does not. */
  get delta() {
    return this.actorLink ? null : { ...viaJson(this._source.delta), syntheticActor: this.actor };
  }
  get regions() {
    return new Set(this._regions.flatMap((id) => this.parent.regions.get(id) ?? []));
  }
  get object() {
    return this.parent === canvas.scene ? (canvas.tokens.get(this.id) ?? null) : null;
  }

  get inCombat() {
    return game.combat?.combatants.some(({ token }) => token === this) ?? false;
  }

  testInsideRegion(region, position) {
    return isInside(region, { ...this._source, ...position });
  }

  clearMovementHistory() {
    return this.update({ _movementHistory: [] });
  }

  testUserPermission(user, level) {
    return user.isGM || (this.actor?.testUserPermission(user, level) ?? false);
  }

  hasStatusEffect(statusId) {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  /** Resolves to whether the token moved. */
  async move(waypoints, { method, constrainOptions, ...options } = {}) {
    const movement = { [this.id]: { waypoints: [waypoints].flat(), method, constrainOptions } };
    return Boolean(await this.update({}, { ...options, movement }));
  }

  /** The first waypoint is where the path begins. */
  segmentizeRegionMovementPath(region, waypoints) {
    const path = completePath(positionOf(this._source), waypoints);
    return path.slice(1).flatMap((to, index) => segmentsOfLeg(region, path[index], to));
  }

  _preCreate() {
    this.updateSource({ _regions: regionsAround(this.parent, this._source) });
  }

  /** Turns any change of position into a movement, which travels with the update. False refuses the update. */
  planMovement(changes, options) {
    const origin = positionOf(this._source);
    const wanted = positionOf({ ...origin, ...changes });
    const asked = options.movement?.[this.id];
    if (!asked?.waypoints && !differ(origin, wanted)) return true;
    const movement = planMovement(this.parent, origin, { waypoints: [wanted], ...asked }, this._movementHistory);
    if (movement.passed.waypoints.length) {
      if (!options.noHook && !Hooks.call("preMoveToken", this, movement, options)) return false;
      (options._movement ??= {})[this.id] = movement;
      if (this.inCombat && game.combat.started)
        changes._movementHistory = [...this._movementHistory, ...movement.passed.waypoints];
    }
    const { destination } = movement;
    for (const key of Object.keys(destination)) {
      if (destination[key] === origin[key]) delete changes[key];
      else changes[key] = destination[key];
    }
    changes._regions = regionsAround(this.parent, { ...this._source, ...changes });
    return true;
  }
}
