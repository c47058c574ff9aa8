// Players write only actors that they own, messages that they wrote, and themselves (SOURCES.md, 5).
import { siblings, sourceAt } from "../common/database.js";

export const GAMEMASTER = 4;
export const ASSISTANT = 3;
const OWNER = 3;

/** An assistant may change world settings, the clock among them, unless that permission is taken away. */
export const mayModifySettings = ({ role, permissions }) =>
  role === GAMEMASTER || (permissions?.SETTINGS_MODIFY ?? role === ASSISTANT);

const owns = (user, actor) => (actor?.ownership[user._id] ?? actor?.ownership.default) >= OWNER;

function mayTouch(database, user, { action, type, parentUuid }, source, entry) {
  const actorUuid = parentUuid?.match(/^.*Actor\.\w+/)?.[0];
  if (actorUuid) return owns(user, sourceAt(database, actorUuid));
  if (type === "ChatMessage") return source.author === user._id && (entry.author ?? user._id) === user._id;
  if (action !== "update") return false;
  if (type === "Actor") return owns(user, source) && !entry.ownership;
  if (type === "Token") return owns(user, sourceAt(database, `Actor.${source.actorId}`));
  if (type === "Combat") return Object.keys(entry).every((key) => ["_id", "round", "turn"].includes(key));
  return type === "User" && source._id === user._id && !("role" in entry);
}

/** Throws what Foundry's server would answer. */
export function checkOperation(database, user, operation) {
  const { action, type, parentUuid, data } = operation;
  const list = siblings(database, operation);
  for (const entry of data) {
    const stored = list.find(({ _id }) => _id === entry._id);
    if (action !== "create" && !stored) throw new Error(`${type} "${entry._id}" does not exist!`);
    // Reported by many modules for embedded documents. A world document with the same id is replaced (unverified).
    if (action === "create" && stored && parentUuid)
      throw new Error(`The _id [${entry._id}] already exists within the parent collection`);
    const allowed =
      type === "Setting"
        ? mayModifySettings(user)
        : user.role >= ASSISTANT || mayTouch(database, user, operation, stored ?? entry, entry);
    if (!allowed) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
  }
}
