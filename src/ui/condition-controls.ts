import { sends } from "../app/commands/index.js";
import { exposureOf, type Source } from "../app/exposure/exposure.js";
import { actorAt, setupOf, type Snapshot } from "../app/world/snapshot.js";
import { labelOf, type Value, type Values } from "../core/fields.js";
import { harmlessValue, type Condition } from "../core/rules.js";
import { say, t } from "../foundry/language.js";
import { typedText, valueText } from "./kit/field-view.js";

export const sourceText = ({ kind, name }: Source): string => t(`source.${kind}`, { name });

/** What a person would be exposed to if the GM had set nothing on them. */
export function withoutOverrides(snapshot: Snapshot, uuid: string): Values {
  const setups = new Map([[uuid, { ...setupOf(snapshot, uuid), overrides: {} }]]);
  return exposureOf({ ...snapshot, setups }, actorAt(snapshot, uuid)).conditions;
}

function choicesOf(condition: Condition): readonly Value[] {
  if (condition.kind === "choice") return condition.options;
  return condition.kind === "span" ? (condition.suggestions ?? []) : [];
}

/**
 * For `templates/condition.hbs`: the GM's control for one condition of some people or places. `off` is what switching
 * it off writes: null removes it, where nothing else would impose it. `since` backdates switching it on,
 * `when` names a part of a place's schedule, and `mixed` says that the targets differ.
 */
export function conditionControl(
  condition: Condition,
  value: Value | undefined,
  targets: readonly string[],
  off: (harmless: Value) => Value | null,
  { since, when, mixed = false }: { readonly since?: string; readonly when?: string; readonly mixed?: boolean } = {},
) {
  const { id, kind } = condition;
  const send = (to: Value | null) => sends({ type: "expose", targets, when, conditions: { [id]: to } });
  const set = (to: Value) => (condition.severity(to) > 0 ? { ...send(to), since } : send(off(to)));
  const on = value !== undefined && condition.severity(value) > 0;
  return {
    id,
    label: say(labelOf(condition)),
    on,
    toggle: kind === "flag" && set(!on),
    choices: choicesOf(condition).map((choice) => ({
      label: kind === "span" && choice ? typedText(condition, choice) : valueText(condition, choice),
      pressed: on ? choice === value : !mixed && condition.severity(choice) === 0,
      send: set(choice),
    })),
    input: (kind === "span" || kind === "number") && {
      text: kind === "span" && !on ? "" : typedText(condition, value),
      placeholder: t(`placeholder.${String(id)}`),
      into: `conditions.${id}`,
      send: { ...send(null), since },
    },
    reset: send(null),
    asItIs: set(value ?? harmlessValue(condition)),
  };
}
