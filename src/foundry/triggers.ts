import { objections } from "../games/coriolis/commands/guards.js";
import { readSnapshot } from "../app/read/snapshot.js";
import { orRefusal, Refusal } from "../core/refusal.js";
import { expectRoundTime } from "./connection.js";
import { flagsOf, read } from "./documents.js";
import { explain, notify } from "./language.js";
import { OURS } from "./store.js";
import { table } from "./table.js";

const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "Token",
  "Scene",
  "Region",
  "RegionBehavior",
  "Combat",
  "Combatant",
] as const;

function guardEdit(actor: Actor.Implementation, changed: object, options: object): void {
  if (OURS in options || flagsOf(actor).coriolis === undefined) return;
  const snapshot = orRefusal(() => readSnapshot(table));
  if (snapshot instanceof Refusal) return;
  for (const { path, value, reason } of objections(snapshot, actor.uuid, (at) => read(changed, at), game.user.isGM)) {
    foundry.utils.setProperty(changed, path, value);
    notify(explain(reason));
  }
}

/** No hook is trusted to say what happened. Each only asks for a fresh look. */
export function registerTriggers(onChange: () => void, onTick: (worldTime: number, seconds: number) => void): void {
  for (const name of WATCHED) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, onChange);
  }
  Hooks.on(
    "updateCombat",
    (_combat, _changed, options) => void (read(options, "worldTime.delta") && expectRoundTime()),
  );
  Hooks.on("userConnected", onChange);
  Hooks.on("updateWorldTime", onTick);
  Hooks.on("preUpdateActor", guardEdit);
}
