import { MODULE_ID } from "../app/module-id.js";
import type { Table } from "../app/ports.js";
import { hasBadge } from "./badges.js";
import { actorFrom, documentAt, read } from "./documents.js";
import { spanText } from "./language.js";
import { currentHost } from "./plugins.js";
import { contentsOf, directory, regions, scenes, sheet } from "./records.js";
import { readSettings, savedKey } from "./settings.js";
import { turnRecords } from "./tokens.js";
import { trace } from "./trace.js";

export const table: Table = {
  get worldId() {
    return game.world.id;
  },
  get keepsInjuries() {
    return currentHost().injuries !== undefined;
  },
  get injuryPaths() {
    return currentHost().injuries?.paths ?? { fatal: "", healTime: "" };
  },
  worldTime: () => game.time.worldTime,
  settings: readSettings,
  directory,
  sheet,
  scenes,
  regions,
  contents: contentsOf,
  combatants: turnRecords,
  trace,
  users() {
    const paths = Object.entries(currentHost().userPaths ?? {});
    return game.users.map((user) => ({
      id: user.id,
      name: user.name,
      isGM: user.isGM,
      isOnline: user.active,
      stats: Object.fromEntries(paths.map(([id, path]) => [id, { path, value: read(user, path) ?? 0 }])),
    }));
  },
  message(uuid) {
    const message = documentAt(uuid);
    if (!(message instanceof ChatMessage)) return undefined;
    const { author, blind, whisper } = message;
    return { author: author?.id ?? "", blind, isWhispered: whisper.length > 0, roll: currentHost().roll?.(message) };
  },
  // An unlinked token's actor exists if its token does, and need not be built to tell.
  exists: (uuid) => Boolean(documentAt(uuid.replace(/(\.Token\.\w+)\.Actor\.\w+$/, "$1"))),
  hasBadge(uuid, badge) {
    const actor = actorFrom(uuid);
    return actor !== null && hasBadge(actor, badge);
  },
  valueAt(uuid, path) {
    const document = documentAt(uuid);
    const host = currentHost();
    if (host.numberAt && document instanceof Actor && Object.values(host.paths()).includes(path))
      return host.numberAt(document as Actor.Implementation, path);
    // While a token glides, its own position is a frame of the animation.
    return read(document ?? {}, document?.documentName === "Token" ? `_source.${path}` : path);
  },
  sourceOf: (uuid) => documentAt(uuid)?.toObject() ?? {},
  injuryItem: (injury) => currentHost().injuries?.newItem(injury) ?? {},
  spanText,
  saved: (key) => game.settings.get(MODULE_ID, savedKey(key)),
};
