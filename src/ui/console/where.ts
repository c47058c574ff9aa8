import { sends } from "../../app/commands/index.js";
import { chainOf, type Whereabouts } from "../../app/presence/whereabouts.js";
import { documentOf, isHull } from "../../app/storage/where.js";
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

/** The list that shows where these people are, and puts them somewhere else. */
export function whereControl(snapshot: Snapshot, targets: readonly string[]) {
  const holder = shared(targets.map((uuid) => chainOf(snapshot, uuid)[0] ?? ""));
  const places = [...snapshot.places.values()].filter(({ kind }) => kind !== "region");
  const name = snapshot.actors.get(documentOf(holder ?? ""))?.name ?? "";
  const other =
    holder === undefined ? t("console.mixed") : t(isHull(holder) ? "ship.spacewalk" : "console.aboard", { name });
  return {
    send: sends({ type: "setUp", targets: [...targets] }),
    other: !snapshot.places.has(holder ?? "") && (holder && !name ? t("aside.deletedScene") : other),
    options: places.map((place) => ({ value: place.uuid, label: placeName(place), selected: place.uuid === holder })),
  };
}
