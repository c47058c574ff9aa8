// How a button finds its place, in a world where that may have a new id and a new name.
import * as v from "valibot";
import { Refusal } from "../../core/refusal.js";
import { flagPath } from "../module-id.js";
import type { Table } from "../ports.js";
import { PARTY } from "../world/places.js";

/** The UUIDs that a scene or a ship had when buttons were dragged from it. */
export const ALIASES_PATH = flagPath("aliases");

export const readAliases = (flag: unknown): string[] => v.parse(v.fallback(v.array(v.string()), []), flag);

/** A scene's or a ship's UUID, and what follows it in a region's. */
export const partsOf = (uuid: string): string[] => /^((?:Scene|Actor)\.[^.]+)(.*)$/.exec(uuid)?.slice(1) ?? [];

const othersLike = (table: Table, owner: string): readonly { uuid: string; name: string }[] =>
  owner.startsWith("Scene.")
    ? table.scenes()
    : table
        .directory()
        .flatMap(({ uuid, flags }) => ((flags.place ?? flags.aliases) ? table.sheet(uuid) : undefined) ?? []);

/** The scene or ship of this world that has this UUID, or once had it. */
export const answeringTo = (table: Table, owner: string): string | undefined =>
  table.exists(owner)
    ? owner
    : othersLike(table, owner).find(({ uuid }) => readAliases(table.valueAt(uuid, ALIASES_PATH)).includes(owner))?.uuid;

/** If no place answers to its UUID, it goes by its name, if only one has that. */
export function placeOfButton(table: Table, { target, placeName }: { target: string; placeName?: string }): string {
  if (target === PARTY || table.exists(target)) return target;
  const [owner = "", rest = ""] = partsOf(target);
  const [namesake, another] = othersLike(table, owner).filter(({ name }) => name === placeName);
  const found = answeringTo(table, owner) ?? (another ? undefined : namesake?.uuid);
  if (!found || !table.exists(found + rest)) throw new Refusal("placeGone", { name: placeName ?? "" });
  return found + rest;
}
