import type { Values } from "../fields.js";
import type { Person } from "../person.js";
import { personal, type Rule, type Step } from "../rules.js";
import type { TextIn } from "../texts.js";
import { attributeRoll, DIE, roll } from "./checks.js";
import { isConscious } from "./consciousness.js";
import { hurt } from "./health.js";
import { depthOf, gravityOf, isAlive, isSubmerged } from "./persona.js";
import { OF_SURROUNDINGS, openly } from "./reports.js";
import { exact, flag, harm, HEXES, measure, round } from "./scale.js";
import { announce } from "./units.js";

const LANDINGS = ["safe", "normal", "complex"];
const TERMINAL_HEXES = 78;
const NO_ROLL = 0;

/** Table 19.1, as the greatest height of each row and its dice. Ruling: where a row ends early, no roll is allowed. */
const SAFE_LANDING = [
  [0, [NO_ROLL, NO_ROLL, DIE.easy]],
  [2, [NO_ROLL, DIE.easy, DIE.normal]],
  [3, [DIE.normal, DIE.hard, DIE.tough]],
  [5, [DIE.hard, DIE.tough, DIE.impossible]],
  [7, [DIE.tough, DIE.impossible, DIE.bizarre]],
  [8, [DIE.impossible, DIE.bizarre]],
  [Infinity, [DIE.bizarre]],
] as const;

/** Rulings: a fall that she did not choose, or any gravity but 1 G, makes the landing complex. */
function landsSafely(person: Person, { hexes, landing, voluntary }: Values, step: Step): boolean {
  const height = Number(hexes) < 1 ? 0 : round(Number(hexes));
  const used = voluntary && gravityOf(person) === 1 ? String(landing) : "complex";
  if (used !== landing && voluntary) step.report(person, { kind: "landingOddGravity", ...OF_SURROUNDINGS });
  if (used !== landing && !voluntary) openly(step).report(person, { kind: "landingUnchosen" });
  const column = LANDINGS.indexOf(used);
  const sides = SAFE_LANDING.find(([upTo]) => height <= upTo)?.[1][column];
  if (sides === undefined || !isConscious(person)) return false;
  return sides === NO_ROLL || attributeRoll(person, "dex", sides, "landing", openly(step));
}

/** For falls, falling objects and type A weapons in high gravity: by the gravity, and at most double. */
export const impactFactor = (gravity: number): number => Math.min(gravity, 2);

/** Rulings: d6 − 1 a hex up to terminal velocity, then gravity, and the soft landing last. */
function impact(person: Person, kind: TextIn<"event">, { hexes, cushion = 0, objectHps }: Values, step: Step): Person {
  const count = objectHps === undefined ? Math.min(round(Number(hexes)), TERMINAL_HEXES) : 0;
  const { total, rolls } = roll(step, count, 6);
  const factor = impactFactor(gravityOf(person));
  const damage = Math.max(0, round(Number(objectHps ?? total - count) * factor) - Number(cushion));
  if (count === TERMINAL_HEXES) openly(step).report(person, { kind: "terminalVelocity", words: { speed: 55, count } });
  if (factor !== 1) step.report(person, { kind: "impactScaled", words: { factor }, ...OF_SURROUNDINGS });
  if (cushion) openly(step).report(person, { kind: "cushioned", words: { cushion: Number(cushion) } });
  return hurt(person, damage, { kind, words: { hexes: Number(hexes) }, rolls }, openly(step));
}

export const canFall = (person: Person): boolean => gravityOf(person) > 0 && !isSubmerged(person);

const WATER_CUSHION = 10;

/** Ruling: only the part of a fall that is above the surface hurts, and water is a soft landing. */
function fall(person: Person, step: Step, given: Values): Person {
  const inAir = Number(given.hexes) - (given.intoWater ? 0 : depthOf(person));
  if (gravityOf(person) === 0 || (isSubmerged(person) && inAir <= 0)) return announce("floated")(person, openly(step));
  const isWet = given.intoWater === true || isSubmerged(person);
  const input = { ...(isWet && { cushion: WATER_CUSHION }), ...given, hexes: exact(inAir) };
  if (!landsSafely(person, input, step)) return impact(person, "fellHexes", input, step);
  openly(step).report(person, { kind: "landed", words: { hexes: Number(input.hexes) } });
  return person;
}

const HEIGHT = measure("hexes", 1e6, HEXES);

export const falling: Rule = {
  tellsOf: ["gravity"],
  actions: [
    {
      id: "fall",
      evident: true,
      by: "owner",
      fields: [
        HEIGHT,
        { id: "landing", kind: "choice", options: LANDINGS, initial: "normal" },
        flag("voluntary"),
        flag("intoWater"),
        { ...harm("cushion"), optional: true, gmOnly: true },
      ],
      note: () => ({ key: "note.fall" }),
      available: isAlive,
      run: personal(fall),
    },
    {
      id: "fallingObject",
      by: "gm",
      fields: [HEIGHT, { ...harm("objectHps"), optional: true }],
      note: () => ({ key: "note.fallingObject" }),
      available: (person) => isAlive(person) && canFall(person),
      run: personal((person, step, input) => impact(person, "struckFromAbove", input, step)),
    },
  ],
};
