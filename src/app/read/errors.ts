import type { Refusal } from "../../core/refusal.js";
import { inForce } from "../../core/rules.js";
import { lackingHere } from "../sync/apply-exposure.js";
import { exposureOf } from "./exposure.js";
import type { Present } from "./snapshot.js";

/** What keeps the module from following someone or somewhere that it should, by UUID. */
export function troublesOf(present: Present): Map<string, Refusal> {
  const troubles = new Map<string, Refusal>();
  for (const [uuid, trouble] of present.troubles) {
    const actor = present.actors.get(uuid);
    // A sheet that is not filled in yet is no trouble until something would happen to it.
    const harmless =
      trouble.code === "missingStat" && actor && !inForce(present.rules, exposureOf(present, actor).conditions).length;
    if (!harmless) troubles.set(uuid, trouble);
  }
  for (const person of present.world.people) {
    const missing = person.pausedAt === null ? lackingHere(present, person) : undefined;
    if (missing) troubles.set(person.uuid, missing);
  }
  return troubles;
}
