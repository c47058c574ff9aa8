import type { Values } from "../../core/fields.js";
import { missingStat, type Person } from "../../core/person.js";
import type { Refusal } from "../../core/refusal.js";
import { inForce, type Condition, type RuleSet } from "../../core/rules.js";

function unmetNeed(person: Person, { id, needs = [] }: Condition, conditions: Values): string | undefined {
  const stats = typeof needs === "function" ? needs(conditions[id] ?? 0, { ...person, conditions }) : needs;
  return stats.find((need) => person.stats[need] === undefined);
}

/** The first stat that these conditions need and the person lacks. */
export function lacking(rules: RuleSet, person: Person, conditions: Values): Refusal | undefined {
  const id = inForce(rules, conditions)
    .map((condition) => unmetNeed(person, condition, conditions))
    .find(Boolean);
  return id === undefined ? undefined : missingStat(person, id);
}

/** The conditions that can be run for this person. Fire still burns someone who lacks the CON that its smoke needs. */
export function runnable(rules: RuleSet, person: Person, conditions: Values): Values {
  const unmet = inForce(rules, conditions).filter(
    (condition) => !condition.copes && unmetNeed(person, condition, conditions),
  );
  return unmet.length
    ? Object.fromEntries(Object.entries(conditions).filter(([id]) => !unmet.some((each) => each.id === id)))
    : conditions;
}
