// Going aboard a vessel, and leaving it.
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { isAirless } from "../../core/rules.js";
import { leave } from "../../core/seats.js";
import { vehicleOf } from "../../core/world.js";
import type { Draft } from "../world/draft.js";
import type { UserRecord } from "../ports.js";
import { vesselAboard } from "../presence/aboard.js";
import { tetheredTo } from "../presence/berth.js";
import { aroundVessel } from "../exposure/exposure.js";
import { isRunning, PARTY } from "../world/places.js";
import { actorAt, setupOf, type Snapshot } from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";
import { knows } from "../visibility.js";
import { whereabouts } from "../presence/whereabouts.js";
import { requireOnTheirFeet, standBeside } from "../presence/beside.js";

const placeOf = (snapshot: Snapshot, uuid: string) => whereabouts(snapshot, actorAt(snapshot, uuid)).place;

/** While play is on its deck plan, the party's place has those with a token on its map, and all others if that is calm. */
function isBesideLastMap(snapshot: Snapshot, uuid: string, vessel: Vessel): boolean {
  const map = snapshot.places.get(vessel.lastMap ?? "");
  if (!map || isRunning(map) || placeOf(snapshot, uuid) !== PARTY) return false;
  return actorAt(snapshot, uuid).scenes.includes(map.uuid) || !aroundVessel(snapshot, vessel).size;
}

/** Only someone on a spacewalk is beside a vessel in open space. */
export function isAtAirlock(snapshot: Snapshot, uuid: string, vessel: Vessel): boolean {
  if (tetheredTo(snapshot, uuid)?.uuid === vessel.uuid) return true;
  if (vessel.inSpace) return false;
  return placeOf(snapshot, uuid) === placeOf(snapshot, vessel.uuid) || isBesideLastMap(snapshot, uuid, vessel);
}

/** Someone who is `idle` is aboard without being in play. */
export function goAboard(
  draft: Draft,
  vessel: Vessel,
  person: Person,
  sender: UserRecord,
  { idle = false } = {},
): void {
  const { snapshot } = draft;
  const { uuid, name } = person;
  const isInside = vesselAboard(snapshot, uuid)?.uuid === vessel.uuid;
  if (!isInside && !sender.isGM) {
    requireOnTheirFeet(snapshot, person);
    if (!isAtAirlock(snapshot, uuid, vessel) || !knows(snapshot, sender, actorAt(snapshot, vessel.uuid)))
      throw new Refusal("shipElsewhere", { name });
  }
  if (!isInside && vehicleOf(draft.world, uuid)) draft.world = leave(draft.world, person, draft.step());
  const isNews = !isInside || (!idle && setupOf(snapshot, uuid).berth?.state === "idle");
  const berth = { vessel: vessel.uuid, state: idle ? "idle" : "aboard" } as const;
  draft.setUp(uuid, { berth, chosenPlace: null, leftAt: null });
  const kind = idle ? "idleAboard" : "cameAboard";
  if (isNews) draft.step().report(person, { kind, words: { ship: vessel.name }, concerns: [uuid] });
}

/** Into vacuum it is a spacewalk, which goes where the vessel goes. Otherwise they stay where they got off. */
export function goOutside(draft: Draft, vessel: Vessel, person: Person, sender: UserRecord): void {
  const { snapshot } = draft;
  if (!sender.isGM) requireOnTheirFeet(snapshot, person);
  const around = [...aroundVessel(snapshot, vessel)].map(([id, { value }]) => [id, value] as const);
  const isSpacewalk = isAirless(snapshot.rules, Object.fromEntries(around));
  const where = whereabouts(snapshot, actorAt(snapshot, vessel.uuid));
  const isOffTheMap = where.reason === "chosen" && where.place !== PARTY && !isSpacewalk;
  draft.setUp(person.uuid, {
    berth: { vessel: vessel.uuid, state: isSpacewalk ? "spacewalk" : "ashore" },
    chosenPlace: isOffTheMap ? where.place : null,
  });
  standBeside(draft, person.uuid, where);
  const kind = isSpacewalk ? "wentOutside" : "wentAshore";
  draft.step().report(person, { kind, words: { ship: vessel.name }, concerns: [person.uuid] });
}
