import type { Game } from "../../plugins/game.js";
import { onOpen } from "../../ui/kit/controls.js";
import { coriolisCalls } from "./api.js";
import { coriolisLogic } from "./commands/index.js";
import { air, camp, campValues, shutCopiedTank } from "./ui/air.js";
import { askDefence, askOccupantHit, askPilotTest } from "./ui/dialogs.js";
import { vehicleOffers } from "./ui/offers.js";
import { openRoll } from "./ui/open-roll.js";
import { defences, dose } from "./ui/panel.js";
import { vehicleViews } from "./ui/vehicles.js";

export { yzecoriolis } from "./host/index.js";

export const coriolis: Game = {
  ...coriolisLogic,
  formValues: campValues,
  panel: [air, camp, dose, defences],
  cardButtons: vehicleOffers,
  openRoll,
  vehicles: vehicleViews,
  api: coriolisCalls,
  install() {
    Hooks.on("preCreateItem", shutCopiedTank);
    onOpen("coriolis.pilotTest", askPilotTest);
    onOpen("coriolis.defend", askDefence);
    onOpen("coriolis.occupantHit", askOccupantHit);
  },
};
