import { EMBEDDED } from "../../common/database.js";

export const classOf = (type) => CONFIG[type].documentClass;

export function findChild(parent, type, id) {
  if (!parent) return game.collections.get(type)?.get(id);
  return type === "Actor" ? parent.actor : parent[EMBEDDED[parent.documentName]?.[type]]?.get(id);
}

export function fromUuidSync(uuid) {
  const parts = String(uuid).split(".");
  let document = null;
  for (let at = 0; at < parts.length && (at === 0 || document); at += 2)
    document = findChild(document, parts[at], parts[at + 1]);
  return document ?? null;
}
