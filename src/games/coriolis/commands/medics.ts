// Who can treat whom, for what, and with what.
import { isPartyMember } from "../../../app/presence/party.js";
import { untouchable } from "../../../app/presence/standing.js";
import { areTogether, vesselAboard } from "../../../app/presence/whereabouts.js";
import type { Viewer } from "../../../app/visibility.js";
import { countsAs, isCarried } from "../../../app/world/gear.js";
import { actorAt, isOwner, type Snapshot } from "../../../app/world/snapshot.js";
import { EQUIPMENT, type Equipment } from "../../../core/coriolis/medicurgy.js";
import { canAct } from "../../../core/coriolis/skill-test.js";
import { mayShorten } from "../../../core/coriolis/treatments.js";
import type { Injury, Person } from "../../../core/person.js";
import { MEDICAL } from "./equipment.js";

export interface Need {
  readonly action: "stabilise" | "firstAid" | "shorten";
  readonly injury?: Injury;
}

/** The most urgent first. */
export function needsOf(snapshot: Snapshot, patient: Person): Need[] {
  if (patient.dead || untouchable(snapshot, patient.uuid)) return [];
  return [
    ...patient.injuries.filter(({ fatal }) => fatal).map((injury): Need => ({ action: "stabilise", injury })),
    ...(patient.hp <= 0 ? [{ action: "firstAid" } as const] : []),
    ...patient.injuries.filter(mayShorten).map((injury): Need => ({ action: "shorten", injury })),
  ];
}

export const isAbleMedic = (snapshot: Snapshot, person: Person): boolean =>
  canAct(person) && (person.stats.medicurgy ?? 0) >= 1 && !untouchable(snapshot, person.uuid);

/**
 * A user's able medics who are with the patient, the likeliest first. A GM owns enemies too, and so is offered only
 * those on the players' side. Those whom the user has `pointedAt` come first, and for a GM wherever they are.
 */
export function medicsFor(snapshot: Snapshot, user: Viewer, patient: Person, pointedAt: readonly string[]): Person[] {
  const isPointedAt = ({ uuid }: Person) => pointedAt.includes(uuid);
  const isFriend = ({ uuid }: Person) => isPartyMember(snapshot, uuid) || actorAt(snapshot, uuid).owners.length > 0;
  const isOther = ({ uuid }: Person) => uuid !== patient.uuid;
  const isAtHand = (medic: Person) =>
    (user.isGM && isPointedAt(medic)) || areTogether(snapshot, medic.uuid, patient.uuid);
  const skill = ({ stats }: Person) => (stats.wits ?? 0) + (stats.medicurgy ?? 0);
  return snapshot.world.people
    .filter((each) => isAbleMedic(snapshot, each) && isOwner(snapshot, user, each.uuid))
    .filter((each) => isFriend(each) || isPointedAt(each) || !isOther(each))
    .filter(isAtHand)
    .toSorted(
      (a, b) =>
        Number(isPointedAt(b)) - Number(isPointedAt(a)) ||
        Number(isOther(b)) - Number(isOther(a)) ||
        skill(b) - skill(a),
    );
}

/** The best first: what the medic carries, the enabled modules of a ship that both are in, and what can be improvised. */
export function equipmentAtHand(snapshot: Snapshot, medic: string, patient: string): Equipment[] {
  const ship = vesselAboard(snapshot, medic);
  const modules = ship && ship.uuid === vesselAboard(snapshot, patient)?.uuid ? ship.modules : [];
  const things = [...actorAt(snapshot, medic).items.filter(isCarried), ...modules.filter(({ enabled }) => enabled)];
  const found = MEDICAL.filter((kind) => things.some((thing) => countsAs(kind, thing))).map(({ id }) => id);
  return [...found.toSorted((a, b) => EQUIPMENT[b] - EQUIPMENT[a]), "improvised"];
}
