import type { Person } from "../person.js";
import { turnsUnderWater } from "./drowning.js";
import { alight, fireDice } from "./fire.js";
import { injuriesDealt } from "./injuries.js";
import { permanentPoints } from "./radiation.js";
import { outOfAir } from "./suits.js";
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
const MARKERS = { alight, outOfAir };

/** Format 1 kept every state as a number, and left out those that were 0. */
export function fromFormat1(tallies: Readonly<Record<string, number>>): Person["state"] {
  const state: Record<string, unknown> = {};
  for (const [name, { id }] of Object.entries(COUNTERS)) if (tallies[name]) state[id] = tallies[name];
  for (const [name, { id }] of Object.entries(MARKERS)) if (tallies[name]) state[id] = true;
  return state;
}
