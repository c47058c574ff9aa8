import { offValue, type Field, type Value, type Values } from "../fields.js";
import type { ConditionId, Conditions, StatId } from "../names.js";
import type { Person } from "../person.js";
import type { Word } from "../refusal.js";
import type { TextIn } from "../texts.js";
import type { RuleSet } from "./rule-set.js";

/** Something that a place or a GM can impose. Its id names its label, as for any field. */
export type Condition = Field & {
  readonly id: ConditionId;
  /** Zero for the harmless value. Of overlapping sources, the highest counts. */
  severity(value: Value): number;
  /** Stats that the rules will read. */
  readonly needs?: readonly StatId[] | ((value: Value, person: Person) => readonly StatId[]);
  /** Without those stats its rules skip a roll, and the rest of it still applies. Otherwise it is left out whole. */
  readonly copes?: boolean;
  /** What keeps it from this person, if anything does. */
  shield?(person: Person): Word | undefined;
  /** The conditions that it only tunes. It is hidden with any of them, and has no control until it `matters`. */
  readonly tunes?: readonly ConditionId[];
  /** It is said of one source of those, so it goes wherever they are stated anew. */
  readonly ofSource?: boolean;
  matters?(conditions: Partial<Conditions>): boolean;
};

export const flagCondition = (id: ConditionId & TextIn<"field">): Condition => ({ id, kind: "flag", severity: Number });

/** The value at which a condition does nothing. A number that is harmless at neither 0 nor 1 gives it as `initial`. */
export const harmlessValue = (condition: Condition): Value => offValue(condition) ?? condition.initial ?? 0;

/** The conditions that are not at their harmless value. */
export const inForce = (rules: RuleSet, conditions: Values): Condition[] =>
  rules.conditions.filter((condition) => {
    const value = conditions[condition.id];
    return value !== undefined && condition.severity(value) > 0;
  });

export const hasVacuum = (rules: RuleSet): boolean => Object.keys(rules.airless).length > 0;

export const isAirless = (rules: RuleSet, conditions: Values): boolean =>
  hasVacuum(rules) && Object.entries(rules.airless).every(([id, value]) => conditions[id] === value);

/** The conditions that are worth a control, for any of these people or places. */
export const adjustable = (rules: RuleSet, ...all: readonly Values[]): Condition[] =>
  rules.conditions.filter((condition) =>
    all.some((conditions) => condition.id in conditions || (condition.matters?.(conditions) ?? true)),
  );
