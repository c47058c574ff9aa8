import * as v from "valibot";
import type { Happening } from "../events.js";
import { wholeNumber } from "../fields.js";
import { stepFor } from "../hiding.js";
import type { Person } from "../person.js";
import { personal, type Rule, type Step, type Swimming } from "../rules.js";
import { ruleState } from "../state.js";
import { roll } from "./checks.js";
import { isAble } from "./consciousness.js";
import { depthAround, depthOf, isAlive, isSubmerged, ownDepth } from "./persona.js";
import { OF_SURROUNDINGS, openly } from "./reports.js";
import { exact, HEXES, measure } from "./scale.js";
import { eachUnit } from "./units.js";
import { DEEPEST_HEXES, lastDepthHexes, SAFE_ASCENT } from "./water.js";

const SINKING = "sinking";

/** Her `rate` in hexes a unit, which is negative on the way up, and the depth at which she stops. */
export const sinking = ruleState("sinking", v.nullable(v.object({ rate: v.number(), to: v.number() })), null);

/** Her own way up or down is never a fast ascent. */
export const atOwnDepth = (person: Person, hexes: number): Person =>
  lastDepthHexes.set(ownDepth.set(person, { around: depthAround(person), hexes }), hexes);

/** How deep she is is kept from her player while the water is. */
const reportDepth = (person: Person, happening: Happening, step: Step) =>
  stepFor(step, person, { tellsOf: ["depth"] }).report(person, { ...happening, ...OF_SURROUNDINGS });

export function arriveAt(person: Person, hexes: number, step: Step): Person {
  if (hexes) reportDepth(person, { kind: "atBottom", words: { hexes } }, step);
  else openly(step).report(person, { kind: "surfaced", words: { hexes } });
  return sinking.set(atOwnDepth(person, hexes), null);
}

function goOn(person: Person, step: Step): Person {
  const { rate = 0, to = 0 } = sinking.of(person) ?? {};
  const hexes = exact(depthOf(person) + rate);
  if ((to - hexes) * rate <= 0) return arriveAt(person, to, step);
  if (person.inCombat) reportDepth(person, { kind: "nowAtDepth", words: { hexes }, routine: SINKING }, step);
  return atOwnDepth(person, hexes);
}

export function floating(person: Person, here: Swimming | undefined): Person {
  const own = ownDepth.of(person);
  if (own?.hexes !== 0) return person;
  const around = depthAround(person);
  const isElsewhere = own.on !== undefined && own.on !== here?.place;
  if (here?.isAtSurface && !isElsewhere) return ownDepth.set(person, { ...own, on: here.place, height: here.height });
  // Her token has yet to follow her up, or the surface has risen over it.
  const rises = own.on === undefined ? own.around === around : !isElsewhere && own.height === here?.height;
  return ownDepth.set(person, rises ? { around, hexes: 0 } : null);
}

/** A new depth from her place or her token replaces her own, unless she is afloat. */
function notice(person: Person): Person {
  const around = depthAround(person);
  const own = ownDepth.of(person);
  if (around === 0) return sinking.set(ownDepth.set(person, null), null);
  if (own?.hexes === around) return ownDepth.set(person, { around, hexes: around });
  return own?.hexes === depthOf(person) ? person : ownDepth.set(person, null);
}

export const unitsToSurface = (person: Person): number => Math.ceil(depthOf(person) / SAFE_ASCENT);

export const sinkingRule: Rule = {
  tellsOf: ["depth"],
  states: [sinking],
  hazards: [{ ...eachUnit(SINKING, (person) => sinking.of(person) !== null, goOn), harmful: false, notice }],
  actions: [
    {
      id: "sink",
      by: "owner",
      fields: [
        { ...wholeNumber("sinkRate", 0, 4), units: HEXES, optional: true },
        { ...measure("bottom", DEEPEST_HEXES, HEXES), optional: true },
      ],
      note: () => ({ key: "note.sink" }),
      available: (person) => isAlive(person) && depthAround(person) > 0,
      // Ruling: 1d4 hexes a unit, unless a rate is given.
      run: personal((person, step, { sinkRate, bottom = DEEPEST_HEXES }) => {
        const { total, rolls } = roll(step, sinkRate === undefined ? 1 : 0, 4);
        const rate = Number(sinkRate ?? total);
        openly(step).report(person, { kind: "sinking", words: { hexes: rate }, rolls });
        return sinking.set(person, rate ? { rate, to: Math.max(Number(bottom), depthOf(person)) } : null);
      }),
    },
    {
      id: "ascend",
      by: "owner",
      available: (person) => isSubmerged(person) && isAble(person) && (sinking.of(person)?.rate ?? 0) >= 0,
      run: personal((person, step) => {
        reportDepth(person, { kind: "ascending", words: { hexes: SAFE_ASCENT, units: unitsToSurface(person) } }, step);
        return sinking.set(person, { rate: -SAFE_ASCENT, to: 0 });
      }),
    },
  ],
};
