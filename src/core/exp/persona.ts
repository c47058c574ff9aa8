import * as v from "valibot";
import { wholeNumber, type NumberField } from "../fields.js";
import type { StatId } from "../names.js";
import { has, sourceOf, stat, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { Rule } from "../rules.js";
import { counter, ruleState } from "../state.js";
import { shelterTrait } from "../vehicle.js";
import { KILOGRAMS, measure } from "./scale.js";
import { wordFor } from "../texts.js";

declare module "../names.js" {
  interface Stats {
    con: number;
    pstr: number;
    dex: number;
    mstr: number;
    level: number;
    wate: number;
    load: number;
    allowanceFactor: number;
    ar: number;
    suitDD: number;
  }
  interface Traits {
    vacuumSuit: true;
    breathingGear: true;
    pressureGear: true;
    aquarian: true;
    alien: true;
    liquidAlien: true;
    robot: true;
  }
}

export const ATTRIBUTES = ["con", "pstr", "dex", "mstr"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STATS: readonly NumberField[] = [
  ...ATTRIBUTES.map((id) => wholeNumber(id, 1, 100)),
  wholeNumber("level", 0, 100, 1),
  { ...measure("wate", 1e6, KILOGRAMS), min: 0.1 },
  measure("load", 1e6, KILOGRAMS, 0),
  // EXP core rules: an alien's size, or a robot's PSTR level.
  { ...measure("allowanceFactor", 100, {}, 1), min: 0.1 },
  wholeNumber("ar", 0, 10_000),
  wholeNumber("suitDD", 0, 100),
];

/** Ruling: under 0.1 G there is none. */
export function gravityOf(person: Pick<Person, "conditions">): number {
  const gravity = Number(person.conditions.gravity ?? 1);
  return gravity < 0.1 ? 0 : gravity;
}

export const pressureOf = (person: Person): number => Number(person.conditions.pressure ?? 1);

export const isRobot = (person: Person): boolean => has(person, "robot");
export const isAnthro = (person: Person): boolean =>
  !isRobot(person) && !has(person, "alien") && !has(person, "liquidAlien");
export const isAtHomeInWater = (person: Person): boolean => has(person, "aquarian") || has(person, "liquidAlien");

/**
 * The depth that she has sunk or risen to. It holds for as long as her place or her token says `around`, but a depth
 * of 0 for as long as she is at the surface. She is afloat `on` that place once her token has followed her up to that `height`.
 */
export const ownDepth = ruleState(
  "ownDepth",
  v.nullable(
    v.object({ around: v.number(), hexes: v.number(), on: v.optional(v.string()), height: v.optional(v.number()) }),
  ),
  null,
);

export const depthAround = (person: Person): number => person.conditions.depth ?? 0;

export function depthOf(person: Person): number {
  const own = ownDepth.of(person);
  return own && (own.hexes === 0 || own.around === depthAround(person)) ? own.hexes : depthAround(person);
}
export const isSubmerged = (person: Person): boolean => depthOf(person) > 0;

/** Fire and smoke do not reach someone under water. */
export const waterOver = (person: Person): Word | undefined =>
  isSubmerged(person) ? wordFor("field.water") : undefined;

export const PERILS = ["water", "smoke", "vacuum"] as const;
export type Peril = (typeof PERILS)[number];

/** The perils that she has been rescued from, and that are still around her. */
export const rescuedFrom = ruleState<readonly Peril[]>("rescuedFrom", v.array(v.picklist(PERILS)), []);

const rescuer = (person: Person, ...perils: readonly Peril[]) =>
  rescuedFrom.of(person).some((peril) => perils.includes(peril)) ? wordFor("exp.rescuer") : undefined;

/** What keeps the outside air, or the lack of it, away altogether. A robot has no use for any. */
export const sealedBy = (person: Person): Word | undefined =>
  sourceOf(person, "robot", shelterTrait("vacuum"), "vacuumSuit", "pressureGear") ?? rescuer(person, "vacuum");

export const airFrom = (person: Person): Word | undefined =>
  sealedBy(person) ?? sourceOf(person, "breathingGear") ?? rescuer(person, ...PERILS);

/** Rulings: −3 under water for someone who breathes from gear, and the same out of water for an aquarian. */
function waterPenalty(person: Person): number {
  if (!isSubmerged(person)) return has(person, "aquarian") ? 3 : 0;
  return airFrom(person) && !isAtHomeInWater(person) && !isRobot(person) ? 3 : 0;
}

/** The points that years of high gravity have added, and that months of low gravity have taken. */
export const pstrGained = counter("pstrGained");
export const pointsLost = { con: counter("conLost"), pstr: counter("pstrLost") } as const;

/** An attribute with those points. The base value is never written. */
export function lasting(person: Person, id: Attribute): number {
  const gained = id === "pstr" ? pstrGained.of(person) : 0;
  const lost = id === "pstr" || id === "con" ? pointsLost[id].of(person) : 0;
  return stat(person, id) + gained - lost;
}

/** As it stands here and now. */
export const attribute = (person: Person, id: Attribute): number =>
  Math.max(1, lasting(person, id) - waterPenalty(person));

export const knows = (person: Person, ...ids: readonly StatId[]): boolean =>
  ids.every((id) => person.stats[id] !== undefined);

export const isAlive = (person: Person): boolean => !person.dead;

export const persona: Rule = {
  states: [ownDepth, rescuedFrom, pstrGained, pointsLost.con, pointsLost.pstr],
  traits: [
    { id: "vacuumSuit", names: ["Vac suit", "Vacuum suit", "Space suit", "Safe suit", "Exatmo suit"] },
    { id: "breathingGear", names: ["Breathing gear", "Breathing apparatus", "Diving gear", "Scuba gear", "Aqualung"] },
    { id: "pressureGear", names: ["Pressure gear", "Pressure suit", "Deep diving suit"] },
    ...(["aquarian", "alien", "liquidAlien", "robot"] as const).map((id) => ({ id })),
  ],
};
