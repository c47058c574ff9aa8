import type { Rule } from "../../rules.js";

export const vehicles: Rule = {};
