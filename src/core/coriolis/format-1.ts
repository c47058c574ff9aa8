import type { Person, Timer } from "../person.js";
import { turnsUnderWater } from "./drowning.js";
import { alight, fireDice } from "./fire.js";
import { injuriesDealt } from "./injuries.js";
import { injuryTexts, unreadTexts } from "./injury-clocks.js";
import { permanentPoints } from "./radiation.js";
import { oldAir } from "./suits.js";
import { OXYGEN } from "./tanks.js";
import { nextSuitTry, vacuumTests } from "./vacuum.js";

// By their names in format 1.
const COUNTERS = {
  permanentRadiation: permanentPoints,
  turnsUnderWater,
  fireDice,
  vacuumTests,
  nextSuitTry,
  injuriesDealt,
};

/** Format 1 kept every state as a number, and left out those that were 0. */
export function fromFormat1(
  tallies: Readonly<Record<string, number>>,
  _lists: unknown,
  timers: readonly Pick<Timer, "hazard" | "subject">[],
): Person["state"] {
  const state: Record<string, unknown> = {};
  for (const [name, { id }] of Object.entries(COUNTERS)) if (tallies[name]) state[id] = tallies[name];
  if (tallies.alight) state[alight.id] = true;
  if (timers.some(({ hazard }) => hazard === OXYGEN)) state[oldAir.id] = "running";
  if (tallies.outOfAir) state[oldAir.id] = "empty";
  const texts = unreadTexts(timers);
  if (Object.keys(texts).length > 0) state[injuryTexts.id] = texts;
  return state;
}
