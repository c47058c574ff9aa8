import type { Rule } from "../../rules.js";
import { declaredDefence, defending } from "./defence.js";
import { manoeuvring } from "./pilot.js";
import { ramming } from "./ram.js";

export const vehicles: Rule = { decisions: [manoeuvring, ramming, defending, declaredDefence] };
