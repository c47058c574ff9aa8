import { noHealing, type EditGuard } from "../../../app/commands/game.js";

import { doseOf } from "../../../core/coriolis/radiation.js";
import { Refusal } from "../../../core/refusal.js";

const permanentRadiation: EditGuard = (_snapshot, person, edit) => {
  const { total, permanent } = doseOf(person);
  if ((edit.proposed("radiation") ?? permanent) >= permanent) return [];
  return [{ id: "radiation", value: total, reason: new Refusal("permanentPoints", { name: person.name, permanent }) }];
};

export const GUARDS = [noHealing, permanentRadiation];
