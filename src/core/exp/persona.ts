import { wholeNumber, type NumberField } from "../fields.js";
import type { StatId } from "../names.js";
import { has, sourceOf, stat, tally, type Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { Rule } from "../rules.js";
import { shelterTrait } from "../vehicle.js";
import { KILOGRAMS, measure } from "./scale.js";

export const ATTRIBUTES = ["con", "pstr", "dex", "mstr"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const STATS: readonly NumberField[] = [
  ...ATTRIBUTES.map((id) => wholeNumber(id, 1, 100)),
  wholeNumber("level", 0, 100, 1),
  { ...measure("wate", 1e6, KILOGRAMS), min: 0.1 },
  measure("load", 1e6, KILOGRAMS, 0),
  // EXP core rules: an alien's size, or a robot's PSTR level.
  { ...measure("allowanceFactor", 100, {}, 1), min: 0.1 },
];

/** Ruling: under 0.1 G there is none. */
export function gravityOf(person: Person): number {
  const gravity = Number(person.conditions.gravity ?? 1);
  return gravity < 0.1 ? 0 : gravity;
}

export const pressureOf = (person: Person): number => Number(person.conditions.pressure ?? 1);

export const isRobot = (person: Person): boolean => has(person, "robot");
export const isAnthro = (person: Person): boolean =>
  !isRobot(person) && !has(person, "alien") && !has(person, "liquidAlien");
export const isAtHomeInWater = (person: Person): boolean => has(person, "aquarian") || has(person, "liquidAlien");

export const depthOf = (person: Person): number => Number(person.conditions.depth ?? 0);
export const isSubmerged = (person: Person): boolean => depthOf(person) > 0;

/** Fire and smoke do not reach someone under water. */
export const waterOver = (person: Person): Word | undefined =>
  isSubmerged(person) ? { key: "field.water" } : undefined;

/** A tally: the sum of the perils that she has been rescued from, and that are still around her. */
export const RESCUED = "rescued";
export const PERIL = { water: 1, smoke: 2, vacuum: 4 } as const;

const rescuer = (person: Person, least: number) =>
  tally(person, RESCUED) >= least ? { key: "exp.rescuer" } : undefined;

/** What keeps the outside air, or the lack of it, away altogether. A robot has no use for any. */
export const sealedBy = (person: Person): Word | undefined =>
  sourceOf(person, "robot", shelterTrait("vacuum"), "vacuumSuit", "pressureGear") ?? rescuer(person, PERIL.vacuum);

export const airFrom = (person: Person): Word | undefined =>
  sealedBy(person) ?? sourceOf(person, "breathingGear") ?? rescuer(person, PERIL.water);

/** A drowning persona keeps her full CON, and an aquarian's own penalty is for being dry. */
function waterPenalty(person: Person): number {
  if (!isSubmerged(person)) return has(person, "aquarian") ? 2 : 0;
  return airFrom(person) && !isAtHomeInWater(person) && !isRobot(person) ? 3 : 0;
}

/** With what months of odd gravity have added or taken. The base value is never written. */
export const lasting = (person: Person, id: Attribute): number =>
  stat(person, id) + tally(person, `${id}Gained`) - tally(person, `${id}Lost`);

/** As it stands here and now. */
export const attribute = (person: Person, id: Attribute): number =>
  Math.max(1, lasting(person, id) - waterPenalty(person));

export const knows = (person: Person, ...ids: readonly StatId[]): boolean =>
  ids.every((id) => person.stats[id] !== undefined);

export const isAlive = (person: Person): boolean => !person.dead;

export const persona: Rule = {
  traits: [
    { id: "vacuumSuit", names: ["Vac suit", "Vacuum suit", "Space suit", "Safe suit", "Exatmo suit"] },
    { id: "breathingGear", names: ["Breathing gear", "Breathing apparatus", "Diving gear", "Scuba gear", "Aqualung"] },
    { id: "pressureGear", names: ["Pressure gear", "Pressure suit", "Deep diving suit"] },
    ...(["aquarian", "alien", "liquidAlien", "robot"] as const).map((id) => ({ id })),
  ],
};
