import { generic } from "./generic.js";
import type { Host } from "./host.js";
import { yzecoriolis } from "./yzecoriolis.js";

export const isCoriolisHost = (): boolean => game.system.id === "yzecoriolis";

export const currentHost = (): Host => (isCoriolisHost() ? yzecoriolis : generic);
