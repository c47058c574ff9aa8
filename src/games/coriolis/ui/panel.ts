import { doseOf } from "../../../core/coriolis/radiation.js";
import { t } from "../../../foundry/language.js";
import type { PanelSection } from "../../../plugins/game.js";
import { draw } from "../../../ui/kit/templates.js";
import { defenceOffer } from "./offers.js";

export const dose: PanelSection = (_snapshot, person) =>
  draw("coriolis/dose", { text: t("panel.dose", { ...doseOf(person) }) });

export const defences: PanelSection = (snapshot, { uuid }) =>
  draw("coriolis/defences", { buttons: defenceOffer(snapshot, uuid) });
