// How a button finds its place, in a world where that may have a new id and a new name.
import * as v from "valibot";
import { Refusal } from "../../core/refusal.js";
import { flagPath } from "../module-id.js";
import type { Table } from "../ports.js";
import { PARTY } from "../world/places.js";

/** The UUIDs that a scene or a ship had when buttons were dragged from it. Each copy in a world has a higher `rank`. */
export const ALIASES_PATH = flagPath("aliases");

const aliasesSchema = v.fallback(v.array(v.object({ uuid: v.string(), rank: v.number() })), []);

export const readAliases = (flag: unknown) => v.parse(aliasesSchema, flag);

/** A scene's or a ship's UUID, and what follows it in a region's. */
export const partsOf = (uuid: string): string[] => /^((?:Scene|Actor)\.[^.]+)(.*)$/.exec(uuid)?.slice(1) ?? [];

const othersLike = (table: Table, owner: string): readonly { uuid: string; name: string }[] =>
  owner.startsWith("Scene.")
    ? table.scenes()
    : table
        .directory()
        .flatMap(({ uuid, flags }) => ((flags.place ?? flags.aliases) ? table.sheet(uuid) : undefined) ?? []);

/** The places that once had this UUID, in the order in which they came into this world. */
export const heirsOf = (table: Table, owner: string): { uuid: string; rank: number }[] =>
  othersLike(table, owner)
    .flatMap(({ uuid }) =>
      readAliases(table.valueAt(uuid, ALIASES_PATH)).flatMap((alias) =>
        alias.uuid === owner ? { ...alias, uuid } : [],
      ),
    )
    .toSorted((a, b) => a.rank - b.rank);

function onlyNamesake(table: Table, owner: string, placeName?: string) {
  const [namesake, another] = othersLike(table, owner).filter(({ name }) => name === placeName);
  return another ? undefined : namesake;
}

/** By its UUID, else by one that it once had, else by its name, if only one has that. */
function find(table: Table, target: string, placeName?: string): string | undefined {
  if (target === PARTY || table.exists(target)) return target;
  const [owner = "", rest = ""] = partsOf(target);
  if (table.exists(owner)) return undefined;
  const found = heirsOf(table, owner)[0] ?? onlyNamesake(table, owner, placeName);
  return found && table.exists(found.uuid + rest) ? found.uuid + rest : undefined;
}

/** A deck plan keeps its ship only where both keep their ids. Anywhere else it has become a place of its own. */
export function placeOfButton(table: Table, button: { target: string; placeName?: string; deck?: string }): string {
  const { target, placeName, deck } = button;
  const isParted = deck !== undefined && !(table.exists(deck) && table.exists(target));
  const found = (isParted ? find(table, deck) : undefined) ?? find(table, target, placeName);
  if (!found) throw new Refusal("placeGone", { name: placeName ?? "" });
  return found;
}
