import type { Rule } from "../../rules.js";
import { declaredDefence, defending } from "./defence.js";
import { manoeuvring } from "./pilot.js";
import { ramming } from "./ram.js";
import { fuel } from "../../vehicles/journey.js";

export const vehicles: Rule = { ...fuel, decisions: [manoeuvring, ramming, defending, declaredDefence] };
