import { MODULE_ID } from "../module-id.js";
import type { Model } from "../../core/vehicles/models.js";

/** Where an actor keeps its own picture and its token's. */
export const PICTURE_PATHS = ["img", "prototypeToken.texture.src"] as const;

export const iconOf = (model: Model): string => `modules/${MODULE_ID}/icons/${model}.svg`;
