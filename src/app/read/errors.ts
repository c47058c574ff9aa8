import type { Refusal } from "../../core/refusal.js";
import { inForce } from "../../core/rules.js";
import { lackingHere } from "../sync/apply-exposure.js";
import { exposureOf } from "./exposure.js";
import type { Snapshot } from "./snapshot.js";

/** What keeps the module from following someone or somewhere that it should, by UUID. */
export function readErrorsOf(snapshot: Snapshot): Map<string, Refusal> {
  const readErrors = new Map<string, Refusal>();
  for (const [uuid, trouble] of snapshot.readErrors) {
    const actor = snapshot.actors.get(uuid);
    // A sheet that is not filled in yet is no trouble until something would happen to it.
    const harmless =
      trouble.code === "missingStat" &&
      actor &&
      !inForce(snapshot.rules, exposureOf(snapshot, actor).conditions).length;
    if (!harmless) readErrors.set(uuid, trouble);
  }
  for (const person of snapshot.world.people) {
    const missing = person.pausedAt === null ? lackingHere(snapshot, person) : undefined;
    if (missing) readErrors.set(person.uuid, missing);
  }
  return readErrors;
}
