import type * as v from "valibot";
import { CORIOLIS_COMMANDS } from "../../games/coriolis/commands/index.js";
import { EXP_COMMANDS } from "../../games/exp/commands/index.js";
import { act, setStats, setUp } from "./people.js";
import { include, keepRunning, moveParty, party } from "./play.js";
import { boardVehicle, leaveVehicle } from "./seats.js";
import { expose, keepSecret, stock } from "./surroundings.js";
import { answer, passTime } from "./time.js";

export const COMMANDS = {
  act,
  answer,
  board: boardVehicle,
  expose,
  include,
  keepRunning,
  keepSecret,
  moveParty,
  party,
  leave: leaveVehicle,
  passTime,
  setStats,
  setUp,
  stock,
  ...CORIOLIS_COMMANDS,
  ...EXP_COMMANDS,
};

type Table = typeof COMMANDS;

export type Typed = { [Type in keyof Table]: { type: Type } & v.InferInput<Table[Type]["schema"]> }[keyof Table];

/** `settle` only catches up with the world, and `undo` works on the ledger; neither has a handler. */
export interface Command {
  readonly type: keyof Table | "settle" | "undo";
  readonly [field: string]: unknown;
}
