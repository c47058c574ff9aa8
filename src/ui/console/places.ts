import type { Place } from "../../app/read/places.js";
import { actorAt, type Snapshot } from "../../app/read/snapshot.js";
import { whereabouts } from "../../app/read/whereabouts.js";
import { inForce } from "../../core/rules.js";
import { plainRegions } from "../../foundry/behaviour.js";
import { t } from "../../foundry/language.js";
import { placeEditor, placeSummary } from "./place-editor.js";
import type { ConsoleState } from "./state.js";

/** The names of those in each place, by its UUID. */
function occupantsOf(snapshot: Snapshot): Map<string, string[]> {
  const occupants = new Map<string, string[]>();
  for (const { uuid, name } of snapshot.world.people) {
    const { place, tokens } = whereabouts(snapshot, actorAt(snapshot, uuid));
    for (const each of new Set([place ?? "", ...tokens.flatMap((token) => token.behaviours)]))
      occupants.set(each, [...(occupants.get(each) ?? []), name]);
  }
  return occupants;
}

/** For `templates/console/places.hbs`: the active scene first, each scene with its regions, and the party's place last. */
export function placesView(snapshot: Snapshot, { editing, since, showAll }: ConsoleState) {
  const places = [...snapshot.places.values()];
  const occupants = occupantsOf(snapshot);
  const rowView = (place: Place) => {
    const names = occupants.get(place.uuid) ?? [];
    const open = editing === place.uuid;
    return {
      ...placeSummary(snapshot, place),
      uuid: place.uuid,
      isRegion: place.kind === "region",
      active: place.isActiveScene,
      hint: place.kind === "party" && t("console.partyHint"),
      people: names.length > 3 ? t("console.peopleHere", { count: names.length }) : names.join(", "),
      unfold: { editing: open ? null : place.uuid },
      editor: open && placeEditor(snapshot, place, since),
    };
  };
  const rank = (place: Place) => (place.isActiveScene ? 0 : place.kind === "scene" ? 1 : 2);
  return places
    .filter(({ kind }) => kind !== "region")
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((place) => {
      const regions = places.filter(({ kind, scene }) => kind === "region" && scene === place.uuid);
      const matters =
        regions.length + inForce(snapshot.rules, place.conditions).length > 0 || occupants.has(place.uuid);
      const inHand = rank(place) !== 1 || place.uuid === canvas?.scene?.uuid || place.uuid === editing;
      if (!showAll && !matters && !inHand) return [];
      return { uuid: place.uuid, rows: [place, ...regions].map(rowView), plain: plainRegions(place.uuid) };
    });
}
