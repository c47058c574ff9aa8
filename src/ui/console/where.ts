import { sends } from "../../app/commands/index.js";
import { actorAt, type Snapshot } from "../../app/world/snapshot.js";
import { whereabouts, type Whereabouts } from "../../app/presence/whereabouts.js";
import { vehicleOf } from "../../core/world.js";
import { t } from "../../foundry/language.js";
import { placeName } from "./place-editor.js";

/** The vehicle or the regions that someone is in, and the place too unless it is the active scene. */
export function whereText({ places, world }: Snapshot, uuid: string, { place, spots }: Whereabouts): string {
  const found = places.get(place ?? "");
  const regions = spots.flatMap(({ behaviours }) => behaviours.map((each) => places.get(each)?.name));
  const isObvious = !found || found.isActiveScene || found.kind === "party";
  const names = [vehicleOf(world, uuid)?.name, ...regions, !isObvious && found.name];
  return [...new Set(names.filter(Boolean))].join(", ");
}

function reasonText({ world }: Snapshot, uuid: string, { reason }: Whereabouts): string {
  const vehicle = vehicleOf(world, uuid);
  return vehicle && (reason === "vehicle" || reason === "noToken")
    ? t("console.aboard", { name: vehicle.name })
    : t(`whereabouts.${reason}`);
}

const shared = (texts: readonly string[]) => (new Set(texts).size === 1 ? texts[0] : undefined);

/** The list that keeps these people at a place, or lets them follow their tokens. */
export function whereControl(snapshot: Snapshot, targets: readonly string[]) {
  const all = targets.map((uuid) => ({ uuid, where: whereabouts(snapshot, actorAt(snapshot, uuid)) }));
  const chosen = shared(all.map(({ where }) => (where.reason === "chosen" ? (where.place ?? "") : "")));
  const found = snapshot.places.get(shared(all.map(({ where }) => where.place ?? "")) ?? "");
  const places = [...snapshot.places.values()].filter(({ kind }) => kind !== "region");
  const reason = shared(all.map(({ uuid, where }) => reasonText(snapshot, uuid, where)));
  return {
    send: sends({ type: "setUp", targets: [...targets] }),
    mixed: chosen === undefined,
    options: places.map((place) => ({ value: place.uuid, label: placeName(place), selected: place.uuid === chosen })),
    reason: found && reason && !chosen ? t("common.pair", { label: placeName(found), value: reason }) : reason,
  };
}
