import type { Rule } from "../../rules.js";
import { defending, ramming } from "./impact.js";
import { manoeuvring } from "./pilot.js";

export const vehicles: Rule = { decisions: [manoeuvring, ramming, defending] };
