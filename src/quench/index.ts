import { MODULE_ID } from "../app/module-id.js";
import type { Quench } from "./quench.d.js";

/** Only Quench calls this hook, so nobody else fetches the batch. It writes to the world, so it never runs unasked. */
export function registerQuench(): void {
  Hooks.once("quenchReady", async (quench: Quench) => {
    const { batch } = await import("./batch.js");
    quench.registerBatch(`${MODULE_ID}.foundry`, batch, { displayName: "Harsh Horizon", preSelected: false });
  });
}
