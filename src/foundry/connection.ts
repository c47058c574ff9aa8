import type { Telling } from "../app/clock/watch.js";
import type { Command } from "../app/commands/index.js";
import { MODULE_ID } from "../app/module-id.js";
import type { Store, Wire } from "../app/ports.js";
import { Relay } from "../app/writer/relay.js";
import type { Writer } from "../app/writer/writer.js";
import { diceFrom } from "../core/dice.js";
import { Refusal } from "../core/refusal.js";
import { explain, notify } from "./language.js";
import { currentGame } from "./plugins.js";
import { table } from "./table.js";

const CHANNEL = `module.${MODULE_ID}`;

const wire: Wire = {
  get userId() {
    return game.user.id;
  },
  activeGM() {
    // The ledger and the clock are world settings, which an assistant GM can be forbidden to write.
    const gm = game.users.activeGM;
    return gm?.can("SETTINGS_MODIFY") ? gm.id : null;
  },
  send: (message) => void game.socket.emit(CHANNEL, message),
  listen: (handler) => void game.socket.on(CHANNEL, handler),
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  newId: () => foundry.utils.randomID(),
  recall: () => game.settings.get(MODULE_ID, "lastSeen"),
  remember: (note) => void game.settings.set(MODULE_ID, "lastSeen", { ...note }),
};

const ROUND_TIME_MS = 1_000;

let relay: Relay | undefined;
/** The seconds by which the tracker is about to move the clock. */
let roundSeconds = 0;
let roundTime = Promise.resolve();
let roundTimeArrived = (): void => undefined;

export function connect(store: Store): void {
  const dice = diceFrom(() => CONFIG.Dice.randomUniform());
  relay = new Relay(
    {
      table,
      store,
      wire,
      dice,
      warn: (warning) => notify(explain(warning)),
      log: (error) => console.error(`${MODULE_ID} |`, error),
    },
    currentGame,
  );
  relay.writer.changed();
}

/** Undefined before `ready`, when `connect` looks at everything anyway. */
export const writer = (): Writer | undefined => relay?.writer;

export function clockMoved(worldTime: number, seconds: number, marks: Omit<Telling, "byTracker">): void {
  const byTracker = !marks.ours && seconds === roundSeconds;
  if (byTracker) roundSeconds = 0;
  relay?.writer.tick(worldTime, seconds, { ...marks, byTracker });
  roundTimeArrived();
}

/** A new round moves the clock in a write of its own. Requests wait for that, so that they see the whole round. */
export function expectRoundTime(seconds: number): void {
  if (!seconds) return;
  roundSeconds = seconds;
  roundTime = Promise.race([new Promise<void>((resolve) => (roundTimeArrived = resolve)), wire.wait(ROUND_TIME_MS)]);
}

/** Resolves once the command is committed, and rejects with a `Refusal`. */
export async function request(command: Command): Promise<unknown> {
  if (!relay) throw new Refusal("notReady");
  await roundTime;
  return relay.request(command);
}
