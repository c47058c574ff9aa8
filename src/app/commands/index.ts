import type { Handler } from "./command.js";
import { discreet } from "../read/visibility.js";
import { decide } from "../../games/coriolis/commands/decide.js";
import { act, drift, setStats, setUp } from "./people.js";
import { expose, keepSecret, stock } from "./surroundings.js";
import { answer, passTime } from "./time.js";
import { VEHICLE_COMMANDS } from "../../games/coriolis/commands/vehicles.js";

export const COMMANDS = {
  act: discreet(act),
  answer,
  decide,
  drift,
  expose,
  keepSecret,
  passTime,
  setStats,
  setUp,
  stock,
  ...VEHICLE_COMMANDS,
} as const satisfies Record<string, Handler>;

/** `settle` only catches up with the world, and `undo` works on the ledger; neither has a handler. */
export interface Command {
  readonly type: keyof typeof COMMANDS | "settle" | "undo";
  readonly [field: string]: unknown;
}
