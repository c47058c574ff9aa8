// The marks on writes to the world's clock. Foundry hands a write's options to every window along with the new time.
import type { Telling } from "../app/clock/watch.js";
import type { OurStep } from "../app/ports.js";
import { OURS, read } from "./documents.js";

const FROM = `${OURS}From`;

let makesOurSteps = false;

export async function advanceTime(seconds: number, mark: OurStep): Promise<void> {
  makesOurSteps = true;
  await game.time.advance(seconds, { [OURS]: { ...mark } } as object);
}

export function onClockStep(listener: (worldTime: number, seconds: number, marks: Telling) => void): void {
  // Only the window that sends a write hears of it beforehand.
  Hooks.on("preUpdateSetting", ({ key }, _changed, options) => {
    if (key === "core.time" && makesOurSteps) Object.assign(options, { [FROM]: game.time.worldTime });
  });
  Hooks.on("updateWorldTime", (worldTime, seconds, options) =>
    listener(worldTime, seconds, { ours: read(options, OURS), from: read(options, FROM) } as Telling),
  );
}
