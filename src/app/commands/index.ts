import type * as v from "valibot";
import { Refusal } from "../../core/refusal.js";
import { answer, passTime } from "../clock/commands.js";
import { acceptRolls } from "../combat/rolls.js";
import { include, party } from "../exposure/admit.js";
import { stock } from "../exposure/rations.js";
import { LIBRARY_COMMANDS } from "../library/commands.js";
import { followTokensTo, keepRunning, moveParty } from "../presence/commands.js";
import { putBefore, schedule, startEvent, unschedule } from "../schedules/commands.js";
import { VESSEL_COMMANDS } from "../ships/commands.js";
import { VEHICLE_COMMANDS } from "../vehicles/commands.js";
import { journey } from "../vehicles/journey.js";
import { boardVehicle, emptyVehicle, leaveVehicle } from "../vehicles/seats.js";
import type { Handler } from "../world/command.js";
import type { GameLogic } from "./game.js";
import { act, setStats, setUp } from "./people.js";
import { expose, keepSecret, notes } from "./surroundings.js";

/** The commands of every game. */
const sharedCommands = (game: GameLogic) => ({
  acceptRolls,
  act,
  answer,
  board: boardVehicle,
  expose,
  followTokens: followTokensTo,
  include,
  journey,
  keepRunning,
  keepSecret,
  leave: leaveVehicle,
  emptyVehicle,
  moveParty,
  notes,
  party,
  passTime,
  putBefore,
  schedule,
  setStats: setStats(game),
  setUp,
  startEvent,
  stock,
  unschedule,
  ...LIBRARY_COMMANDS,
  ...VEHICLE_COMMANDS,
  ...VESSEL_COMMANDS,
});

/** Each game adds its table of commands here, under its id. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameCommands {}

type Sendable<Input> = {
  readonly [Key in keyof Input]: Input[Key] extends (infer Item)[] ? readonly Item[] : Input[Key];
};

type CommandsOf<Table, Prefix extends string> = {
  [Name in keyof Table & string]: Table[Name] extends { readonly schema: infer Schema extends v.GenericSchema }
    ? { readonly type: `${Prefix}${Name}` } & Sendable<v.InferInput<Schema>>
    : never;
}[keyof Table & string];

/** All that can be asked of the writer. `catchUp` only plays what has happened in the world, and `undo` works on the ledger. */
export type Command =
  | { readonly type: "catchUp" }
  | { readonly type: "undo"; readonly operation?: string; readonly through?: string }
  | CommandsOf<ReturnType<typeof sharedCommands>, "">
  | { [Game in keyof GameCommands]: CommandsOf<GameCommands[Game], `${Game}.`> }[keyof GameCommands];

/** Has the compiler check a command that a view puts on a control. */
export const sends = (command: Command): Command => command;

/** One game's commands never act on the people of another. */
export function handlerFor(logic: GameLogic, type: string): Handler {
  const { rules, commands = {} } = logic;
  const [game, name] = type.includes(".") ? type.split(".") : [undefined, type];
  if (game !== undefined && game !== rules.id) throw new Refusal("otherGame");
  const table: Readonly<Record<string, Handler>> = game === undefined ? sharedCommands(logic) : commands;
  const handler = name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
  if (!handler) throw new Refusal("badRequest", { id: "type" });
  return handler;
}
