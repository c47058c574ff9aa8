import { coriolis } from "./coriolis/index.js";
import { exp } from "./exp/index.js";

export const RULE_SETS = { coriolis, exp } as const;
