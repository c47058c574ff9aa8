import type { Values } from "../../core/fields.js";
import type { RuleSet } from "../../core/rules.js";

/** The conditions that both have, each at the milder of its two values. */
export function milder({ conditions }: RuleSet, a: Values, b: Values): Values {
  const shared = conditions.flatMap((condition) => {
    const { [condition.id]: first } = a;
    const { [condition.id]: second } = b;
    if (first === undefined || second === undefined) return [];
    return [[condition.id, condition.severity(first) <= condition.severity(second) ? first : second] as const];
  });
  return Object.fromEntries(shared);
}
