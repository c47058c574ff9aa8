import { wholeNumber } from "../fields.js";
import { stat, type Person } from "../person.js";

const ATTRIBUTES = {
  force: "strength",
  meleecombat: "strength",
  dexterity: "agility",
  pilot: "agility",
  medicurgy: "wits",
} as const;
export type Skill = keyof typeof ATTRIBUTES;

export const SKILL_STATS = [...new Set(Object.values(ATTRIBUTES)), ...Object.keys(ATTRIBUTES)].map((id) =>
  wholeNumber(id, 0, 100),
);

export const MODIFIER = wholeNumber("modifier", -20, 20, 0);

/** Core rulebook: attribute plus skill. */
export const poolOf = (person: Person, skill: Skill): number => stat(person, ATTRIBUTES[skill]) + stat(person, skill);
