// A place carries the definitions of the GM's own hazards that it uses, so that it plays in any world.
import { named, type Values } from "../../core/fields.js";
import { readDefinition } from "../../core/own/definition.js";
import type { Definition } from "../../core/own/kit.js";
import { orRefusal, Refusal } from "../../core/refusal.js";
import type { Settings } from "../ports.js";
import { same } from "../same.js";
import type { Data } from "../storage/schemas.js";
import { Draft } from "../world/draft.js";
import { placeWord, type Place } from "../world/places.js";
import { inEntry, withArrival, withShelf } from "./library.js";

/** The definitions that these conditions need. One that the library lacks is taken from `carried`. */
export function definitionsFor(
  { library }: Settings,
  layers: readonly Values[],
  carried: readonly Data[] = [],
): Data[] {
  const ids = new Set(layers.flatMap((layer) => Object.keys(layer)));
  const known: readonly Data[] = [...library.hazards, ...carried];
  return [...ids].sort().flatMap((id) => known.filter((each) => each.id === id).slice(0, 1));
}

export const carriedBy = ({ rules }: Settings, { saved }: Place): readonly Data[] =>
  saved.games[rules.id]?.hazards ?? [];

const lackedOf = ({ library }: Settings, carried: readonly Data[]) =>
  carried.filter(({ id }) => !named(library.hazards, String(id)));

const withCarried = (settings: Settings, carried: Data) =>
  withShelf(
    settings.library,
    withArrival(settings, settings.library, readDefinition(settings.library.builtIn, carried)),
  );

/** Adds those that the library lacks, and tells the GM. One with the same id stays as it is. */
export function adopt(draft: Draft, carried: readonly Data[]): void {
  for (const each of carried) {
    if (!lackedOf(draft.snapshot, [each]).length) continue;
    draft.change(withCarried(draft.snapshot, each));
    draft.notes.push({ key: "adopted", words: { name: draft.snapshot.library.hazards.at(-1)?.name ?? "" } });
  }
}

/** The library's hazard that has the id of this one, and other rules. */
export function rivalOf({ library }: Settings, carried: Data): Definition | undefined {
  const ours = named(library.hazards, String(carried.id));
  if (!ours || same(ours, carried)) return undefined;
  const theirs = orRefusal(() => readDefinition(library.builtIn, carried));
  return same(ours, { ...theirs, id: ours.id, name: ours.name }) ? undefined : ours;
}

export function adoptCarriedHazards(draft: Draft): void {
  for (const place of draft.snapshot.places.values())
    for (const each of carriedBy(draft.snapshot, place)) {
      const rival = rivalOf(draft.snapshot, each);
      if (rival)
        draft.notes.push({
          key: "playsYours",
          words: { place: placeWord(place), name: String(each.name), own: rival.name },
        });
      orRefusal(() => adopt(draft, [each]));
    }
}

/** Why one of the hazards that a place carries cannot be added to the library. */
export function adoptionError(settings: Settings, place: Place): Refusal | undefined {
  for (const each of settings.library.error ? [] : lackedOf(settings, carriedBy(settings, place))) {
    const tried = orRefusal(() => withCarried(settings, each));
    if (tried instanceof Refusal) return inEntry(tried, place.name, each);
  }
  return undefined;
}
