// A place carries the definitions of the GM's own hazards that it uses, so that it plays in any world.
import { named, type Values } from "../../core/fields.js";
import { readDefinition } from "../../core/own/definition.js";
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

const withCarried = ({ library }: Settings, carried: Data) =>
  withShelf(library, withArrival(library.builtIn, library, readDefinition(library.builtIn, carried)));

/** Adds those that the library lacks, and tells the GM. One with the same id stays as it is. */
export function adopt(draft: Draft, carried: readonly Data[]): void {
  for (const each of carried) {
    if (!lackedOf(draft.snapshot, [each]).length) continue;
    draft.change(withCarried(draft.snapshot, each));
    draft.notes.push({ key: "adopted", words: { name: draft.snapshot.library.hazards.at(-1)?.name ?? "" } });
  }
}

/** Tells the GM if the library has the id of a hazard that a place has brought, and means something else by it. */
function noteRival(draft: Draft, place: Place, carried: Data): void {
  const { hazards, builtIn } = draft.snapshot.library;
  const ours = named(hazards, String(carried.id));
  if (!ours || same(ours, carried)) return;
  const theirs = readDefinition(builtIn, carried);
  if (!same(ours, { ...theirs, id: ours.id, name: ours.name }))
    draft.notes.push({ key: "playsYours", words: { place: placeWord(place), name: theirs.name, own: ours.name } });
}

export function adoptCarriedHazards(draft: Draft): void {
  for (const place of draft.snapshot.places.values())
    for (const each of carriedBy(draft.snapshot, place))
      orRefusal(() => {
        adopt(draft, [each]);
        noteRival(draft, place, each);
      });
}

/** Why one of the hazards that a place carries cannot be added to the library. */
export function adoptionError(settings: Settings, place: Place): Refusal | undefined {
  for (const each of settings.library.error ? [] : lackedOf(settings, carriedBy(settings, place))) {
    const tried = orRefusal(() => withCarried(settings, each));
    if (tried instanceof Refusal) return inEntry(tried, place.name, each);
  }
  return undefined;
}
