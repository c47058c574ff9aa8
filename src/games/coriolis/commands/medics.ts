// Who can treat whom, for what, and with what.
import { vesselAboard } from "../../../app/read/aboard.js";
import { plainName } from "../../../app/read/gear.js";
import { actorAt, isOwner, type Snapshot } from "../../../app/read/snapshot.js";
import { isPartyMember, untouchable } from "../../../app/read/standing.js";
import type { Viewer } from "../../../app/read/visibility.js";
import { whereabouts } from "../../../app/read/whereabouts.js";
import { EQUIPMENT, type Equipment } from "../../../core/coriolis/medicurgy.js";
import { canAct } from "../../../core/coriolis/skill-test.js";
import { mayShorten } from "../../../core/coriolis/treatments.js";
import type { Injury, Person } from "../../../core/person.js";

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
 * A user's able medics, the likeliest first. A GM owns enemies too, and so is offered only those on the players' side
 * and those whom they have `pointedAt`, which come first in any case.
 */
export function medicsFor(snapshot: Snapshot, user: Viewer, patient: Person, pointedAt: readonly string[]): Person[] {
  const isPointedAt = ({ uuid }: Person) => pointedAt.includes(uuid);
  const isFriend = ({ uuid }: Person) => isPartyMember(snapshot, uuid) || actorAt(snapshot, uuid).owners.length > 0;
  const isOther = ({ uuid }: Person) => uuid !== patient.uuid;
  const placeOf = ({ uuid }: Person) => whereabouts(snapshot, actorAt(snapshot, uuid)).place;
  const isNear = (medic: Person) => placeOf(medic) === placeOf(patient);
  const skill = ({ stats }: Person) => (stats.wits ?? 0) + (stats.medicurgy ?? 0);
  return snapshot.world.people
    .filter((each) => isAbleMedic(snapshot, each) && isOwner(snapshot, user, each.uuid))
    .filter((each) => isFriend(each) || isPointedAt(each) || !isOther(each))
    .toSorted(
      (a, b) =>
        Number(isPointedAt(b)) - Number(isPointedAt(a)) ||
        Number(isNear(b)) - Number(isNear(a)) ||
        Number(isOther(b)) - Number(isOther(a)) ||
        skill(b) - skill(a),
    );
}

/** What is used up comes after what is not, so that it loses a tie. */
const NAMES: readonly (readonly [Equipment, RegExp])[] = [
  ["traumaLab", /traumalab/],
  ["medlab", /med(i|ical|icurgy?)?lab/],
  ["traumaKit", /traumakit/],
  ["medkit", /med(i|ical)?kit/],
  ["doctorsBag", /(doctor|medicurg)s?bag/],
  ["tDose", /^\d*tdose/],
  ["mDose", /^\d*mdose/],
];

/** The best first: what the medic carries, the enabled modules of a ship that both are in, and what can be improvised. */
export function equipmentAtHand(snapshot: Snapshot, medic: string, patient: string): Equipment[] {
  const ship = vesselAboard(snapshot, medic);
  const modules = ship && ship.uuid === vesselAboard(snapshot, patient)?.uuid ? ship.modules : [];
  const carried = actorAt(snapshot, medic).items.filter(({ equipPath }) => equipPath !== undefined);
  const names = [...carried, ...modules.filter(({ enabled }) => enabled)].map(({ name }) => plainName(name));
  const found = NAMES.filter(([, pattern]) => names.some((name) => pattern.test(name))).map(([id]) => id);
  return [...found.toSorted((a, b) => EQUIPMENT[b] - EQUIPMENT[a]), "improvised"];
}
