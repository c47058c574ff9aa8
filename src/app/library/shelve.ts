import { named } from "../../core/fields.js";
import { layersOf } from "../../core/schedule.js";
import { withPacksCounted } from "../exposure/packs.js";
import type { Shelf } from "../storage/library.js";
import type { Draft } from "../world/draft.js";
import { placeWord } from "../world/places.js";
import { requireExportable } from "./file.js";
import { withShelf } from "./library.js";

/** A place can have had a new hazard's switch on all along, if it is from another world. The GM is told. */
export function shelve(draft: Draft, shelf: Shelf): void {
  const { library, places } = draft.snapshot;
  draft.change(withShelf(library, shelf));
  draft.world = withPacksCounted(draft.snapshot).world;
  requireExportable(draft);
  for (const { id, name } of shelf.hazards.filter((each) => !named(library.hazards, each.id))) {
    const users = [...places.values()].filter((place) => layersOf(place).some((layer) => layer[id] === true));
    for (const place of users) draft.notes.push({ key: "alreadyIn", words: { name, place: placeWord(place) } });
  }
}
