import * as v from "valibot";
import { bearingOf } from "../distance.js";
import type { Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import { ruleState } from "../state.js";
import type { TextIn } from "../texts.js";
import { HOUR } from "../time.js";
import { isConscious } from "./consciousness.js";
import { gravityOf, isAlive } from "./persona.js";
import { openly } from "./reports.js";
import { round } from "./scale.js";
import { announce, eachUnit } from "./units.js";

const DRIFT = "drift";

/** In hexes on the map, where y points down. */
const VECTOR = v.object({ x: v.number(), y: v.number() });
type Vector = v.InferOutput<typeof VECTOR>;

/** The bearing is in degrees, clockwise from the top. */
export interface Course extends Vector {
  readonly hexes: number;
  readonly bearing: number;
}

const STILL: Vector = { x: 0, y: 0 };

/** In hexes a unit. */
export const driftSpeed = ruleState("driftSpeed", VECTOR, STILL);
/** How far she has gone since her token was last moved. */
export const driftOwed = ruleState("driftOwed", VECTOR, STILL);
/** When she came to rest. */
const driftedAt = ruleState("driftedAt", v.nullable(v.number()), null);

const motionOf = ({ x, y }: Vector): Course => ({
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

export const speedOf = (person: Person): Course => motionOf(driftSpeed.of(person));

/** A body goes on drifting. */
export const isAdrift = (person: Person): boolean => gravityOf(person) === 0 && speedOf(person).hexes > 0;

export const isDrifting = (person: Person): boolean => isAlive(person) && isAdrift(person);

/** The way that she has gone, and her token has not. An hour after she has come to rest, that is forgotten. */
export const owedMove = (person: Person, at: number): Course =>
  motionOf(isAdrift(person) || at - (driftedAt.of(person) ?? at) < HOUR ? driftOwed.of(person) : STILL);

export function withMoveMade(person: Person): Person {
  const moved = driftedAt.set(driftOwed.set(person, STILL), null);
  return isAdrift(person) ? moved : driftSpeed.set(moved, STILL);
}

export const comeToRest = (person: Person, kind: "atRest" | "hitSolid", step: Step): Person =>
  driftedAt.set(driftSpeed.set(announce(kind)(person, openly(step)), STILL), step.at);

function reportDrift(person: Person, kind: TextIn<"event">, step: Step, routine?: TextIn<"hazard">): Person {
  const { hexes, bearing } = speedOf(person);
  openly(step).report(person, { kind: hexes ? kind : "atRest", words: { hexes, bearing }, routine });
  return driftedAt.set(person, hexes ? null : step.at);
}

/** Motion is cumulative. A negative speed is one away from the bearing. A seat holds her. */
export function impel(person: Person, speed: number, bearing: number, step: Step): Person {
  if (speed === 0 || gravityOf(person) > 0 || step.isSeated?.(person.uuid)) return person;
  const { x, y } = owedMove(person, step.at);
  const current = driftOwed.set(person, { x, y });
  const angle = (bearing * Math.PI) / 180;
  const heading = { x: Math.sin(angle), y: -Math.cos(angle) };
  return reportDrift(driftSpeed.set(current, add(driftSpeed.of(person), heading, speed)), "setDrifting", step);
}

/** With a step, it is reported. */
export function coast(person: Person, units: number, step?: Step): Person {
  const further = driftOwed.set(person, add(driftOwed.of(person), driftSpeed.of(person), units));
  return step ? reportDrift(further, "drifted", step, DRIFT) : further;
}

export const drift: Rule = {
  tellsOf: ["gravity"],
  states: [driftSpeed, driftOwed, driftedAt],
  hazards: [
    {
      ...eachUnit(DRIFT, isDrifting, (person, step) => coast(person, 1, step)),
      harmful: false,
      // Outside combat the distance only adds up, with no report.
      foregone: (person) => !person.inCombat,
      skip: (person, units) => coast(person, units),
      end: (person, step) => driftedAt.set(driftSpeed.set(person, STILL), step.at),
    },
  ],
  actions: [
    {
      id: "grab",
      evident: true,
      by: "owner",
      urgent: true,
      available: (person) => isDrifting(person) && isConscious(person),
      run: personal((person, step) => comeToRest(person, "atRest", step)),
    },
  ],
  badges: [{ id: "weightless", shown: isWeightless }],
};
