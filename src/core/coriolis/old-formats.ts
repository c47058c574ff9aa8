import * as v from "valibot";
import type { Person, Timer } from "../person.js";
import { camped } from "./camp.js";
import { turnsUnderWater } from "./drowning.js";
import { alight, fireDice } from "./fire.js";
import { injuriesDealt } from "./injuries.js";
import { injuryTexts, unreadTexts } from "./injury-clocks.js";
import { permanentPoints } from "./radiation.js";
import { airOwed, oldAir } from "./suits.js";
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

const format2State = v.looseObject({
  interlude: v.fallback(v.nullish(v.object({ failed: v.boolean(), air: v.record(v.string(), v.number()) })), null),
  campSite: v.fallback(v.nullish(v.object({ kind: v.string() })), null),
});

/** Format 2 noted what it had to take back if someone turned out never to have left a place. */
export function fromFormat2(body: Pick<Person, "state" | "timers" | "rolls">, isBack: boolean): Partial<Person> {
  const { interlude, campSite, ...state } = v.parse(format2State, body.state);
  const timers = body.timers.filter(({ hazard }) => hazard !== "emptyCamp");
  if (!isBack) return { state, timers };
  const { failed = false, air = {} } = interlude ?? {};
  // A Force test that had failed for good. With no dice, it can only be accepted.
  const failure = { id: "vacuum", kind: "vacuum", faces: [], desperate: false, details: {} };
  return {
    timers,
    rolls: [...body.rolls, ...(failed ? [failure] : [])],
    state: {
      ...state,
      ...(campSite && { [camped.id]: campSite.kind }),
      ...(Object.keys(air).length > 0 && { [airOwed.id]: air }),
    },
  };
}
