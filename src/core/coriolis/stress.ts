import type { Happening } from "../events.js";
import { stat, withStats, type Person } from "../person.js";
import type { Rule, Step } from "../rules.js";
import { marker } from "../state.js";

declare module "../names.js" {
  interface Stats {
    mindPoints: number;
  }
}

/** They have lost their last Mind Point to the module. It ends when they have one again. */
export const brokenDown = marker("brokenDown");

/** Takes Mind Points. `happening` is reported with the `points` that were really lost. */
export function stress(person: Person, points: number, happening: Happening, step: Step): Person {
  const had = stat(person, "mindPoints");
  const lost = Math.min(had, points);
  step.report(person, { ...happening, words: { ...happening.words, points: lost } });
  if (lost === 0) return person;
  if (lost === had) step.report(person, { kind: "brokeDown", concerns: [person.uuid] });
  return brokenDown.set(withStats(person, { mindPoints: had - lost }), lost === had);
}

const notice = (person: Person) => (person.stats.mindPoints === 0 ? person : brokenDown.set(person, false));

export const mind: Rule = {
  meters: [
    { id: "mindPoints", icon: "fa-brain", worse: "lower", stat: "mindPoints", of: ({ stats }) => stats.mindPoints },
  ],
  states: [brokenDown],
  hazards: [{ id: "breakdown", unlisted: true, notice, strike: notice }],
  badges: [{ id: "mind", evident: true, shown: (person) => brokenDown.of(person) }],
};
