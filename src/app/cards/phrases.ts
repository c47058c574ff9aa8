import { labelOf, type Field, type Value, type Values } from "../../core/fields.js";
import { inForce, isAirless, type RuleSet } from "../../core/rules.js";
import { wordFor } from "../../core/texts.js";
import type { Phrase } from "../storage/news.js";

function setTo(field: Field, value: Value): Phrase {
  const label = labelOf(field);
  if (typeof value === "boolean") return { key: "began", words: { label } };
  if (field.kind === "span") return { key: "every", words: { label, value: { seconds: Number(value) } } };
  return {
    key: "set",
    words: { label, value: field.kind === "choice" ? wordFor(`option.${field.id}.${value}`) : value },
  };
}

/** How conditions differ, with the loss or return of air first. */
export function conditionPhrases(rules: RuleSet, before: Values, after: Values): Phrase[] {
  const harmful = inForce(rules, after);
  const wasHarmful = inForce(rules, before);
  const isVented = isAirless(rules, after) && !isAirless(rules, before);
  const isSealed = isAirless(rules, before) && !harmful.some(({ id }) => id in rules.airless);
  const air: Phrase[] = isVented ? [{ key: "vented" }] : isSealed ? [{ key: "sealed" }] : [];
  const changed = rules.conditions.filter(({ id }) => before[id] !== after[id] && !(air.length && id in rules.airless));
  const begun = changed.flatMap((condition) => {
    const value = after[condition.id];
    return value !== undefined && harmful.includes(condition) ? setTo(condition, value) : [];
  });
  const ended = changed
    .filter((condition) => !harmful.includes(condition) && (wasHarmful.includes(condition) || condition.id in after))
    .map((condition): Phrase => ({ key: "ended", words: { label: labelOf(condition) } }));
  return [...air, ...begun, ...ended];
}
