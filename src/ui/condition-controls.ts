import type { Source } from "../app/exposure.js";
import { labelOf, type Value } from "../core/fields.js";
import type { Condition } from "../core/rules.js";
import { say, t } from "../foundry/language.js";
import { typedText, valueText } from "./field-view.js";

export const sourceText = ({ kind, name }: Source): string => t(`source.${kind}`, { name });

function choicesOf(condition: Condition): readonly Value[] {
  if (condition.kind === "choice") return condition.options;
  return condition.kind === "span" ? (condition.suggestions ?? []) : [];
}

/**
 * For `templates/condition.hbs`: the GM's control for one condition of some people or places. `off` is what switching
 * it off writes: null removes it, where nothing else would impose it.
 */
export function conditionControl(
  condition: Condition,
  value: Value | undefined,
  targets: readonly string[],
  off: (harmless: Value) => Value | null,
) {
  const { id, kind } = condition;
  const send = (to: Value | null) => ({ type: "expose", targets, conditions: { [id]: to } });
  const set = (to: Value) => send(condition.severity(to) > 0 ? to : off(to));
  const on = value !== undefined && condition.severity(value) > 0;
  return {
    id,
    label: say(labelOf(condition)),
    on,
    toggle: kind === "flag" && set(!on),
    choices: choicesOf(condition).map((choice) => ({
      label: kind === "span" && choice ? typedText(condition, choice) : valueText(condition, choice),
      pressed: on ? choice === value : condition.severity(choice) === 0,
      send: set(choice),
    })),
    input: (kind === "span" || kind === "number") && {
      text: kind === "span" && !on ? "" : typedText(condition, value),
      placeholder: t(`placeholder.${id}`),
      into: `conditions.${id}`,
      send: send(null),
    },
    reset: send(null),
  };
}
