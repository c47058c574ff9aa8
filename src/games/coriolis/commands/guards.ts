import type { EditGuard } from "../../../app/commands/game.js";
import { healingBlock } from "../../../core/coriolis/healing-block.js";
import { doseOf } from "../../../core/coriolis/radiation.js";
import { Refusal } from "../../../core/refusal.js";

/** The thirsty and the starving do not heal. The GM may override that, and is told so. */
const noHealing: EditGuard = (_snapshot, person, edit) => {
  const hp = edit.proposed("hp") ?? person.hp;
  const condition = person.pausedAt === null && hp > person.hp && healingBlock(person);
  if (!condition) return [];
  const reason = new Refusal(edit.byGM ? "healingOverridden" : "healingBlocked", { name: person.name, condition });
  return [{ id: "hp", value: edit.byGM ? hp : person.hp, reason }];
};

const permanentRadiation: EditGuard = (_snapshot, person, edit) => {
  const { total, permanent } = doseOf(person);
  if ((edit.proposed("radiation") ?? permanent) >= permanent) return [];
  return [{ id: "radiation", value: total, reason: new Refusal("permanentPoints", { name: person.name, permanent }) }];
};

export const GUARDS = [noHealing, permanentRadiation];
