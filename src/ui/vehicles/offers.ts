import type { Present } from "../../app/present.js";
import type { Section } from "../../app/report.js";

export const vehicleOffers = (_present: Present, _section: Section, _isNewest: boolean) => [];
