// Scenes, regions and walls (SOURCES.md, 4 and 10).
import { isV14 } from "../generation.js";
import { Document } from "./document.js";
import { WALL_MOVEMENT_TYPES } from "./geometry.js";
import { regionsAround } from "./tokens.js";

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

  get isView() {
    return this === canvas.scene;
  }

  async activate() {
    await this.update({ active: true });
    return this;
  }

  /** Only one scene is active. An update puts out the others in the same write, and a new scene just before it. */
  static async beforeOperation({ action, data }) {
    const chosen = data.findLast(({ active }) => active);
    if (!chosen) return;
    for (const entry of data) if (entry.active && entry !== chosen) entry.active = false;
    const others = game.scenes
      .filter((scene) => scene.active && !data.some(({ _id, active }) => _id === scene.id && active !== undefined))
      .map(({ id }) => ({ _id: id, active: false }));
    if (action === "update") data.unshift(...others);
    else await Scene.updateDocuments(others);
  }

  view() {
    canvas.draw(this);
    Hooks.callAll("sandboxChanged");
  }
}

export class WallDocument extends Document {
  static documentName = "Wall";
  static defaults = { c: [0, 0, 0, 0], move: WALL_MOVEMENT_TYPES.NORMAL, door: 0, ds: 0 };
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
    const updates = scene.tokens.map((token) => ({ _id: token.id, _regions: regionsAround(scene, token._source) }));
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
