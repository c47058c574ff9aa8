import { wholeNumber, type Values } from "../fields.js";
import { sourceOf, tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { stopTimer } from "../timers.js";
import { roll } from "./checks.js";
import { hurt } from "./health.js";
import { depthOf, isAlive, isRobot, isSubmerged } from "./persona.js";
import { dysbaria } from "./pressure.js";
import { exact, HEX_METRES, HEXES, measure } from "./scale.js";
import { breathesUnderWater } from "./suffocation.js";
import { countdown, eachUnit, isRunning, startUnits } from "./units.js";

const DEEPEST_HEXES = 5_000;
const CRUSH = "crush";
const ASCENT = "ascent";
/** Tallies: the depth last seen, the hexes risen in this unit, and whether this ascent has had its attack. */
const LAST_DEPTH = "lastDepth";
const RISEN = "risen";
const BENT = "bent";
export const SINK_RATE = "sinkRate";

const pressureShield = (person: Person) => sourceOf(person, "pressureGear");

/** Ruling: a d4 for every 5 hexes, or part of them, below 25. */
const crushDice = (person: Person, depth = depthOf(person)) =>
  pressureShield(person) ? 0 : Math.ceil((depth - 25) / 5);

/** The chapter's 420 kg at 5 hexes, in proportion (ruling). It is not load. */
export const waterWate = (person: Person): number => exact(84 * depthOf(person));

function crush(person: Person, step: Step): Person {
  const { total, rolls } = roll(step, crushDice(person), 4);
  return hurt(person, total, { kind: "crushed", words: { hexes: depthOf(person) }, rolls, routine: CRUSH }, step);
}

/** Ruling: one attack in an ascent, on rising more than 3 hexes in a unit. */
function noticeDepth(person: Person, step: Step): Person {
  const rise = tally(person, LAST_DEPTH) - depthOf(person);
  if (rise === 0) return person;
  let moved = withTally(person, LAST_DEPTH, depthOf(person));
  if (!isSubmerged(person)) moved = withTally(moved, SINK_RATE, 0);
  if (rise < 0 || step.entryForgiven) return withTally(withTally(stopTimer(moved, ASCENT), RISEN, 0), BENT, 0);
  const risen = exact(tally(person, RISEN) + rise);
  moved = withTally(isRunning(moved, ASCENT) ? moved : startUnits(moved, ASCENT, 1, step), RISEN, risen);
  if (risen <= 3 || tally(person, BENT) || pressureShield(person) || isRobot(person)) return moved;
  return dysbaria(withTally(moved, BENT, 1), 4, "roseTooFast", step);
}

/** An ascent is over after a whole unit without a rise. */
const endUnit = (person: Person, step: Step) =>
  tally(person, RISEN) && tally(person, BENT)
    ? startUnits(withTally(person, RISEN, 0), ASCENT, 1, step)
    : withTally(withTally(person, RISEN, 0), BENT, 0);

/** Above the surface a token is dry. Below, it is as deep as its elevation says, and at least as deep as the place. */
export function atDepth(conditions: Values, metresBelow: number): Values {
  const { depth, ...dry } = conditions;
  if (!depth) return conditions;
  if (metresBelow < 0) return dry;
  return { ...dry, depth: Math.min(DEEPEST_HEXES, Math.max(Number(depth), exact(metresBelow / HEX_METRES))) };
}

export const water: Rule = {
  conditions: [
    {
      ...measure("depth", DEEPEST_HEXES, HEXES),
      severity: Number,
      copes: true,
      // What crushes does so whatever her CON.
      needs: (depth, person) => (crushDice(person, Number(depth)) > 0 || breathesUnderWater(person) ? [] : ["con"]),
      shield: (person) => (crushDice(person) > 0 ? undefined : breathesUnderWater(person)),
    },
  ],
  hazards: [
    { ...countdown(ASCENT, endUnit), unlisted: true, notice: noticeDepth },
    eachUnit(CRUSH, (person) => crushDice(person) > 0, crush),
  ],
  actions: [
    {
      id: "sink",
      by: "owner",
      fields: [{ ...wholeNumber(SINK_RATE, 0, 4), optional: true }],
      note: () => ({ key: "note.sink" }),
      available: (person) => isAlive(person) && isSubmerged(person),
      // By the rulings in docs/exp.md.
      run: personal((person, step, { sinkRate }) => {
        const { total, rolls } = roll(step, sinkRate === undefined ? 1 : 0, 4);
        const hexes = Number(sinkRate ?? total);
        step.report(person, { kind: "sinking", words: { hexes }, rolls });
        return withTally(person, SINK_RATE, hexes);
      }),
    },
  ],
  traits: [{ id: "swimmer", names: ["Swimming"] }],
};
