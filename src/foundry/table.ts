import { MODULE_ID } from "../app/module-id.js";
import type { Table } from "../app/ports.js";
import { actorRecords } from "./actors.js";
import { documentAt, read } from "./documents.js";
import { currentHost } from "./hosts/index.js";
import { spanText } from "./language.js";
import { placeRecords } from "./scenes.js";
import { readSettings, savedKey } from "./settings.js";

export const table: Table = {
  get worldId() {
    return game.world.id;
  },
  get keepsInjuries() {
    return "injuryItem" in currentHost();
  },
  worldTime: () => game.time.worldTime,
  settings: readSettings,
  actors: actorRecords,
  places: placeRecords,
  users() {
    const path = currentHost().darknessPath;
    return game.users.map((user) => ({
      id: user.id,
      name: user.name,
      isGM: user.isGM,
      isOnline: user.active,
      darkness: path ? { path, value: read(user, path) ?? 0 } : null,
    }));
  },
  exists: (uuid) => Boolean(documentAt(uuid)),
  valueAt(uuid, path) {
    const document = documentAt(uuid);
    // While a token glides, its own position is a frame of the animation.
    return read(document ?? {}, document?.documentName === "Token" ? `_source.${path}` : path);
  },
  sourceOf: (uuid) => documentAt(uuid)?.toObject() ?? {},
  injuryItem: (injury) => currentHost().injuryItem?.(injury) ?? {},
  spanText,
  saved: (key) => game.settings.get(MODULE_ID, savedKey(key)),
};
