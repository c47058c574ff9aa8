// Scenes, tokens and regions (SOURCES.md, 4). A region's shapes are rectangles; with none, set `_regions` by hand.
import { syntheticSource } from "../../common/database.js";
import { isV14 } from "../generation.js";
import { classOf, Document } from "./document.js";

export class Scene extends Document {
  static documentName = "Scene";
  static defaults = {
    active: false,
    width: 1000,
    height: 700,
    grid: { size: 50, distance: 2, units: "m" },
    backgroundColor: "#23262e",
  };

  /** The sandbox's scenes have no padding. */
  get dimensions() {
    return { sceneX: 0, sceneY: 0, sceneWidth: this.width, sceneHeight: this.height };
  }

  async activate() {
    const others = game.scenes
      .filter((scene) => scene.active && scene !== this)
      .map(({ id }) => ({ _id: id, active: false }));
    await Scene.updateDocuments([...others, { _id: this.id, active: true }]);
    return this;
  }

  view() {
    canvas.draw(this);
  }
}

function regionsAround(scene, token) {
  const half = scene.grid.size / 2;
  const inside = (region) => {
    if (!region.shapes.length) return token._regions.includes(region.id);
    const { bottom, top, topInclusive = !isV14 } = region.elevation;
    const [x, y] = [token.x + half, token.y + half];
    const level = token.elevation >= bottom && (token.elevation < top || (topInclusive && token.elevation === top));
    return (
      level && region.shapes.some((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)
    );
  };
  return scene.regions.filter(inside).map(({ id }) => id);
}

export class TokenDocument extends Document {
  static documentName = "Token";
  static defaults = {
    name: "",
    actorId: null,
    actorLink: false,
    x: 0,
    y: 0,
    elevation: 0,
    hidden: false,
    delta: {},
    _regions: [],
  };
  #synthetic;

  prepareData() {
    const base = !this.actorLink && game.actors.get(this.actorId);
    this.#synthetic = base
      ? (this.#synthetic ?? new (classOf("Actor"))(this)).initialize(syntheticSource(base._source, this._source.delta))
      : null;
  }

  get actor() {
    return this.actorLink ? (game.actors.get(this.actorId) ?? null) : this.#synthetic;
  }
  get regions() {
    return new Set(this._regions.flatMap((id) => this.parent.regions.get(id) ?? []));
  }
  get object() {
    return canvas.tokens.get(this.id) ?? null;
  }

  testUserPermission(user, level) {
    return user.isGM || (this.actor?.testUserPermission(user, level) ?? false);
  }

  _preCreate() {
    this.updateSource({ _regions: regionsAround(this.parent, this._source) });
  }

  _preUpdate(changes) {
    if (["x", "y", "elevation"].some((key) => key in changes))
      changes._regions = regionsAround(this.parent, { ...this._source, ...changes });
  }
}

export class RegionDocument extends Document {
  static documentName = "Region";
  static defaults = { name: "Region", color: "#d98324", shapes: [], elevation: { bottom: null, top: null } };

  prepareData() {
    this.elevation = {
      ...this.elevation,
      bottom: this.elevation.bottom ?? -Infinity,
      top: this.elevation.top ?? Infinity,
    };
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token._regions.includes(this.id)));
  }

  /** The window that changed a region then updates the tokens that stand in it (unverified). */
  static async afterOperation(scene) {
    const updates = scene.tokens.map((token) => ({ _id: token.id, _regions: regionsAround(scene, token) }));
    await scene.updateEmbeddedDocuments("Token", updates);
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";
  static defaults = { name: "", disabled: false };

  /** In 14 a hidden region's behaviours are inactive. */
  get active() {
    return !this.disabled && !(isV14 && this.region.hidden);
  }
  get region() {
    return this.parent;
  }
}
