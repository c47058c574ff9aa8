import { sends } from "../../app/commands/index.js";
import { isPartyPlaceEmpty } from "../../app/commands/surroundings.js";
import { waitingInHazard } from "../../app/exposure/admit.js";
import { isPartyMember } from "../../app/presence/party.js";
import { isRunning } from "../../app/presence/running.js";
import { heldParty, peopleInPlay } from "../../app/presence/standing.js";
import { whereabouts } from "../../app/presence/whereabouts.js";
import type { Place } from "../../app/world/places.js";
import { actorAt, ownerOf, vesselOfPlace, type Snapshot } from "../../app/world/snapshot.js";
import type { Person } from "../../core/person.js";
import { inForce } from "../../core/rules.js";
import { isScheduled } from "../../core/schedule.js";
import { plainRegions } from "../../foundry/behaviour.js";
import { t } from "../../foundry/language.js";
import { placeName } from "../schedule/words.js";
import { hullSummary } from "../ships/panel.js";
import { isViewed, placeEditor, placeSummary } from "./place-editor.js";
import type { ConsoleState } from "./state.js";

/** The names of those of `people` who are in each place, by its UUID. */
function occupantsOf(snapshot: Snapshot, people: readonly Person[]): Map<string, string[]> {
  const occupants = new Map<string, string[]>();
  for (const { uuid, name } of people) {
    const { place, spots } = whereabouts(snapshot, actorAt(snapshot, uuid));
    for (const each of new Set([
      place,
      vesselOfPlace(snapshot, place)?.uuid ?? "",
      ...spots.flatMap((spot) => spot.behaviours),
    ]))
      occupants.set(each, [...(occupants.get(each) ?? []), name]);
  }
  return occupants;
}

/** For `templates/console/places.hbs`: the viewed and the active scene first, each scene with its regions, and the party's place last. */
export function placesView(snapshot: Snapshot, { editing, since, showAll }: ConsoleState) {
  const places = [...snapshot.places.values()];
  const occupants = occupantsOf(snapshot, [...peopleInPlay(snapshot), ...[...heldParty(snapshot).values()].flat()]);
  const waiting = occupantsOf(snapshot, waitingInHazard(snapshot));
  const partyPlaces = snapshot.world.people
    .filter(({ uuid }) => isPartyMember(snapshot, uuid))
    .map(({ uuid }) => whereabouts(snapshot, actorAt(snapshot, uuid)).place);
  const rowView = (place: Place) => {
    const names = occupants.get(place.uuid) ?? [];
    const count = waiting.get(place.uuid)?.length;
    const present = names.length > 3 ? [t("console.peopleHere", { count: names.length })] : names;
    const open = editing === place.uuid;
    const owner = ownerOf(snapshot, place);
    const vessel = vesselOfPlace(snapshot, place.uuid);
    const summary = placeSummary(snapshot, owner, open ? since : undefined);
    return {
      ...summary,
      ...(vessel && hullSummary(snapshot, vessel, summary.vented && summary.airlock !== false)),
      name: placeName(place),
      ship: owner === place ? place.kind === "vessel" && t("ship.kind") : t("ship.insideOf", { name: owner.name }),
      uuid: place.uuid,
      isRegion: place.kind === "region",
      active: place.isActiveScene,
      hint:
        place.kind === "party"
          ? t(isPartyPlaceEmpty(snapshot) ? "console.partyAway" : "console.partyHint")
          : place.kind === "scene" &&
            t(
              place.keepRunning
                ? "console.keptRunning"
                : isRunning(snapshot, place.uuid)
                  ? "console.runsWithShip"
                  : "console.notRunning",
            ),
      running: place.kind === "scene" && {
        on: place.keepRunning,
        label: t("console.keepRunning"),
        send: sends({ type: "keepRunning", scene: place.uuid, keep: !place.keepRunning }),
      },
      moveParty:
        place.kind !== "region" &&
        partyPlaces.some((each) => each !== place.uuid) &&
        sends({ type: "moveParty", place: place.uuid }),
      people: [...present, ...(count ? [t("console.waitingHere", { count })] : [])].join(", "),
      unfold: { editing: open ? null : place.uuid },
      editor: open && {
        ...placeEditor(snapshot, owner, since),
        forecast: place.uuid,
        scheduled: { uuid: place.uuid, name: placeName(place) },
      },
    };
  };
  const rank = (place: Place) => [isViewed(place), place.isActiveScene, place.kind === "scene", true].indexOf(true);
  return places
    .filter(({ kind }) => kind !== "region")
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((place) => {
      const regions = places.filter(({ kind, scene }) => kind === "region" && scene === place.uuid);
      const matters =
        regions.length + inForce(snapshot.rules, place.conditions).length > 0 ||
        place.keepRunning ||
        isScheduled(place.schedule) ||
        place.notes !== "" ||
        place.inside !== null ||
        occupants.has(place.uuid);
      const inHand = place.kind !== "scene" || place.isActiveScene || isViewed(place) || place.uuid === editing;
      if (!showAll && !matters && !inHand) return [];
      return { uuid: place.uuid, rows: [place, ...regions].map(rowView), plain: plainRegions(place.uuid) };
    });
}
