import { flagPath } from "../app/module-id.js";
import type { ItemRecord } from "../app/ports.js";
import { read, typeOf } from "./documents.js";
import type { Host } from "../plugins/host.js";

/** Where hit points are kept for a system that names no primary token attribute. */
export const OWN_HIT_POINTS = flagPath("hp");

/** On a system with no word for "equipped", whatever is carried counts. A quantity may be stored as text. */
const isInUse = (item: Item.Implementation) =>
  read(item, "system.equipped") !== false && ![0, "0"].includes(read(item, "system.quantity") as number | string);

/** Most systems keep a quantity here, some as text. A blank box stands for one. */
export function countOf(item: Item.Implementation): ItemRecord["count"] {
  const path = "system.quantity";
  const stored = read(item, path);
  const value = stored === null || stored === "" ? 1 : Math.floor(Number(stored));
  return Number.isSafeInteger(value) ? { path, value: Math.max(0, value) } : undefined;
}

/** For a game system that we know nothing of. */
export const genericHost: Host<Actor.Implementation, Item.Implementation> = {
  system: "",
  paths() {
    const attribute = game.system.primaryTokenAttribute;
    const bar = attribute ? `system.${attribute}` : OWN_HIT_POINTS;
    return { hp: `${bar}.value`, maxHp: `${bar}.max` };
  },
  isPerson: () => true,
  isPlayer: (actor) => actor.hasPlayerOwner || (typeOf(actor) === "character" && !actor.isToken),
  isPublic: (actor) => actor.hasPlayerOwner,
  item: (item) => ({ inUse: isInUse(item), count: countOf(item), features: [], armor: 0, injury: null }),
};
