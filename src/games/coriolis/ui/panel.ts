import { doseOf } from "../../../core/coriolis/radiation.js";
import type { Person } from "../../../core/person.js";
import { t } from "../../../foundry/language.js";
import type { PanelSection } from "../../../plugins/game.js";
import { draw } from "../../../ui/kit/templates.js";
import { defenceOffer } from "./offers.js";

export const dose: PanelSection = (_snapshot, person) =>
  doseOf(person).total > 0 ? draw("coriolis/dose", { text: t("panel.dose", { ...doseOf(person) }) }) : "";

export const gaugeNote = (person: Person, hazard: string): string | undefined =>
  hazard === "radiation" ? t("gauges.dose", { total: doseOf(person).total }) : undefined;

export const defences: PanelSection = (snapshot, { uuid }) =>
  draw("coriolis/defences", { buttons: defenceOffer(snapshot, uuid) });
