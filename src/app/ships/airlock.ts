// Going aboard a ship, and leaving it.
import type { Person } from "../../core/person.js";
import { Refusal } from "../../core/refusal.js";
import { isAirless } from "../../core/rules.js";
import { aroundVessel, type Stated } from "../exposure/exposure.js";
import type { UserRecord } from "../ports.js";
import { move, stepOut, type Stepping } from "../presence/moves.js";
import { standingOf } from "../presence/standing.js";
import { areTogether, chainOf, vesselAboard } from "../presence/whereabouts.js";
import { hullOf } from "../storage/where.js";
import { knownOf, knows } from "../visibility.js";
import { Draft } from "../world/draft.js";
import { PARTY } from "../world/places.js";
import { actorAt, whereOf, type Snapshot } from "../world/snapshot.js";
import type { Vessel } from "../world/vessel.js";

/** For a player's request. The GM can carry anyone in or out. */
export function requireOnTheirFeet({ rules }: Snapshot, person: Person): void {
  if (rules.state(person) !== "ok") throw new Refusal("unableToMove", { name: person.name });
}

/** Someone who is `idle` is aboard without being in play for it. */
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
    if (!areTogether(snapshot, uuid, vessel.uuid) || !knows(snapshot, sender, actorAt(snapshot, vessel.uuid)))
      throw new Refusal("shipElsewhere", { name });
  }
  const wasWaiting = standingOf(snapshot, actorAt(snapshot, uuid)) === "waiting";
  if (!isInside) move(draft, uuid, vessel.uuid);
  draft.setWhere(uuid, { in: chainOf(draft.snapshot, uuid), berth: idle ? null : vessel.uuid });
  if (!isInside || (wasWaiting && !idle && whereOf(snapshot, uuid).berth === null))
    draft
      .step()
      .report(person, { kind: idle ? "idleAboard" : "cameAboard", words: { ship: vessel.name }, concerns: [uuid] });
}

/** Into vacuum it is a spacewalk, on the hull. Otherwise they are where the ship is. */
export function goOutside(draft: Draft, vessel: Vessel, person: Person, sender: UserRecord, how: Stepping): void {
  const { snapshot } = draft;
  if (!sender.isGM) requireOnTheirFeet(snapshot, person);
  const hasNoAir = (stated: ReadonlyMap<string, Stated>) =>
    isAirless(snapshot.rules, Object.fromEntries([...stated].map(([id, { value }]) => [id, value])));
  const isSpacewalk = hasNoAir(aroundVessel(snapshot, vessel));
  const [outside = PARTY] = chainOf(snapshot, vessel.uuid);
  stepOut(draft, person.uuid, vessel.uuid, isSpacewalk ? hullOf(vessel.uuid) : outside, how);
  const kind = hasNoAir(knownOf(snapshot, null, (world) => aroundVessel(world, vessel))) ? "wentOutside" : "wentAshore";
  draft.step().report(person, { kind, words: { ship: vessel.name }, concerns: [person.uuid] });
}
