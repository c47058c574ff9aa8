// How a place is to be stored, and which places are not stored so.
import { isScheduled, layersOf } from "../../core/schedule.js";
import { carriedBy, definitionsFor } from "../library/carried.js";
import type { Settings, Table } from "../ports.js";
import { same } from "../same.js";
import type { Library } from "../storage/library.js";
import { asSavedPlace, type SavedPlace } from "../storage/place.js";
import { PARTY, readPlace, type Place } from "../world/places.js";
import { ownerOf, vesselOfPlace, type Snapshot } from "../world/snapshot.js";
import { isOpen } from "../world/vessel.js";

/** Leaves out what is blank, as it would be once it had been stored and read. */
const compact = <T extends object>(record: T): T =>
  Object.fromEntries(
    Object.entries(record).filter(([, value]) => value && !(Array.isArray(value) && !value.length)),
  ) as T;

/** A deck plan keeps what its ship is like, for the sake of a copy that has no ship. */
function contentsOf(snapshot: Snapshot, place: Place): Place {
  const ship = place.inside ? vesselOfPlace(snapshot, place.uuid) : undefined;
  const owner = ownerOf(snapshot, place);
  if (!ship || !isOpen(ship) || !ship.inSpace) return owner;
  return { ...owner, conditions: { ...owner.conditions, ...snapshot.rules.airless } };
}

export function toSave(snapshot: Snapshot, place: Place): SavedPlace {
  const { rules } = snapshot;
  const { uuid, saved, keepRunning, inside } = place;
  const contents = contentsOf(snapshot, place);
  if (place.error || contents.error) return saved;
  const { conditions, schedule, safe, hidden, notes } = contents;
  // The party's place is never copied.
  const hazards = uuid === PARTY ? [] : definitionsFor(snapshot, layersOf(contents), carriedBy(snapshot, contents));
  const ours = compact({ conditions, schedule: isScheduled(schedule) ? schedule : undefined, safe, hidden, hazards });
  const isUnsaid = !saved.games[rules.id] && same(ours, { conditions: {} });
  return asSavedPlace(
    compact({
      games: isUnsaid ? saved.games : { ...saved.games, [rules.id]: ours },
      notes,
      keepRunning,
      inside: inside ?? undefined,
      of: keepRunning || inside ? uuid : undefined,
    }),
  );
}

const verdicts = new WeakMap<Place, { library: Library; isOutdated: boolean }>();

/** It has come from an older format or another world, or one of its hazards has been edited. */
export function isOutdated(settings: Settings, place: Place): boolean {
  const { library } = settings;
  const known = verdicts.get(place);
  if (known?.library === library) return known.isOutdated;
  const { saved, schedule, error } = place;
  const carried = carriedBy(settings, place);
  const isStale =
    !error &&
    (schedule.isAbsolute === true ||
      (saved.of === undefined && (place.keepRunning || place.inside !== null)) ||
      !same(carried, definitionsFor(settings, layersOf(place))));
  verdicts.set(place, { library, isOutdated: isStale });
  return isStale;
}

/** Wherever they are in the world, so that the writer reads them. */
export function outdatedPlaces(table: Table): string[] {
  const settings = table.settings();
  const ships = table.directory().filter(({ isSynthetic, flags }) => flags.place && !isSynthetic);
  return [...table.scenes(), ...table.regions(), ...ships]
    .map((record) => readPlace(settings.rules, record))
    .flatMap((place) => (isOutdated(settings, place) ? place.uuid : []));
}
