import { coriolis } from "./coriolis/index.js";
import { exp } from "./exp/index.js";
import { plain } from "./plain/index.js";

export const RULE_SETS = { coriolis, exp, plain } as const;
