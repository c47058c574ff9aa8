import { request } from "../../foundry/connection.js";
import type { Game } from "../../plugins/game.js";
import { onMove } from "../../ui/moves.js";
import { expCalls } from "./api.js";
import { expLogic } from "./commands/index.js";
import { aimOf, askAttack } from "./ui/aim.js";
import { watchForDrops } from "./ui/drops.js";
import { effects } from "./ui/effects.js";
import { checkMove, markInitiative } from "./ui/moves.js";
import { setUp } from "./ui/set-up.js";
import { vehicleViews } from "./ui/vehicles.js";
import { weapons } from "./ui/weapons.js";

export const exp: Game = {
  ...expLogic,
  suitsAnySystem: true,
  panel: [effects, weapons],
  dialogs: { attack: askAttack, ascend: ({ targets }) => request({ type: "exp.ascend", targets }) },
  vehicles: vehicleViews,
  formValues: aimOf,
  setUp,
  api: expCalls,
  install() {
    onMove(checkMove);
    Hooks.on("renderCombatTracker", markInitiative);
    watchForDrops();
  },
};
