import type { Game } from "../../plugins/game.js";
import { onOpen } from "../../ui/kit/controls.js";
import { coriolisCalls } from "./api.js";
import { MEDICAL, PRESSURE_TENT } from "./commands/equipment.js";
import { coriolisLogic } from "./commands/index.js";
import { claimOffers, claimQuestions } from "./ui/claims.js";
import { askDefence, askOccupantHit, askPilotTest } from "./ui/dialogs.js";
import { askHit, extendWeaponCard } from "./ui/hits.js";
import { defenceOffer, vehicleOffers } from "./ui/offers.js";
import { openRoll } from "./ui/open-roll.js";
import { air, camp, campValues, defences, dose, gaugeNote, shutCopiedTank } from "./ui/panel.js";
import { setUp } from "./ui/set-up.js";
import { askTreatment, askTreatmentFor, patients, treatOffer } from "./ui/treat.js";
import { vehicleViews } from "./ui/vehicles.js";

export { yzecoriolis } from "./host/index.js";

export const coriolis: Game = {
  ...coriolisLogic,
  formValues: campValues,
  panel: [patients, air, camp, dose, defences],

  cardButtons: (snapshot, subject) => [
    ...vehicleOffers(snapshot, subject),
    ...claimOffers(subject),
    ...treatOffer(snapshot, subject),
  ],
  questions: claimQuestions,
  dialogs: { firstAid: askTreatmentFor, stabilise: askTreatmentFor, shorten: askTreatmentFor },
  equipment: [...MEDICAL.toReversed(), PRESSURE_TENT],
  openRoll,
  gaugeButtons: defenceOffer,
  gaugeNote,
  setUp,
  vehicles: vehicleViews,
  api: coriolisCalls,
  install() {
    Hooks.on("renderChatMessageHTML", extendWeaponCard);
    onOpen("coriolis.hit", askHit);
    onOpen("coriolis.treat", askTreatment);
    Hooks.on("preCreateItem", shutCopiedTank);
    onOpen("coriolis.pilotTest", askPilotTest);
    onOpen("coriolis.defend", askDefence);
    onOpen("coriolis.occupantHit", askOccupantHit);
  },
};
