import { labelOf, wholeNumber, type Field, type Values } from "../fields.js";
import { effects } from "../own/effects.js";
import { DICE_UNITS } from "../quantity.js";
import { stat, type Person } from "../person.js";
import { TICK_FIELDS, type Pool, type PoolPart } from "../pool.js";
import { wordFor } from "../texts.js";
import { itemParts } from "./item-modifiers.js";

declare module "../names.js" {
  interface Stats {
    strength: number;
    agility: number;
    wits: number;
    force: number;
    meleecombat: number;
    dexterity: number;
    pilot: number;
    medicurgy: number;
    survival: number;
    observation: number;
  }
}

const ATTRIBUTES = {
  force: "strength",
  meleecombat: "strength",
  dexterity: "agility",
  pilot: "agility",
  medicurgy: "wits",
  survival: "wits",
  observation: "wits",
} as const;
export type Skill = keyof typeof ATTRIBUTES;

export const attributeOf = (skill: Skill): (typeof ATTRIBUTES)[Skill] => ATTRIBUTES[skill];

export const SKILL_STATS = [...new Set(Object.values(ATTRIBUTES)), ...(Object.keys(ATTRIBUTES) as Skill[])].map((id) =>
  wholeNumber(id, 0, 100),
);

export const MODIFIER = { ...wholeNumber("modifier", -20, 20, 0), units: DICE_UNITS };

/** What every skill test asks for. */
export const TEST_FIELDS: readonly Field[] = [MODIFIER, ...TICK_FIELDS];

export const situation = (field: string, dice: number): PoolPart => ({
  kind: "situation",
  label: labelOf({ id: field }),
  dice,
});

export const typedModifier = (input: Values): PoolPart => situation(MODIFIER.id, Number(input.modifier ?? 0));

/** The dice that the GM's own hazards take off every skill test. */
export const effectParts = (person: Pick<Person, "state">): Pool =>
  effects
    .of(person)
    .flatMap(({ name, penalty }): PoolPart | [] =>
      penalty ? { kind: "effect", label: name || wordFor("library.unwell"), dice: -penalty } : [],
    );

/** Core rulebook: attribute plus skill. Then come the test's own parts, and those of items and effects. */
export function poolOf(person: Person, skill: Skill, ...parts: Pool): Pool {
  const base = [ATTRIBUTES[skill], skill].map((id): PoolPart => ({
    kind: "base",
    label: labelOf({ id }),
    dice: stat(person, id),
  }));
  return [...base, ...parts.filter(({ dice }) => dice !== 0), ...itemParts(person, skill), ...effectParts(person)];
}
