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

interface Address {
  readonly target: string;
  readonly placeName?: string;
}

const othersLike = (table: Table, owner: string): readonly { uuid: string; name: string; active?: boolean }[] =>
  owner.startsWith("Scene.")
    ? table.scenes()
    : table
        .directory()
        .flatMap(({ uuid, flags }) => ((flags.place ?? flags.aliases) ? table.sheet(uuid) : undefined) ?? []);

const only = <T>(list: readonly T[]) => (list.length === 1 ? list[0] : undefined);

/** It looks among the places that once had its UUID, or else among all. The name, or else being active, picks one. */
function find(table: Table, { target, placeName }: Address): string | undefined {
  if (target === PARTY || table.exists(target)) return target;
  const [owner = "", rest = ""] = partsOf(target);
  if (table.exists(owner)) return undefined;
  const all = othersLike(table, owner);
  const heirs = all.filter(({ uuid }) => readAliases(table.valueAt(uuid, ALIASES_PATH)).includes(owner));
  const namesakes = (heirs.length ? heirs : all).filter(({ name }) => name === placeName);
  const found = only(heirs) ?? only(namesakes) ?? heirs.find(({ active }) => active);
  return found && table.exists(found.uuid + rest) ? found.uuid + rest : undefined;
}

/** A deck plan keeps its ship only where both keep their ids. Anywhere else it has become a place of its own. */
export function placeOfButton(table: Table, { deck, ...place }: Address & { readonly deck?: Address }): string {
  const isParted = deck && !(table.exists(deck.target) && table.exists(place.target));
  const found = (isParted ? find(table, deck) : undefined) ?? find(table, place);
  if (!found) throw new Refusal("placeGone", { name: (deck ?? place).placeName ?? "" });
  return found;
}
