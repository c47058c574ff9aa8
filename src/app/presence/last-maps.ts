// A ship's token stands on one scene and its inside is another, so the ship must not leave the first for the second.
import type { Draft } from "../world/draft.js";
import { peopleAboard } from "./aboard.js";
import { decksOf, tetheredTo, vesselOfPlace } from "./berth.js";
import { aroundVessel } from "../exposure/exposure.js";
import { PARTY } from "../world/places.js";
import { actorAt, type Snapshot } from "../world/snapshot.js";
import { isOpen, type Vessel } from "../world/vessel.js";
import { whereabouts } from "./whereabouts.js";
import { setVessel } from "../ships/hulls.js";

const whereIs = (snapshot: Snapshot, { uuid }: Vessel) => whereabouts(snapshot, actorAt(snapshot, uuid));

const hasSpacewalkers = (snapshot: Snapshot, vessel: Vessel) =>
  snapshot.world.people.some(({ uuid }) => tetheredTo(snapshot, uuid)?.uuid === vessel.uuid);

const isInStory = (snapshot: Snapshot, vessel: Vessel) =>
  decksOf(snapshot, vessel).length > 0 ||
  peopleAboard(snapshot, vessel).length > 0 ||
  hasSpacewalkers(snapshot, vessel);

/** The map whose hazards reached someone through the vessel, and that it is no longer taken to be on. */
function hazardLeft(previous: Snapshot, now: Snapshot, vessel: Vessel): string | undefined {
  const then = previous.vessels.get(vessel.uuid);
  if (!then || whereIs(now, vessel).reason !== "noToken") return undefined;
  const { place } = whereIs(previous, then);
  const wasMet = hasSpacewalkers(now, vessel) || (isOpen(vessel) && peopleAboard(now, vessel).length > 0);
  const isMilder = aroundVessel(previous, then).size > aroundVessel(now, vessel).size;
  return place !== PARTY && wasMet && isMilder ? previous.places.get(place ?? "")?.name : undefined;
}

/** Notes where each ship's token stands, and tells the GM when a change of scene takes a ship out of a hazard. */
export function noteLastMaps(draft: Draft, previous: Snapshot): void {
  const { snapshot } = draft;
  for (const vessel of snapshot.vessels.values()) {
    const { place, reason } = whereIs(snapshot, vessel);
    const lastMap = reason === "token" && isInStory(snapshot, vessel) ? place : null;
    if (reason !== "noToken" && lastMap !== vessel.lastMap) setVessel(draft, vessel.uuid, { lastMap });
    const left = hazardLeft(previous, snapshot, vessel);
    if (left !== undefined) draft.step().report(vessel, { kind: "offItsMap", words: { place: left } });
  }
}

/** The GM has yet to say whether someone is still on one of its deck plans. */
const isInQuestion = (snapshot: Snapshot, vessel: Vessel) =>
  [...snapshot.setups.values()].some(({ leftBehind }) => vesselOfPlace(snapshot, leftBehind)?.uuid === vessel.uuid);

/** Time is passed or skipped, so a ship that is shown neither from outside nor from inside has left its map. */
export function forgetLastMaps(draft: Draft): void {
  const { snapshot } = draft;
  for (const vessel of snapshot.vessels.values()) {
    if (!vessel.lastMap || whereIs(snapshot, vessel).reason === "token") continue;
    setVessel(draft, vessel.uuid, { lastMap: null });
    // Answering that they are still there would no longer bring back what got in.
    const map = snapshot.places.get(vessel.lastMap);
    if (map && isOpen(vessel) && isInQuestion(snapshot, vessel))
      draft.step().report(vessel, { kind: "offItsMap", words: { place: map.name } });
  }
}

/** The hull of such a ship is read anew once that has been written, and may then hold again. */
export const hasLeftMap = ({ before, snapshot }: Draft): boolean =>
  [...snapshot.vessels.values()].some(({ uuid, lastMap }) => !lastMap && Boolean(before.vessels.get(uuid)?.lastMap));
