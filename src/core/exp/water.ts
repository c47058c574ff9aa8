import * as v from "valibot";
import type { Values } from "../fields.js";
import { sourceOf, type Person } from "../person.js";
import type { Rule, Step } from "../rules.js";
import { counter, ruleState } from "../state.js";
import { wordFor } from "../texts.js";
import { stopTimer } from "../timers.js";
import { roll } from "./checks.js";
import { hurt } from "./health.js";
import { depthOf, isRobot, isSubmerged } from "./persona.js";
import { dysbaria } from "./pressure.js";
import { exact, HEX_METRES, HEXES, measure } from "./scale.js";
import { breathesUnderWater } from "./suffocation.js";
import { countdown, eachUnit, hasTimer, startUnits } from "./units.js";

declare module "../names.js" {
  interface Conditions {
    depth: number;
  }
  interface Traits {
    swimmer: true;
  }
}

export const DEEPEST_HEXES = 5_000;
const CRUSH = "crush";
const ASCENT = "ascent";
/** In hexes a unit. */
export const SAFE_ASCENT = 3;
const NO_ASCENT = { risenHexes: 0, attacked: false };

/** The depth that she was last seen at, to tell how far she has risen. */
export const lastDepthHexes = counter("lastDepthHexes");
/** How far she has risen within this unit, and whether this ascent has had its attack of dysbaria. */
export const ascent = ruleState("ascent", v.object({ risenHexes: v.number(), attacked: v.boolean() }), NO_ASCENT);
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
  const rise = lastDepthHexes.of(person) - depthOf(person);
  if (rise === 0) return person;
  const seen = lastDepthHexes.set(person, depthOf(person));

  if (rise < 0 || step.entryForgiven) return ascent.set(stopTimer(seen, ASCENT), NO_ASCENT);
  const before = ascent.of(person);
  const risenHexes = exact(before.risenHexes + rise);
  const attacks = risenHexes > SAFE_ASCENT && !before.attacked && !pressureShield(person) && !isRobot(person);
  const timed = hasTimer(seen, ASCENT) ? seen : startUnits(seen, ASCENT, 1, step);
  const risen = ascent.set(timed, { risenHexes, attacked: before.attacked || attacks });
  return attacks ? dysbaria(risen, 4, "roseTooFast", step) : risen;
}

/** An ascent is over after a whole unit without a rise. */
function endUnit(person: Person, step: Step): Person {
  const { risenHexes, attacked } = ascent.of(person);
  if (risenHexes === 0 || !attacked) return ascent.set(person, NO_ASCENT);
  return startUnits(ascent.set(person, { risenHexes: 0, attacked }), ASCENT, 1, step);
}

/** Above the surface a token is dry. Below, it is as deep as its elevation says, and at least as deep as the place. */
export function atDepth(conditions: Values, metresBelow: number): Values {
  const { depth, ...dry } = conditions;
  if (!depth) return conditions;
  if (metresBelow < 0) return dry;
  return { ...dry, depth: Math.min(DEEPEST_HEXES, Math.max(Number(depth), exact(metresBelow / HEX_METRES))) };
}

export const water: Rule = {
  states: [lastDepthHexes, ascent],
  conditions: [
    {
      ...measure("depth", DEEPEST_HEXES, HEXES),
      severity: Number,
      copes: true,
      // At a crushing depth the damage needs no CON.
      needs: (depth, person) => (crushDice(person, Number(depth)) > 0 || breathesUnderWater(person) ? [] : ["con"]),
      shield: (person) =>
        !isSubmerged(person) ? wordFor("exp.surface") : crushDice(person) > 0 ? undefined : breathesUnderWater(person),
    },
  ],
  hazards: [
    { ...countdown(ASCENT, endUnit), unlisted: true, notice: noticeDepth },
    { ...eachUnit(CRUSH, (person) => crushDice(person) > 0, crush), inPassing: true },
  ],
  traits: [{ id: "swimmer", names: ["Swimming"] }],
};
