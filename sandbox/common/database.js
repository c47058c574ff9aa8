// The stored form of a world. The server and each client hold a copy, and apply the same operations to it.
import { merge, viaJson } from "./objects.js";

export const WORLD_TYPES = [
  "User",
  "Setting",
  "Actor",
  "Item",
  "RollTable",
  "Scene",
  "Combat",
  "ChatMessage",
  "JournalEntry",
  "Macro",
];

/** For each kind of document, the field that holds each kind of its children. */
export const EMBEDDED = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions", Wall: "walls" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  RollTable: { TableResult: "results" },
  JournalEntry: { JournalEntryPage: "pages" },
};

const byId = (list, id) => list?.find((each) => each._id === id);

/** An unlinked token's actor is its base actor under the token's delta (SOURCES.md, 5). */
export function syntheticSource(base, { items = [], effects = [], ...delta }) {
  const overlay = (inherited, own) =>
    viaJson([...inherited.filter(({ _id }) => !byId(own, _id)), ...own.filter((each) => !each._tombstone)]);
  return { ...merge(viaJson(base), delta), items: overlay(base.items, items), effects: overlay(base.effects, effects) };
}

export function sourceAt(database, uuid) {
  const parts = uuid.split(".");
  let source = byId(database[parts[0]], parts[1]);
  for (let at = 2; source && at < parts.length; at += 2) {
    const base = parts[at] === "Actor" && byId(database.Actor, source.actorId);
    source = base
      ? syntheticSource(base, source.delta)
      : byId(source[EMBEDDED[parts[at - 2]]?.[parts[at]]], parts[at + 1]);
  }
  return source;
}

/** The documents that an operation could touch, as they read now. */
export function siblings(database, { type, parentUuid }) {
  if (!parentUuid) return database[type];
  const parent = sourceAt(database, parentUuid);
  if (!parent) throw new Error(`The parent ${parentUuid} does not exist.`);
  if (type === "Actor") return [sourceAt(database, `${parentUuid}.Actor.${parent.actorId}`)];
  return (parent[EMBEDDED[parentUuid.split(".").at(-2)][type]] ??= []);
}

function put(list, document) {
  const index = list.findIndex(({ _id }) => _id === document._id);
  list[index < 0 ? list.length : index] = document;
}

/** A batch is several operations in one request. */
export const partsOf = (operation) => operation.operations ?? [operation];

export function applyOperation(database, operation) {
  const { action, type, parentUuid, data } = operation;
  const list = siblings(database, operation);
  const tokenUuid = parentUuid?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
  const delta = tokenUuid && sourceAt(database, tokenUuid).delta;
  for (const entry of viaJson(data)) {
    const { _id, ...changes } = entry;
    if (delta && type === "Actor") merge(delta, changes);
    else if (delta) {
      const own = (delta[EMBEDDED.Actor[type]] ??= []);
      put(own, action === "delete" ? { _id, _tombstone: true } : merge(byId(list, _id) ?? {}, entry));
    } else if (action === "create") put(list, entry);
    else if (action === "update") merge(byId(list, _id), changes);
    else list.splice(list.indexOf(byId(list, _id)), 1);
  }
}
