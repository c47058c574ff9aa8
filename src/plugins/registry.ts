import { generic } from "../foundry/generic-host.js";
import type { Host } from "./host.js";
import { yzecoriolis } from "../games/coriolis/host/index.js";

export const isCoriolisHost = (): boolean => game.system.id === "yzecoriolis";

export const currentHost = (): Host => (isCoriolisHost() ? yzecoriolis : generic);
