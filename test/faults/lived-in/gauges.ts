// Two made-up hazards that only count, so that the time and the turns that a person is charged can be read off a sheet.
import { wholeNumber } from "../../../src/core/fields.js";
import { RULE_SETS } from "../../../src/core/rule-sets.js";
import { combine, flagCondition } from "../../../src/core/rules.js";

export const GRIT_SECONDS = 1_800;

function count(id, person, points, step) {
  const total = person.stats[id] + points;
  step.report(person, { kind: id, routine: id, words: { total }, rolls: [step.dice.pool(1).shown] });
  return { ...person, stats: { ...person.stats, [id]: total } };
}

const gauge = (id, seconds, hazard) => ({
  conditions: [flagCondition(id)],
  hazards: [
    {
      id,
      harmful: true,
      every: (person, options) => (person.conditions[id] ? seconds(options) : null),
      strike: (person, step) => count(id, person, 1, step),
      skip: (person, points, step) => count(id, person, points, step),
      ...hazard,
    },
  ],
  badges: [{ id, hazard: id, shown: (person) => person.conditions[id] === true }],
});

/** A point for each half hour, however it is split up. */
const grit = gauge("grit", () => GRIT_SECONDS, { carriesOver: true });

/** A point a turn, and one for crossing it. Being foregone lets a day of turns be counted at once. */
const acid = gauge("acid", ({ turnSeconds }) => turnSeconds, { perTurn: true, inPassing: true, foregone: () => true });

const withGauges = (rules) => ({
  ...rules,
  ...combine([rules, grit, acid]),
  stats: [...rules.stats, wholeNumber("grit", 0, 1e9, 0), wholeNumber("acid", 0, 1e9, 0)],
});

export const GAMES = { coriolis: withGauges(RULE_SETS.coriolis), exp: withGauges(RULE_SETS.exp) };

export const GAUGES = ["grit", "acid"];

/** The conditions that are set, each with its values from the harmless one to the worst. */
export const VALUES = {
  grit: [false, true],
  acid: [false, true],
  radiation: ["none", "strong"],
  cold: [0, 3_600],
  vacuum: [false, true],
  flames: [0, 3],
  thirst: [false, true],
  fire: ["none", "common"],
  pressure: [1, 0.3, 0],
  gravity: [1, 1.5],
  depth: [0, 5],
};

export const CONDITIONS = {
  coriolis: ["radiation", "cold", "vacuum", "flames", "thirst"],
  exp: ["fire", "pressure", "gravity", "depth"],
};
