import { readOne } from "../../app/reading/read-snapshot.js";
import { statusOf } from "../../app/reading/status.js";
import type { Data } from "../../app/storage/schemas.js";
import { table } from "../table.js";
import { explained, send, uuidOf, type Target } from "./calls.js";
import { forecast } from "./forecast.js";
import { libraryCalls } from "./library.js";
import { option } from "./calls.js";
import { scheduleCalls } from "./schedule.js";
import { vehicleCalls } from "./vehicles.js";

/** `game.modules.get("harsh-horizon").api`, as docs/api.md describes it. Each game adds calls of its own. */
export const api = {
  expose: (target: Target, conditions: Data, options?: { since?: number | string }) =>
    send(() => ({ type: "expose", targets: [uuidOf(target)], conditions, ...option("since", options) })),
  hide: (place: Target, hidden: Data) =>
    send(() => ({ type: "expose", targets: [uuidOf(place, "place")], conditions: {}, hidden })),
  protect: (actor: Target, switches: Data) => send(() => ({ type: "setUp", targets: [uuidOf(actor)], switches })),
  exempt: (actor: Target, exempt = true) => send(() => ({ type: "setUp", targets: [uuidOf(actor)], exempt })),
  include: (actor: Target, included = true) => send(() => ({ type: "include", targets: [uuidOf(actor)], included })),
  party: (actor: Target, member = true) => send(() => ({ type: "party", targets: [uuidOf(actor)], member })),
  moveParty: (place: Target) => send(() => ({ type: "moveParty", place: uuidOf(place, "place") })),
  keepRunning: (scene: Target, keep = true) =>
    send(() => ({ type: "keepRunning", scene: uuidOf(scene, "scene"), keep })),
  stock: (holder: Target, supplies: Data) => send(() => ({ type: "stock", target: uuidOf(holder), supplies })),
  setStats: (actor: Target, stats: Data) => send(() => ({ type: "setStats", target: uuidOf(actor), stats })),
  act: (actor: Target, action: string, { subject, ...input }: Data = {}) =>
    send(() => ({ type: "act", targets: [uuidOf(actor)], action, input, subject: subject as string | undefined })),
  status: (actor: Target) => explained(() => statusOf(readOne(table, uuidOf(actor)), uuidOf(actor), game.user)),
  passTime: (seconds: number | string) => send<{ passed: number }>(() => ({ type: "passTime", seconds })),
  answer: (choice: string) => send(() => ({ type: "answer", choice })),
  undo: () => send(() => ({ type: "undo" })),
  settled: () => (game.users.activeGM ? send(() => ({ type: "catchUp" })) : Promise.resolve()),
  forecast,
  ...scheduleCalls,
  ...libraryCalls,
  ...vehicleCalls,
};

/** Each game declares its calls here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface GameCalls {}

export type HarshHorizonApi = typeof api & GameCalls;
