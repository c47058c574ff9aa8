import { tally, withTally, type Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { isConscious } from "./consciousness.js";
import { gravityOf, isAlive } from "./persona.js";
import { round } from "./scale.js";
import { announce, eachUnit } from "./units.js";

const DRIFT = "drift";

/** Her speed in hexes a unit, and the hexes that she has gone since her token was last moved. */
type Vector = "speed" | "owed";

/** On the map, where y points down. The bearing is in degrees, clockwise from the top. */
export interface Motion {
  readonly x: number;
  readonly y: number;
  readonly hexes: number;
  readonly bearing: number;
}

/** Tallies hold thousandths of a hex, so that a long drift adds up exactly as many short ones do. */
const SCALE = 1_000;

export const bearingOf = (x: number, y: number): number => round((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;

export function motionOf(person: Person, vector: Vector): Motion {
  const [x, y] = [tally(person, `${vector}X`) / SCALE, tally(person, `${vector}Y`) / SCALE];
  return { x, y, hexes: round(Math.hypot(x, y) * 10) / 10, bearing: bearingOf(x, y) };
}

const set = (person: Person, vector: Vector, x: number, y: number) =>
  withTally(withTally(person, `${vector}X`, x), `${vector}Y`, y);

const add = (person: Person, vector: Vector, x: number, y: number) =>
  set(person, vector, tally(person, `${vector}X`) + x, tally(person, `${vector}Y`) + y);

export const isWeightless = (person: Person): boolean => isAlive(person) && gravityOf(person) === 0;

const isDrifting = (person: Person) => isWeightless(person) && motionOf(person, "speed").hexes > 0;

function reportDrift(person: Person, kind: string, step: Step, routine?: string): Person {
  const { hexes, bearing } = motionOf(person, "speed");
  step.report(person, { kind: hexes ? kind : "atRest", words: { hexes, bearing }, routine });
  return person;
}

/** Motion is cumulative. A negative speed is one away from the bearing. */
export function impel(person: Person, speed: number, bearing: number, step: Step): Person {
  if (speed === 0 || !isWeightless(person)) return person;
  const along = (part: (angle: number) => number) => Math.round(speed * SCALE * part((bearing * Math.PI) / 180));
  return reportDrift(add(person, "speed", along(Math.sin), -along(Math.cos)), "setDrifting", step);
}

const coast = (person: Person, units: number) =>
  add(person, "owed", units * tally(person, "speedX"), units * tally(person, "speedY"));

export const drift: Rule = {
  hazards: [
    {
      ...eachUnit(DRIFT, isDrifting, (person, step) => reportDrift(coast(person, 1), "drifted", step, DRIFT)),
      harmful: false,
      // Outside combat the distance only adds up, on the panel.
      foregone: (person) => !person.inCombat,
      skip: coast,
      end: (person) => set(person, "speed", 0, 0),
    },
  ],
  actions: [
    {
      id: "grab",
      by: "owner",
      urgent: true,
      available: (person) => isDrifting(person) && isConscious(person),
      run: personal((person, step) => announce("atRest")(set(person, "speed", 0, 0), step)),
    },
    {
      id: "moveToken",

      by: "owner",
      subjects: (person) => (motionOf(person, "owed").hexes > 0 ? ["token"] : []),
      run: personal((person) => set(person, "owed", 0, 0)),
    },
  ],
  badges: [{ id: "weightless", shown: isWeightless }],
};
