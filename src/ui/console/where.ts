import { isRunning } from "../../app/presence/running.js";
import { chainOf, type Whereabouts } from "../../app/presence/whereabouts.js";
import { documentOf, isHull } from "../../app/storage/where.js";
import type { Place } from "../../app/world/places.js";
import type { Snapshot } from "../../app/world/snapshot.js";
import { vehicleOf } from "../../core/world.js";
import { t } from "../../foundry/language.js";
import { placeName } from "../schedule/words.js";

/** The vehicle or the regions that someone is in, and the place too unless it is the active scene. */
export function whereText({ places, world }: Snapshot, uuid: string, { place, spots, hull }: Whereabouts): string {
  const found = places.get(place ?? "");
  const regions = spots.flatMap(({ behaviours }) => behaviours.map((each) => places.get(each)?.name));
  const isObvious = !found || found.isActiveScene || found.kind === "party";
  const outside = hull && t("ship.spacewalk", { name: places.get(hull)?.name ?? "" });
  const names = [outside, vehicleOf(world, uuid)?.name, ...regions, !isObvious && found.name];
  return [...new Set(names.filter(Boolean))].join(", ");
}

const shared = (texts: readonly string[]) => (new Set(texts).size === 1 ? texts[0] : undefined);

/** For `templates/console/where.hbs`: the list that shows where these are, and puts them somewhere else. */
export function whereList(snapshot: Snapshot, uuids: readonly string[], isOffered = (_place: Place) => true) {
  const holder = shared(uuids.map((uuid) => chainOf(snapshot, uuid)[0] ?? ""));
  const places = [...snapshot.places.values()]
    .filter((place) => place.kind !== "region" && isOffered(place))
    .toSorted((a, b) => placeName(a).localeCompare(placeName(b), game.i18n.lang));
  const isIdle = ({ kind, uuid }: Place) => kind === "scene" && !isRunning(snapshot, uuid);
  const option = (place: Place) => ({ value: place.uuid, label: placeName(place), selected: place.uuid === holder });
  const name = snapshot.actors.get(documentOf(holder ?? ""))?.name ?? "";
  const other =
    holder === undefined ? t("console.mixed") : t(isHull(holder) ? "ship.spacewalk" : "console.aboard", { name });
  return {
    other: !places.some(({ uuid }) => uuid === holder) && (holder && !name ? t("aside.deletedScene") : other),
    options: places.filter((place) => !isIdle(place)).map(option),
    idle: places.filter(isIdle).map(option),
  };
}
