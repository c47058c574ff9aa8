import type { GameLogic } from "../../../app/commands/game.js";
import { coriolis as rules } from "../../../core/coriolis/index.js";
import { decide } from "./decide.js";
import { declareDefenceAgainstRam, defendAgainstRam, driveVehicle, manoeuvreVehicle, ramTarget } from "./vehicles.js";
import { confirmHit, dismissHit, hit } from "./hits.js";
import { GUARDS } from "./guards.js";
import { damage, hurtAboard } from "./vehicles.js";

const commands = {
  decide,
  drive: driveVehicle,
  manoeuvre: manoeuvreVehicle,
  ram: ramTarget,
  declareDefence: declareDefenceAgainstRam,
  defend: defendAgainstRam,
  damage,
  hurtAboard,
  hit,
  confirmHit,
  dismissHit,
};

declare module "../../../app/commands/index.js" {
  interface GameCommands {
    coriolis: typeof commands;
  }
}

export const coriolisLogic: GameLogic = { rules, commands, guards: GUARDS };
