import * as v from "valibot";
import type { Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import { HOUR } from "../time.js";
import { isConscious } from "./consciousness.js";
import { gravityOf, isAlive } from "./persona.js";
import { openly } from "./reports.js";
import { round } from "./scale.js";
import { eachUnit } from "./units.js";
import type { TextIn } from "../texts.js";

const DRIFT = "drift";

/** In hexes on the map, where y points down. */
const VECTOR = v.object({ x: v.number(), y: v.number() });
type Vector = v.InferOutput<typeof VECTOR>;

/** The bearing is in degrees, clockwise from the top. */
export interface Motion extends Vector {
  readonly hexes: number;
  readonly bearing: number;
}

const STILL: Vector = { x: 0, y: 0 };

/** In hexes a unit. */
export const driftSpeed = ruleState("driftSpeed", VECTOR, STILL);
/** How far she has gone since her token was last moved. */
export const driftOwed = ruleState("driftOwed", VECTOR, STILL);
/** When she was last pushed, last drifted on her turn, or came to rest. */
const driftedAt = ruleState("driftedAt", v.nullable(v.number()), null);

export const bearingOf = (x: number, y: number): number => round((Math.atan2(x, -y) * 180) / Math.PI + 360) % 360;

const motionOf = ({ x, y }: Vector): Motion => ({
  x,
  y,
  hexes: round(Math.hypot(x, y) * 10) / 10,
  bearing: bearingOf(x, y),
});

/** To a thousandth of a hex, so that a long drift adds up exactly as many short ones do. */
const thousandths = (hexes: number) => Math.round(hexes * 1_000) / 1_000 + 0;

const add = (to: Vector, { x, y }: Vector, times: number): Vector => ({
  x: thousandths(to.x + x * times),
  y: thousandths(to.y + y * times),
});

export const isWeightless = (person: Person): boolean => isAlive(person) && gravityOf(person) === 0;

export const speedOf = (person: Person): Motion => motionOf(driftSpeed.of(person));

export const isDrifting = (person: Person): boolean => isWeightless(person) && speedOf(person).hexes > 0;

/** Her drift has been part of the story within the last hour. */
export const driftedLately = (person: Person, at: number): boolean => at - (driftedAt.of(person) ?? at) < HOUR;

/** The move that her token has yet to make. It lapses an hour after she has come to rest. */
export const owedMove = (person: Person, at: number): Motion =>
  motionOf(isDrifting(person) || driftedLately(person, at) ? driftOwed.of(person) : STILL);

export const withMoveMade = (person: Person): Person => driftOwed.set(person, STILL);

function reportDrift(person: Person, kind: TextIn<"event">, step: Step, routine?: TextIn<"hazard">): Person {
  const { hexes, bearing } = speedOf(person);
  openly(step).report(person, { kind: hexes ? kind : "atRest", words: { hexes, bearing }, routine });
  return driftedAt.set(person, step.at);
}

/** Motion is cumulative. A negative speed is one away from the bearing. */
export function impel(person: Person, speed: number, bearing: number, step: Step): Person {
  if (speed === 0 || !isWeightless(person)) return person;
  const current = owedMove(person, step.at).hexes > 0 ? person : withMoveMade(person);
  const angle = (bearing * Math.PI) / 180;
  const heading = { x: Math.sin(angle), y: -Math.cos(angle) };
  return reportDrift(driftSpeed.set(current, add(driftSpeed.of(person), heading, speed)), "setDrifting", step);
}

const coast = (person: Person, units: number) =>
  driftOwed.set(person, add(driftOwed.of(person), driftSpeed.of(person), units));

export const drift: Rule = {
  tellsOf: ["gravity"],
  states: [driftSpeed, driftOwed, driftedAt],
  hazards: [
    {
      ...eachUnit(DRIFT, isDrifting, (person, step) => reportDrift(coast(person, 1), "drifted", step, DRIFT)),
      harmful: false,
      // Outside combat the distance only adds up, on the panel.
      foregone: (person) => !person.inCombat,
      skip: coast,
      end: (person, step) => driftedAt.set(driftSpeed.set(person, STILL), step.at),
    },
  ],
  actions: [
    {
      id: "grab",
      by: "owner",
      urgent: true,
      available: (person) => isDrifting(person) && isConscious(person),
      run: personal((person, step) => reportDrift(driftSpeed.set(person, STILL), "atRest", step)),
    },
  ],
  badges: [{ id: "weightless", shown: isWeightless }],
};
