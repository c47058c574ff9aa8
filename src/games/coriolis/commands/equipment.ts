import { inParty } from "../../../app/presence/party.js";
import { countsAs, isCarried, type EquipmentKind } from "../../../app/world/gear.js";
import type { Snapshot } from "../../../app/world/snapshot.js";
import { GEAR_NAMES } from "../../../core/coriolis/gear-names.js";

/** Doses are listed last, so that reusable equipment is preferred where the bonus is the same. */
const MEDICAL_IDS = ["traumaLab", "medlab", "traumaKit", "medkit", "doctorsBag", "tDose", "mDose"] as const;

export const MEDICAL = MEDICAL_IDS.map((id): EquipmentKind<typeof id> => ({
  id,
  label: `option.equipment.${id}`,
  names: GEAR_NAMES[id],
  fitsVessel: id === "traumaLab" || id === "medlab",
}));

export const PRESSURE_TENT: EquipmentKind = {
  id: "pressureTent",
  label: "camp.pressureTent",
  names: GEAR_NAMES.pressureTent,
};

/** Whether they, or anyone in the party, carry one. */
export const hasPressureTent = (snapshot: Snapshot, uuid: string): boolean =>
  [...snapshot.actors.values()]
    .filter((actor) => actor.uuid === uuid || inParty(snapshot, actor))
    .some(({ items }) => items.some((item) => isCarried(item) && countsAs(PRESSURE_TENT, item)));
